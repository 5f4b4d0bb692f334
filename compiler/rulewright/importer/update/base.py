"""The base of a three-way merge: what each cell held when its table was exported.

An author goes on editing a sheet after importing it, so what was imported from each file is
remembered too. That lives in the build's cache; without it, a second edit of a cell is a conflict.
"""

import json
from pathlib import Path
from typing import Any

from rulewright.build.cache import Cache, digest
from rulewright.importer.source import Worksheet
from rulewright.model.keys import Key
from rulewright.views.flat import CHECKSUM_LENGTH

# By heading, each cell's checksum.
Checksums = dict[str, str]


class Base:
    def __init__(self, record: dict[str, Any], sheet: Worksheet, cache: Cache) -> None:
        self.headers: list[str] = record["headers"]
        self.rows: dict[str, str] = record["rows"]
        self._cache = cache
        self._name = f"import/{str(Path(sheet.file).resolve())!a}/{record['table']}"
        self._key = digest(json.dumps(record))
        kept = cache.get(self._name, self._key)
        self._imported: dict[str, Checksums] = json.loads(kept["json"]) if kept else {}
        self._new: dict[str, Checksums] = {}

    @classmethod
    def of(cls, sheet: Worksheet, table_key: Key, cache: Cache) -> "Base | None":
        """None unless the sheet is an export of this very table, with its record."""
        record: Any = (sheet.declared or {}).get("base")
        match record:
            case {"table": key, "headers": list(headers), "rows": dict(rows)}:
                sound = all(isinstance(text, str) for text in (*headers, *rows.values()))
                return cls(record, sheet, cache) if sound and key == table_key else None
        return None

    def __contains__(self, row_id: object) -> bool:
        return row_id in self.rows or row_id in self._imported

    def exported(self, row_id: str) -> Checksums:
        packed = self.rows.get(row_id, "")
        starts = range(0, len(packed), CHECKSUM_LENGTH)
        return {
            h: packed[n : n + CHECKSUM_LENGTH] for h, n in zip(self.headers, starts, strict=False)
        }

    def latest(self, row_id: str) -> Checksums:
        """The cells as they were when this sheet and the table last agreed."""
        return self.exported(row_id) | self._imported.get(row_id, {})

    def advance(self, row_id: str, checksums: Checksums) -> None:
        if checksums:
            self._new.setdefault(row_id, dict(self._imported.get(row_id, {}))).update(checksums)

    def remember(self) -> None:
        if self._new:
            self._cache.put(
                self._name, self._key, {"json": json.dumps(self._imported | self._new).encode()}
            )
