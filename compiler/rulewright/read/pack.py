"""Reads a pack: one game's published sources in a zip file. It is never unpacked onto the disk."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright import limits
from rulewright.model.keys import within_site
from rulewright.names import windows_fault
from rulewright.problems import Position, Problem, ProblemsError, quoted
from rulewright.problems.codes import Code
from rulewright.read.folders import Folders, is_stray
from rulewright.read.text import checked_text

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

FOLDER = "packs"
MANIFEST = "pack.json"
SETTINGS = "tables/rulebook.yaml"
# No other kind of file is taken from a pack, since it could hold a script.
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
WEB_ADDRESS = re.compile(r"https?://[^\s\"'<>\\`?#\x00-\x1f]+", re.IGNORECASE)
_AGAIN = "Get it again from whoever made it with `rulewright export pack`."
_PART = re.compile(r"[^./\x00-\x1f][^/\x00-\x1f]{0,199}")


class PackFiles(NamedTuple):
    # Its own path, with which the paths of its files begin in problems.
    file: str
    game: str
    version: str
    # That of the game's site, or nothing.
    address: str
    language: str
    # The other games that its files name.
    uses: tuple[str, ...]
    # By their paths within it.
    texts: Mapping[str, str | None]
    # By their paths within docs/.
    pictures: Mapping[str, bytes]


class _BadPackError(Exception):
    def __init__(self, message: str, hint: str = _AGAIN, code: Code = Code.BAD_PACK) -> None:
        self.message, self.hint, self.code = message, hint, code


def read_packs(folders: Folders) -> Iterator[PackFiles]:
    """Those in packs/. Their faults go to the problems of `folders`."""
    for name in folders.files(FOLDER, is_stray):
        path, file = PurePosixPath(name), f"{FOLDER}/{name}"
        if path.name == MANIFEST:
            message = "this pack has been unzipped"
            hint = f"Put the .zip file itself in {FOLDER}/, in place of this folder."
            folders.problems.append(Problem(Position(file, 0), Code.BAD_PACK, message, hint))
        elif path.suffix.lower() == ".zip":
            try:
                yield read_pack(folders.root / file, file)
            except ProblemsError as error:
                folders.problems += error.problems


def read_pack(path: Path, file: str) -> PackFiles:
    """`file` is its name in problems. Raises ProblemsError."""
    try:
        if not path.is_file():
            raise FileNotFoundError(0, "it is not an ordinary file")
        data = path.read_bytes() if path.stat().st_size <= limits.PACK_BYTES else None
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        raise ProblemsError([Problem(Position(file, 0), Code.UNREADABLE_FILE, message)]) from None
    return pack_of(data, file)


def pack_of(data: bytes | None, file: str) -> PackFiles:
    """The same for a file from anywhere. One that is too large has None."""
    import zipfile
    import zlib

    try:
        _check_size(limits.PACK_BYTES + 1 if data is None else len(data), 0)
        with zipfile.ZipFile(io.BytesIO(data or b"")) as archive:
            return _contents(archive, file)
    except _BadPackError as bad:
        fault = bad
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        fault = _BadPackError("this pack is damaged, or is no zip file")
    raise ProblemsError([Problem(Position(file, 0), fault.code, fault.message, fault.hint)])


def _check_size(size: int, count: int) -> None:
    if size > limits.PACK_BYTES or count > limits.PACK_FILES:
        most = f"{limits.PACK_BYTES // 1_000_000} MB or {limits.PACK_FILES:,} files"
        raise _BadPackError(f"this pack holds more than {most}", "", Code.TOO_LARGE)


def _contents(archive: "ZipFile", file: str) -> PackFiles:
    entries = archive.infolist()
    _check_size(sum(entry.file_size for entry in entries), len(entries))
    named = {e.filename.replace("\\", "/"): e for e in entries if e.filename[-1:] != "/"}
    # A pack that was unzipped and zipped again has its files in a folder.
    manifests = (name for name in named if name.rpartition("/")[2] == MANIFEST)
    if not (first := min(manifests, key=len, default="")):
        hint = "Make a pack with `rulewright export pack`."
        raise _BadPackError(f"this zip file is not a pack: it has no {MANIFEST}", hint)
    top = first.removesuffix(MANIFEST)
    inner = {name.removeprefix(top): e for name, e in named.items() if name.startswith(top)}
    manifest = _manifest(_read(archive, inner[MANIFEST]))
    own = re.escape(manifest["game"])
    is_text = re.compile(
        rf"tables/{own}/(formulas/)?[^/]+\.yaml|docs/{own}/[^/]+\.md|translations/[^/]+\.po"
        f"|{re.escape(SETTINGS)}"
    ).fullmatch
    texts, pictures = {}, {}
    problems: list[Problem] = []
    for name in sorted(manifest["files"]):
        if name not in inner:
            raise _BadPackError(f"this pack is damaged: it has lost {quoted(name)}")
        if _is_portable(name) and is_text(name):
            read = partial(_read, archive, inner[name])
            texts[name] = checked_text(f"{file}/{name}", read, problems)
        elif name.startswith("docs/") and is_packable(name.removeprefix("docs/")):
            pictures[name.removeprefix("docs/")] = _read(archive, inner[name])
        else:
            raise _BadPackError(f"a pack cannot hold {quoted(name)}")
    if problems:
        raise ProblemsError(problems)
    if f"tables/{manifest['game']}/game.yaml" not in texts:
        raise _BadPackError("this pack is damaged: it has no game.yaml")
    game, version, address, language = (
        manifest[k] for k in ("game", "version", "address", "language")
    )
    return PackFiles(
        file, game, version, address, language, tuple(manifest["uses"]), texts, pictures
    )


def is_packable(picture: str) -> bool:
    """Of a path within docs/. The site's own files cannot be replaced from a pack."""
    is_ours = picture.lower().startswith(("assets/rulewright/", "assets/images/favicon"))
    return picture.lower().endswith(PICTURES) and _is_portable(picture) and not is_ours


def _is_portable(path: str) -> bool:
    return all(_PART.fullmatch(part) and not windows_fault(part) for part in path.split("/"))


def _read(archive: "ZipFile", entry: "ZipInfo") -> bytes:
    import zipfile

    # With any other method, zipfile unpacks without a bound.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
        raise _BadPackError("this pack has been zipped again, with a password or an unusual method")
    if entry.file_size > limits.FILE_BYTES:
        message = f"{quoted(entry.filename)} is larger than {limits.FILE_BYTES // 1_000_000} MB"
        raise _BadPackError(message, "", Code.TOO_LARGE)
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _manifest(data: bytes) -> dict[str, Any]:
    try:
        manifest = json.loads(data)
    except (ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"format": int(number)} if number > limits.PACK_FORMAT:
            message = (
                f"this pack is in format {number}; this Rulewright reads up to {limits.PACK_FORMAT}"
            )
            raise _BadPackError(message, "Upgrade Rulewright.", Code.NEWER_FORMAT)
        case {
            "format": 1,
            "game": str(game),
            "version": str(),
            "address": str(address),
            "language": str(),
            "uses": list(uses),
            "files": list(files),
        } if _PART.fullmatch(game) and all(isinstance(name, str) for name in (*uses, *files)):
            if address and not WEB_ADDRESS.fullmatch(address):
                raise _BadPackError(f"this pack's address, {quoted(address)}, is no web address")
            return dict(manifest, files=set(files), address=within_site(address))
    raise _BadPackError(f"this pack is damaged: its {MANIFEST} cannot be read")
