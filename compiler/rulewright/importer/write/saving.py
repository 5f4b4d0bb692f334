"""Puts the imported files in the game's folder, each in the encoding that it had."""

from pathlib import Path

from rulewright.read.text import decode, unicode_encoding
from rulewright.read.transaction import replace_files


def save(root: Path, texts: dict[str, str]) -> None:
    changed = {}
    for file, text in texts.items():
        before = (root / file).read_bytes() if (root / file).exists() else b""
        if decode(before) != text:
            encoding = unicode_encoding(before)
            line_end = "\r\n" if "\r\n" in before.decode(encoding) else "\n"
            changed[root / file] = text.replace("\n", line_end).encode(encoding)
    if changed:
        replace_files(
            next(iter(changed)).parent, {path.name: data for path, data in changed.items()}
        )
