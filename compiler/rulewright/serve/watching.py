"""Watches the files that a build reads, and no others: a project may hold a huge .venv."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from rulewright.problems import ProblemsError
from rulewright.read.folders import is_stray
from rulewright.read.site_config import CONFIG_FILES, config_file, read_config

_FOLDERS = ("tables", "docs", "packs", "fonts", "translations")
# An editor's save is several events, so a build waits until they have stopped for this long.
_QUIET_MILLISECONDS = 5
_PAUSE_MILLISECONDS = 100


def watched_places(root: Path) -> list[Path]:
    names = list(_FOLDERS)
    with suppress(ProblemsError):
        theme = read_config(config_file(root)).get("theme")
        if isinstance(theme, dict) and theme.get("custom_dir"):
            names.append(str(theme["custom_dir"]))
    folders = [root / name for name in names if (root / name).is_dir()]
    # The watcher follows no link that is a file, or that leads out of the project.
    links = (path for folder in folders for path in folder.glob("**/*") if path.is_symlink())
    return [path.resolve() for path in (*folders, *links) if path.exists()]


def _top(root: Path) -> list[object]:
    """Which folders there are, and the versions of the settings. It is cheap enough to poll."""
    stamps: list[object] = [(root / name).is_dir() for name in _FOLDERS]
    for name in CONFIG_FILES:
        with suppress(OSError):
            found = (root / name).stat()
            stamps.append((name, found.st_mtime_ns, found.st_size))
    return stamps


def _matters(_: Change, path: str) -> bool:
    return not is_stray(os.path.basename(path))  # noqa: PTH119


def saves(root: Path) -> Iterator[bool]:
    """True after each save, and False after each pause without one."""
    is_due = False
    while True:
        top, places = _top(root), watched_places(root)
        inodes = [place.stat().st_ino for place in places]
        for changed in watch(
            *places or [root],
            recursive=bool(places),
            watch_filter=_matters,
            step=_QUIET_MILLISECONDS,
            rust_timeout=_PAUSE_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            # A folder that has been replaced, as git does, must be watched anew before it is read.
            if _top(root) != top or inodes != [p.exists() and p.stat().st_ino for p in places]:
                is_due = True
                break
            yield is_due or bool(changed)
            is_due = False
