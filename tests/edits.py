"""Edits such as an author might make, for the tests that hold incremental work to clean work."""

import re

from rulewright.emit.python.tables import row_lines
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.table_pages import TablePages
from rulewright.views.package_data import package_data
from rulewright.views.reuse import Reuse, reused

WORD = re.compile(r"[A-Za-z_]{2,}|\d+")


def edited(text, rng):
    """A line goes or changes places, a number changes, or a word becomes another of the file."""
    lines, words = text.splitlines(keepends=True), list(WORD.finditer(text))
    at, word, how = rng.randrange(len(lines)), rng.choice(words), rng.random()
    if how < 0.3:
        moved = lines.pop(at)
        lines.insert(at - 1, moved if how < 0.15 else "")
        return "".join(lines)
    if how < 0.7:
        word = rng.choice([word for word in words if word[0].isdigit()] or words)
    new = str(int(word[0]) + 1) if word[0].isdigit() else rng.choice(words)[0]
    return text[: word.start()] + new + text[word.end() :]


def with_an_edit(sources, rng):
    """The file that is edited, and the sources with that edit. Longer files get more."""
    (file,) = rng.choices(list(sources.texts), [len(text) for text in sources.texts.values()])
    return file, sources.with_texts({file: edited(sources.texts[file], rng)})


def emitted(book):
    pages = TablePages(Facts(book, ()))
    return package_data(book), [
        (pages.body(table), pages.entries(table), *reused("rows", row_lines, book, key))
        for key, table in book.tables.items()
    ]


def emitted_again(book, earlier):
    """What is emitted, what is kept for the next time, and the steps that had to be run."""
    with (reuse := Reuse(earlier)).in_force():
        files = emitted(book)
    ran = {name for name, stored in reuse.kept.items() if stored is not earlier.get(name)}
    return files, reuse.kept, ran
