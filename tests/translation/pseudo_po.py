"""Fills in a project's PO file, with given words or with a made-up language."""

import re

from babel.messages.pofile import read_po, write_po
from tests.projects import run

_KEPT = re.compile(
    r"""(!?\[\[[^\]]*\]\]|\{(?:[^{}"]|"[^"]*")*\}|\]\([^)]*\)|<[^<>]*>|\[\^[^\]]*\]|&\w+;|\S*[0-9%]\S*|\bdF\b|\bx\b)"""
)


def made_up(text):
    """Every vowel gets an accent, but for those of links, holes, tags and dice."""
    accents = str.maketrans("aeiouAEIOU", "äëïöüÄËÏÖÜ")
    parts = _KEPT.split(text)
    return "".join(part if n % 2 else part.translate(accents) for n, part in enumerate(parts))


def entries(root, tag="fr"):
    with (root / f"translations/{tag}.po").open("rb") as file:
        return read_po(file)


def translate(root, words=made_up, tag="fr"):
    result = run("translate", tag, root)
    assert result.exit_code == 0, result.output
    catalog = entries(root, tag)
    for message in filter(lambda message: message.id, catalog):
        message.string = words(message.id) if callable(words) else words.get(message.id, "")
    with (root / f"translations/{tag}.po").open("wb") as file:
        write_po(file, catalog)
    return root
