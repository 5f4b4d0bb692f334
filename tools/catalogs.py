"""Brings the shipped PO files up to date with the template: `python -m tools.catalogs [FILE]`.

It drops the messages that are gone, and prints as JSON those that a language lacks, with a blank
for each. Fill the blanks in and give that file as FILE, or edit the PO files themselves.
"""

import json
import sys
from pathlib import Path
from typing import Any

from babel.messages.catalog import Message

from rulewright.i18n import po
from rulewright.i18n.po_writer import written

FOLDER = Path(__file__).parent.parent / "compiler/rulewright/i18n/catalogs"
Entry = dict[str, Any]


def _entry(message: Message) -> Entry:
    about = {"context": message.context, "note": " ".join(message.auto_comments)}
    english = po.forms(message.id) if message.pluralizable else message.id
    return {"english": english, "file": message.locations[0][0]} | {
        key: text for key, text in about.items() if text
    }


def update(filled: list[Entry]) -> list[Entry]:
    """Gives the entries that are still missing. A translation with a fault stays among them."""
    given = {(entry.get("context"), po.forms(entry["english"])[0]): entry for entry in filled}
    missing: dict[int, Entry] = {}
    for tag in po.shipped_languages():
        path = FOLDER / f"{tag}.po"
        old, new = po.parse(path.read_text("utf-8")), po.new_catalog(tag)
        new.header_comment = f"# {new.locale.english_name}. It is model-translated."  # type: ignore[union-attr]
        # Each keeps its two plurals. CLDR has a third for whole millions, which no count needs.
        new.mime_headers = old.mime_headers
        for number, english in enumerate(po.messages()):
            known = old.get(english.id, english.context)
            text = given.get((english.context, po.forms(english.id)[0]), {}).get(tag)
            if not any(po.forms(text)):
                text = known.string if known else None
            message = Message(english.id, text, context=english.context)
            if po.is_usable(message) and len(po.forms(text)) == len(po.forms(english.id)):
                new[message.id] = message
            else:
                blank = ["", ""] if english.pluralizable else ""
                missing.setdefault(number, _entry(english))[tag] = blank
        path.write_bytes(written(new, sort=True))
    return [missing[number] for number in sorted(missing)]


if __name__ == "__main__":
    entries = [entry for name in sys.argv[1:] for entry in json.loads(Path(name).read_bytes())]
    lines = (json.dumps(entry, ensure_ascii=False) for entry in update(entries))
    print("[" + ",\n ".join(lines) + "]")
