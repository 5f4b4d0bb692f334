"""Exports sheets that no earlier import is taken to belong to.

A table can return to the state of an older export. Were the two records equal, the imports of the
older sheet would count as the base of the new one, whose edits would then pass for old ones.
"""

from pathlib import Path

from rulewright.emit import Files
from rulewright.emit.export.spreadsheets import csv_files, xlsx_files
from rulewright.importer.update.base import log_digest
from rulewright.model.book import Rulebook


def csv_export(book: Rulebook, root: Path, *_: object) -> Files:
    return csv_files(book, lambda table: log_digest(root, table))


def xlsx_export(book: Rulebook, root: Path, *_: object) -> Files:
    return xlsx_files(book, lambda table: log_digest(root, table))
