"""Puts the imported files in the game's folders, each in the encoding that it had."""

from collections.abc import Mapping
from pathlib import Path

from rulewright.read.text import decode, unicode_encoding
from rulewright.read.transaction import replace_files


def save(root: Path, files: Mapping[str, str | Path]) -> None:
    """Each file is a text, or a file to copy. All land together."""
    changed: dict[str, bytes] = {}
    for file, new in files.items():
        path = root / file
        before = path.read_bytes() if path.exists() else b""
        if isinstance(new, Path):
            data = new.read_bytes()
        elif decode(before) == new:
            continue
        else:
            data = encoded_like(before, new)
        if data != before or not path.exists():
            changed[file] = data
    if changed:
        replace_files(root, changed)


def encoded_like(before: bytes, text: str) -> bytes:
    """With the encoding and the line ends of a file's earlier contents."""
    encoding = unicode_encoding(before)
    line_end = "\r\n" if "\r\n" in before.decode(encoding) else "\n"
    return text.replace("\n", line_end).encode(encoding)
