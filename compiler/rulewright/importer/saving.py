"""Puts the imported files in the project: all of them, or none."""

import json
import os
import shutil
from contextlib import ExitStack
from pathlib import Path


def save(root: Path, texts: dict[str, str]) -> None:
    with ExitStack() as undo, ExitStack() as tidy:
        staged = []
        for file, text in texts.items():
            # Through a link, it is the file behind it that changes.
            target = (root / file).resolve()
            before = target.read_bytes() if target.exists() else None
            data = _encoded(text, before)
            if data != before:
                for folder in reversed([f for f in target.parents if not f.exists()]):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                staged.append((_stage(target, "new", data, tidy), target, before))
        # The old files are set aside first, so that putting them back needs no room on the disk.
        kept = {t: _stage(t, "old", old, tidy) for _, t, old in staged if old is not None}
        with ExitStack() as restore:
            for draft, target, _ in staged:
                draft.replace(target)
                if target in kept:
                    restore.callback(kept[target].replace, target)
                else:
                    restore.callback(target.unlink)
            restore.pop_all()
        undo.pop_all()


def _stage(target: Path, kind: str, data: bytes, tidy: ExitStack) -> Path:
    draft = target.with_name(f".{target.stem[:40]}.{os.urandom(4).hex()}.{kind}")
    tidy.callback(draft.unlink, missing_ok=True)
    with draft.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if target.exists():
        shutil.copymode(target, draft)
    return draft


def _encoded(text: str, before: bytes | None) -> bytes:
    """In the encoding and with the line ends that the file had."""
    encoding = json.detect_encoding(before or b"")
    old = (before or b"").decode(encoding)
    if before is not None and old.replace("\r\n", "\n") == text:
        return before
    return (text.replace("\n", "\r\n") if "\r\n" in old else text).encode(encoding)
