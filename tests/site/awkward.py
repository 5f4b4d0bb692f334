"""A game in which every name, title, cell and note looks like markup."""

import json

TEXT = '<script>alert(1)</script><img src=x> | *a* {{ 7*7 }} """ \\ #$ &amp; [x](javascript:y) {#z}'


def awkward_files(text=TEXT):
    table = {
        "title": text,
        "about": text,
        "group_by": "kind",
        "columns": {
            "name": {"type": "text", "title": text},
            "kind": {"type": "choice", "of": [text]},
            "words": {"type": "text", "unit": text, "about": text},
            "lore": "markdown",
            "other": {"type": "ref", "to": "things"},
        },
        "rows": [
            {"id": row_id, "name": name, "kind": text, "words": text, "lore": text}
            | {"other": "one", "note": text, "aliases": [f"{text} {row_id}"]}
            for row_id, name in (("one", text), ("two", "Zebra"))
        ],
    }
    ruling = {"id": "r", "title": text, "about": "things/one.words", "ruling": text}
    files = {
        "game.yaml": {"title": text, "credit": text, "about": text},
        "things.yaml": table,
        "rulings.yaml": [ruling],
    }
    chapter = b"# Chapter\n\nSee [[things/one]].\n\n![[things]]\n"
    typed = {name: json.dumps(data, ensure_ascii=False).encode() for name, data in files.items()}
    return typed | {"docs/g/chapter.md": chapter}
