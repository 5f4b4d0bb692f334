"""What a supplement shows of its bases' secrets. Their packs lack it, so its own must state it."""

from collections.abc import Mapping
from typing import Any

from rulewright.layers.audience import Edition
from rulewright.model.book import Game, Rulebook
from rulewright.read.document import LocatedValue
from rulewright.runtime.tables import fold

_EDITS = ("change", "remove", "replace")


class Revealed:
    """Each method adds to what the game's own files have, without changing the given values."""

    def __init__(self, book: Rulebook, game: Game, edition: Edition) -> None:
        self._book, self._game = book, game
        self._merged = edition.definitions[game.name]
        extended = self._merged.extends if edition.files.secrets else ()
        self._bases = {name: edition.definitions[name] for name in extended}

    def types(self, own: dict[str, Any]) -> dict[str, Any]:
        theirs = [base.game["types"] for base in self._bases.values()]
        return own | self._lacking(self._merged.game["types"], theirs, deep=False)

    def formula(self, name: str, own: Any) -> Any:
        if not self._bases or any(name in base.formulas for base in self._bases.values()):
            return own
        merged = self._merged.formulas[name]
        # A base's example may not hold any more.
        examples = [one.value for one in merged["examples"].items() if self._is_own(one)]
        return _whole(merged) | {"examples": examples} if "change" in own else own

    def sheet(self, name: str, own: Any) -> Any:
        if not self._bases or any(base.sheets[name] for base in self._bases.values()):
            return own
        further = (self._book.games[base].sheets for base in self._game.bases)
        return _whole(self._merged.sheets[name], replaces=any(name in some for some in further))

    def table(self, name: str, own: dict[str, Any]) -> dict[str, Any]:
        merged = self._merged.tables[name]
        if not self._bases or self._is_own(merged["columns"]):
            return own
        theirs = {n: base.tables[name] for n, base in self._bases.items() if name in base.tables}
        if not theirs:
            further = (self._book.games[base].tables for base in self._game.bases)
            return _whole(merged, replaces=any(name in some for some in further))
        settings = self._lacking(merged, list(theirs.values()), deep=False)
        made = own | {k: v for k, v in settings.items() if k not in ("rows", "columns")}
        return made | self._rows(name, theirs, own)

    def _rows(
        self, name: str, theirs: Mapping[str, LocatedValue], own: dict[str, Any]
    ) -> dict[str, Any]:
        table, rows, changes = self._game.tables[name], [], dict(own.get("change") or {})
        olds = [_by_id(self._book.games[n], name, one) for n, one in theirs.items()]
        entered = {fold(key.strip()): key for key in changes}
        for row_id, row in _by_id(self._game, name, self._merged.tables[name]).items():
            names = map(fold, (row_id, table.rows[row_id].name, *table.rows[row_id].aliases))
            key = next((entered[one] for one in names if one in entered), row_id)
            if self._is_own(row):
                continue
            if not (versions := [old[row_id] for old in olds if row_id in old]):
                changes.pop(key, None)
                is_filled = "like" not in table.columns
                rows.append({k: v for k, v in row.value.items() if not (is_filled and k == "like")})
            elif cells := self._lacking(row, versions, deep=True):
                changes[key] = _joined(cells, changes.get(key))
        return {"change": changes} | ({"rows": [*rows, *(own.get("rows") or ())]} if rows else {})

    def _lacking(
        self, merged: LocatedValue, theirs: list[LocatedValue], *, deep: bool
    ) -> dict[str, Any]:
        """The entries that come from a base's file, and that no base has so in this edition."""
        found = {}
        for key, part in merged.entries() if theirs else ():
            others = [one[key] for one in theirs]
            if any(part.value == other.value for other in others):
                continue
            if deep and isinstance(part.value, dict):
                if inner := self._lacking(part, others, deep=True):
                    found[key] = inner
            elif not self._is_own(part):
                found[key] = part.value
        return found

    def _is_own(self, value: LocatedValue) -> bool:
        return value.document.file.startswith(f"{self._merged.folder}/")


def _whole(merged: LocatedValue, *, replaces: bool = False) -> dict[str, Any]:
    made = {key: value for key, value in merged.value.items() if key not in _EDITS}
    return made | ({"replace": "true"} if replaces else {})


def _by_id(game: Game, name: str, table: LocatedValue) -> dict[str, LocatedValue]:
    filled = (row for row in table["rows"].items() if any(cell for _, cell in row.entries()))
    return dict(zip(game.tables[name].rows, filled, strict=True))


def _joined(theirs: Any, own: Any) -> Any:
    if not (isinstance(theirs, dict) and isinstance(own, dict)):
        return theirs if own is None else own
    return own | {key: _joined(part, own.get(key)) for key, part in theirs.items()}
