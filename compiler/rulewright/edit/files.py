"""The editor's only reads and writes of single files, which all lie within tables/ and docs/."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.importer.write.saving import encoded_like
from rulewright.read.text import decode
from rulewright.read.transaction import replace_files

_FOLDERS = ("tables", "docs")


class Version(NamedTuple):
    """What a file holds. None if there is no file."""

    data: bytes | None

    @property
    def text(self) -> str | None:
        return None if self.data is None else decode(self.data)

    def with_text(self, text: str | None) -> "Version":
        return Version(None if text is None else encoded_like(self.data or b"", text))


def read_version(root: Path, file: str, checked: Project) -> Version:
    """The file, if it is still as it was when the project was `checked`."""
    path = _within(root, file)
    version = Version(path.read_bytes() if path.exists() else None)
    try:
        if version.text == checked.sources.texts.get(file):
            return version
    except UnicodeDecodeError:
        pass
    hint = "Your changes are kept. Try again."
    raise RefusedError(mistake("this file has just been changed elsewhere", hint, file))


def write_versions(root: Path, versions: Mapping[str, Version]) -> None:
    paths = {file: _within(root, file) for file in versions}
    if kept := {file: v.data for file, v in versions.items() if v.data is not None}:
        replace_files(root, kept)
    for file in versions.keys() - kept.keys():
        paths[file].unlink()


def _within(root: Path, file: str) -> Path:
    path = (root / file).resolve()
    if not any(path.is_relative_to(root.resolve() / folder) for folder in _FOLDERS):
        message = "this is a link to a file outside tables/ and docs/, so it is not written"
        raise RefusedError(mistake(message, "Edit that file itself.", file))
    return path
