"""Lists the files of a project's folder, and reports what cannot or may not be read."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from rulewright.problems import Position, Problem
from rulewright.problems.codes import Code

ALLOW_LINKS = "--allow-outside-links"

# Hidden files, and what editors, patch tools and file managers leave behind.
_STRAY = re.compile(
    r"(?:^|/)(?:\.|~\$|#[^/]*#$|thumbs\.db$|desktop\.ini$)|~$|conflicted copy|\.sync-conflict-"
    r"|\.(?:bak\d*|backup|old|orig|rej|save|autosave|sw[a-p]|tmp|temp)$",
    re.IGNORECASE,
)


def is_stray(path: str) -> bool:
    return bool(_STRAY.search(path))


class Folders:
    def __init__(self, root: Path, problems: list[Problem], *, outside_links: bool) -> None:
        self.root = root
        self.problems = problems
        self.outside_links = outside_links

    def files(self, top: str, skipped: Callable[[str], bool]) -> list[str]:
        """The paths within the folder `top` that are not `skipped`, in order."""
        folder = self.root / top
        if not os.path.lexists(folder) or not self._may_follow(folder):
            return []
        return sorted(self._walk(folder, "", (), skipped))

    def _walk(
        self, folder: Path, prefix: str, above: tuple[Path, ...], skipped: Callable[[str], bool]
    ) -> Iterator[str]:
        if (real := folder.resolve()) in above:
            self._report(folder, Code.UNREADABLE_FILE, "this link leads round in a circle")
            return
        try:
            with os.scandir(folder) as found:
                entries = [(entry.name, entry.is_dir(), entry.is_symlink()) for entry in found]
        except OSError as error:
            self._report(
                folder, Code.UNREADABLE_FILE, f"this folder cannot be read: {error.strerror}"
            )
            return
        for name, is_folder, is_link in entries:
            path = f"{prefix}{name}/" if is_folder else prefix + name
            if skipped(path):
                # A pattern of mkdocs.yml may ask for one file of a folder that is skipped.
                if is_link or not (is_folder and os.access(folder / name, os.R_OK | os.X_OK)):
                    continue
            elif (is_link or is_folder) and not self._may_follow(folder / name):
                continue
            if is_folder:
                yield from self._walk(folder / name, path, (*above, real), skipped)
            else:
                yield path

    def _may_follow(self, path: Path) -> bool:
        """Folders are asked too, since a junction on Windows is no symbolic link."""
        target, home = Path(os.path.realpath(path)), self.root.resolve()
        if not os.path.exists(path):  # noqa: PTH110, since Path.exists raises if it may not look
            message = f"this is a link to {target}, which is not there or cannot be read"
            self._report(path, Code.UNREADABLE_FILE, message, "Mend the link, or remove it.")
            return False
        # Hidden files, such as .env and .git/config, are no more the project's than /etc is.
        inside = target.is_relative_to(home) and not any(
            part.startswith(".") for part in target.relative_to(home).parts
        )
        if inside or self.outside_links or target == path.parent.resolve() / path.name:
            return True
        message = f"this link leads out of the project, to {target}"
        hint = f"Copy the files here instead. To publish them from there, give {ALLOW_LINKS}."
        self._report(path, Code.OUTSIDE_LINK, message, hint)
        return False

    def _report(self, path: Path, code: Code, message: str, hint: str = "") -> None:
        place = Position(path.relative_to(self.root).as_posix(), line=0)
        self.problems.append(Problem(place, code, message, hint))
