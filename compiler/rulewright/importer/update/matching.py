"""Follows each row of the base into one side of a merge, and says where that is only a guess."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from rulewright.importer.update.base import BLANK, Checksums
from rulewright.importer.update.pairing import Identity

# Past this many pairs of rows left over, their names are not compared.
_MOST_COMPARISONS = 10_000


class RowVersion(NamedTuple):
    """A row at one time."""

    id: str
    cells: Checksums
    name: str
    # Whether the id belongs to the row, rather than to its place or its roll.
    own_id: bool = False
    aliases: tuple[str, ...] = ()


Key = Callable[[RowVersion], Hashable]


def are_alike(one: str, other: str) -> bool:
    """Whether one name could be the other with a slip of the hand."""
    one, other = one.casefold()[:80], other.casefold()[:80]
    return any(map(str.isalpha, one)) and SequenceMatcher(None, one, other).ratio() >= 0.7


class Matching:
    """Both sides are keyed by place. Only the cells under `headers` are compared."""

    def __init__(
        self,
        base: Mapping[int, RowVersion],
        side: Mapping[int, RowVersion],
        headers: Sequence[str],
        identity: Identity,
    ) -> None:
        self.base, self.side, self.headers, self.identity = base, side, headers, identity
        # For each row of the base that is still there, its place in the side.
        self.partners: dict[int, int] = {}
        # The rows of the base whose match, or lack of one, is a guess.
        self.guessed: set[int] = set()
        self._old, self._new = dict(base), dict(side)

    def in_sheet(self, *, has_ids: bool) -> "Matching":
        """The export wrote each row's id in a cell, which travels with the row."""
        self._pair(lambda row: row.id and (row.id, self._content(row)))
        self._pair_own_ids()
        self._pair_items()
        if self.identity.numbered:
            # The rows may have been numbered anew, or their cells may have been moved.
            self.guessed.update(p for p in self.pair_equal() if self.side[self.partners[p]].id)
        self._pair(lambda row: row.id)
        self.pair_equal()
        self._pair_names()
        # A row with an empty id is new, so it cannot match one that had an id.
        self._guess(lambda old, new: not (has_ids and old.id and not new.id))
        return self

    def in_table(self) -> "Matching":
        """Most ids in a table are made from a cell or a place, and change with it."""
        self._pair_own_ids()
        self.pair_equal()
        self._pair_items()
        for place in self._guess(lambda old, new: True):
            old, new = self.base[place], self.side[self.partners[place]]
            if self._has_same_name(old, new) or (old.id == new.id and self._shares(old, new)):
                self.guessed.discard(place)
        self._pair_names()
        self.guessed.update(self._pair(lambda row: row.id))
        unknown = (*self._new, *(self.partners.get(place) for place in self.guessed))
        if any(place is not None and not self.side[place].own_id for place in unknown):
            # Any row that seems to be deleted may have become one of those.
            self.guessed.update(self._old)
        return self

    def by_evidence(self) -> "Matching":
        self._pair_own_ids()
        self.pair_equal()
        return self

    def pair_equal(self) -> list[int]:
        """Where the number of equal rows has changed, nothing says which of them is which."""
        old, new = (Counter(map(self._content, rows.values())) for rows in (self._old, self._new))
        for place, row in self._old.items():
            if new[content := self._content(row)] not in (0, old[content]):
                self.guessed.add(place)
        return self._pair(self._content)

    def _content(self, row: RowVersion) -> tuple[str, ...]:
        return tuple(row.cells.get(header, BLANK) for header in self.headers)

    def _cell(self, header: str) -> Key:
        def key(row: RowVersion) -> str:
            cell = row.cells.get(header, BLANK)
            return cell if header in self.headers and cell != BLANK else ""

        return key

    def _link(self, old: int, new: int) -> None:
        self.partners[old] = new
        del self._old[old], self._new[new]

    def _pair(self, key: Key, side_key: Key | None = None) -> list[int]:
        """Pair the rows that have the same key, in their order."""
        waiting, paired = defaultdict[Hashable, deque[int]](deque), []
        for place, row in self._new.items():
            waiting[(side_key or key)(row)].append(place)
        for place, row in list(self._old.items()):
            if (found := key(row)) and waiting.get(found):
                self._link(place, waiting[found].popleft())
                paired.append(place)
        return paired

    def _pair_own_ids(self) -> None:
        self._pair(lambda row: row.id, lambda row: row.own_id and row.id)
        for number in range(max((len(row.aliases) for row in self._new.values()), default=0)):
            self._pair(lambda row: row.id, _alias(number))

    def _unique(
        self, key: Key, old: Mapping[int, RowVersion], new: Mapping[int, RowVersion]
    ) -> Key:
        """The same key, but only for a row that is alone in having it."""
        before, after = (Counter(map(key, rows.values())) for rows in (old, new))
        return lambda row: before[found := key(row)] == after[found] == 1 and found

    def _pair_items(self) -> None:
        """An item that has moved to another roll takes its cells and its note along."""
        if item := self.identity.item:
            self._pair(self._unique(self._cell(item.name), self.base, self.side))

    def _has_same_name(self, old: RowVersion, new: RowVersion) -> bool:
        name = self._cell(self.identity.name.name)
        return self.identity.named and bool(name(old)) and name(old) == name(new)

    def _pair_names(self) -> None:
        name = self._unique(self._cell(self.identity.name.name), self._old, self._new)
        paired = self._pair(name)
        if not self.identity.named:
            self.guessed.update(paired)

    def _shares(self, old: RowVersion, new: RowVersion) -> bool:
        """Whether the two have a cell in common that no other row has, other than a roll."""
        return any(key(old) and key(old) == key(new) for key in self._telling)

    @cached_property
    def _telling(self) -> list[Key]:
        roll = "" if self.identity.numbered else self.identity.name.name
        keys = (self._cell(header) for header in self.headers if header != roll)
        return [self._unique(key, self.base, self.side) for key in keys]

    def _guess(self, may_pair: Callable[[RowVersion, RowVersion], bool]) -> list[int]:
        """Pair the rows that are left by the cells that they share, and by the look of a name."""
        votes = Counter[tuple[int, int]]()
        for header in self.headers:
            key = self._unique(self._cell(header), self._old, self._new)
            places = {key(row): place for place, row in self._new.items()}
            weight = len(self.headers) if header == self.identity.label.name else 1
            for place, row in self._old.items():
                if found := key(row):
                    votes[place, places[found]] += weight
        if len(self._old) * len(self._new) <= _MOST_COMPARISONS:
            for place, row in self._old.items():
                votes.update(
                    (place, p) for p, r in self._new.items() if are_alike(row.name, r.name)
                )
        paired = []
        for (old, new), _ in votes.most_common():
            if old in self._old and new in self._new and may_pair(self.base[old], self.side[new]):
                self._link(old, new)
                paired.append(old)
        self.guessed.update(paired)
        return paired


def _alias(number: int) -> Key:
    return lambda row: "".join(row.aliases[number : number + 1])
