"""The record of which page of a book each imported chapter, table and picture came from."""

import json
import os
from pathlib import Path

from rulewright.importer.source import file_error
from rulewright.importer.write.game import Destination
from rulewright.problems.codes import Code


class Origins:
    def __init__(self, game: Destination) -> None:
        self._root = game.root.resolve()
        self.file = f"{game.folder}/.book.json"
        # By its path in the project, each file that is still there, with its page's full path.
        self.pages: dict[str, Path] = {}
        if not (game.root / self.file).exists():
            return
        try:
            for file, page in json.loads(game.text(self.file) or "").items():
                if (self._root / file).exists():
                    self.pages[file] = page_path(self._root / page)
        except (ValueError, TypeError, AttributeError, RecursionError):
            message = "this record of where the chapters came from is damaged"
            hint = "Restore it, or delete it: the import then writes it anew."
            raise file_error(self.file, Code.CANNOT_UPDATE, message, hint) from None

    def text_with(self, written: dict[str, Path]) -> str:
        """Its paths are relative, so that a project can move together with its book."""
        pages = self.pages | {file: page_path(page) for file, page in written.items()}
        named = {file: self._relative(page) for file, page in pages.items()}
        return json.dumps(named, indent=2, sort_keys=True) + "\n"

    def _relative(self, page: Path) -> str:
        same_drive = page.drive == self._root.drive
        return Path(os.path.relpath(page, self._root) if same_drive else page).as_posix()


def page_path(page: Path) -> Path:
    """A page that is a link counts as lying where the link does."""
    return page.parent.resolve() / page.name
