"""Goes through two books: each game's tables, formulas, rulings and chapters."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from rulewright.columns.types import TEXT
from rulewright.compare.cells import Comparer, filled, type_words
from rulewright.compare.changes import (
    Change,
    ChangeGroup,
    GameChanges,
    from_to,
    in_quotes,
    label,
    listed,
    removed,
    text_change,
)
from rulewright.compare.extras import chart_changes, example_changes, sheet_changes
from rulewright.compare.lookups import lookup_changes
from rulewright.compare.normalize import Normalizer
from rulewright.compare.pairs import Matching, Pairs
from rulewright.formulas.translate.conditions import requirement_words
from rulewright.formulas.translate.readable import readable, readable_message
from rulewright.i18n import N_, gettext, ngettext, pgettext
from rulewright.model.book import Game, Page, Rulebook, Ruling
from rulewright.model.columns import Column
from rulewright.model.formulas import Formula, Step
from rulewright.model.markdown import plain_text
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.references import describe

_Part = GameTable | Column | TableRow | Formula | Sheet | Ruling | Page
T = TypeVar("T", bound=_Part)


def compare(matching: Matching) -> list[GameChanges]:
    """The games that changed, each with only the sections and subjects that did."""
    comparer, games = _Games(matching), matching.games
    sections = {new.name: comparer.game(old, new) for old, new in games.kept()}
    found = [GameChanges(new.title, _not_in_bases(new, sections)) for _, new in games.kept()]
    for verb, some in (
        (pgettext("a change", "added"), games.added),
        (pgettext("a change", "removed"), games.removed),
    ):
        for game in some.values():
            tables = ngettext("{count} table", "{count} tables", len(game.tables))
            said = gettext("{change}, with {tables}", change=verb, tables=tables)
            change = Change(gettext("Game"), [said])
            found.append(GameChanges(game.title, [ChangeGroup("", [change])]))
    return [game for game in found if game.sections]


def _not_in_bases(game: Game, sections: Mapping[str, list[ChangeGroup]]) -> list[ChangeGroup]:
    """A change that reaches a supplement from its base is told once, for the base."""
    told = {
        (title, change.subject, *change.details)
        for base in game.bases
        for title, changes in sections.get(base, ())
        for change in changes
    }
    own = (
        ChangeGroup(title, [c for c in changes if (title, c.subject, *c.details) not in told])
        for title, changes in sections[game.name]
    )
    return [group for group in own if group.changes]


def _changes(
    pairs: Pairs[T],
    subject: Callable[[T], str],
    details: Callable[[T, T], Iterable[str]],
    summary: Callable[[T], str] = lambda _: "",
) -> list[Change]:
    changes = [
        Change(subject(new), some)
        for old, new in pairs.kept()
        if (some := [*details(old, new), *_audience(old, new)])
    ]
    for new in pairs.added.values():
        words = pgettext("a change", "added")
        changes.append(Change(subject(new), [f"{words} ({s})" if (s := summary(new)) else words]))
    return changes + [
        Change(subject(old), [pgettext("a change", "removed")]) for old in pairs.removed.values()
    ]


def _audience(old: _Part, new: _Part) -> Iterator[str]:
    if new.secret and not old.secret:
        yield gettext("now hidden from players")
    elif old.secret and not new.secret:
        yield gettext("now shown to players")


def _renames(old: Game | GameTable | Formula, new: Game | GameTable | Formula) -> Iterator[str]:
    if old.name != new.name:
        yield gettext("renamed from {old} to {new}", old=old.name, new=new.name)
    yield from text_change(gettext("title"), old.title, new.title)


class _Games(Comparer):
    def game(self, old: Game, new: Game) -> list[ChangeGroup]:
        own = [
            *_renames(old, new),
            *text_change(gettext("credit"), old.credit, new.credit),
            *self.prose(gettext("licence"), old.licence, new.licence),
            *self.prose(gettext("description"), old.about, new.about),
            *text_change(
                gettext("parts"),
                *(listed(dict.fromkeys(g.chapter_groups.values()), 50) for g in (old, new)),
            ),
            *text_change(
                gettext("groups of tables"),
                *(listed(dict.fromkeys(g.groups.values()), 50) for g in (old, new)),
            ),
            *text_change(
                gettext("dice"),
                *(
                    listed(
                        (
                            gettext("{name} is {value}", name=a, value=b or gettext("off"))
                            for a, b in g.dice.items()
                        ),
                        50,
                    )
                    for g in (old, new)
                ),
            ),
        ]
        tables, formulas = self.matching.tables[old.name], self.matching.formulas[old.name]
        chapters = self.matching.chapters[old.name]
        sections = [
            ChangeGroup("", [Change(gettext("Game"), own)] if own else []),
            ChangeGroup(
                gettext("Tables"),
                _changes(
                    tables,
                    lambda t: t.title,
                    self._table,
                    lambda t: ngettext("{count} row", "{count} rows", len(t.rows)),
                ),
            ),
            *(ChangeGroup(b.title, self._contents(a, b)) for a, b in tables.kept()),
            ChangeGroup(gettext("Formulas"), _changes(formulas, lambda f: f.title, self._formula)),
            ChangeGroup(gettext("Sheets"), self._sheets(old, new)),
            ChangeGroup(gettext("Rulings"), self._rulings(old, new)),
            ChangeGroup(
                gettext("Chapters"), _changes(chapters, lambda page: page.title, self._chapter)
            ),
        ]
        return [section for section in sections if section.changes]

    def _table(self, old: GameTable, new: GameTable) -> Iterator[str]:
        yield from _renames(old, new)
        yield from self.prose(gettext("description"), old.about, new.about)
        for key in old.settings() | new.settings():
            was, now = (table.settings().get(key, "") for table in (old, new))
            yield from text_change(key, *(str(value).replace("'", "") for value in (was, now)))
        yield from lookup_changes(self, old, new)
        yield from chart_changes(self, old, new)

    def _sheets(self, old: Game, new: Game) -> list[Change]:
        pairs = Pairs(old.sheets, new.sheets).by_name().by(lambda sheet, _: sheet.title)
        return _changes(pairs, lambda sheet: sheet.title, partial(sheet_changes, self))

    def _contents(self, old: GameTable, new: GameTable) -> list[Change]:
        columns = self.matching.columns[old.key]
        kept = columns.kept()
        # Most cells are unchanged, and need no closer look.
        alike = {a.name for a, b in kept if (a.type, self.old.key(a.to)) == (b.type, b.to)}
        are_alike = all(a.name == b.name and a.name in alike for a, b in kept)

        def details(before: TableRow, after: TableRow) -> Iterator[str]:
            for a, b in () if are_alike and before.cells == after.cells else kept:
                was, now = before.cells[a.name], after.cells[b.name]
                if a.name in alike and was == now:
                    continue
                changes = self.cell(a, was, b, now)
                if a is old.name_column and b is new.name_column and a.type is b.type is TEXT:
                    changes = (
                        gettext("renamed from {old}", old=in_quotes(before.name)) for _ in changes
                    )
                yield from changes
            yield from _identity(before, after, is_numbered=new.is_numbered)
            if before.note or after.note:
                yield from self.prose(gettext("note"), before.note, after.note)

        def summary(row: TableRow) -> str:
            others = (column for column in new.columns.values() if column is not new.name_column)
            cells = (t for c in others for t in filled(c, row.cells[c.name], self.new.book))
            return "; ".join(t for t in cells if len(t) <= self.matching.longest_added_cell)

        return [
            *_changes(
                columns,
                lambda c: gettext("Column {title}", title=c.title),
                self.declaration,
                partial(_kind, self.new.book),
            ),
            *_changes(self.matching.rows[old.key], lambda row: row.name, details, summary),
        ]

    def _formula(self, old: Formula, new: Formula) -> Iterator[str]:
        yield from _renames(old, new)
        yield from self.declarations(gettext("input"), Pairs(old.inputs, new.inputs).by_name())
        if [n for n in old.inputs if n in new.inputs] != [n for n in new.inputs if n in old.inputs]:
            yield gettext(
                "inputs now in the order {inputs}",
                inputs=listed(c.title for c in new.inputs.values()),
            )
        steps = Pairs({s.name: s for s in old.steps}, {s.name: s for s in new.steps}).by_name()
        for step in steps.added.values():
            yield from self.expression(_step_name(step), None, step.value)
        yield from (removed(_step_name(step)) for step in steps.removed.values())
        for before, after in steps.kept():
            yield from text_change(gettext("step title"), before.title, after.title)
            yield from self._step(label(after.title), before, after)
        if old.result and new.result:
            yield from self._step(gettext("result"), old.result, new.result)
        else:
            results = (formula.result.value if formula.result else None for formula in (old, new))
            yield from self.expression(gettext("result"), *results)
        yield from self._requirements(old, new)
        yield from example_changes(self, old, new)
        yield from self.prose(gettext("description"), old.about, new.about)

    def _step(self, name: str, old: Step, new: Step) -> Iterator[str]:
        yield from self.expression(name, old.value, new.value)
        yield from text_change(f"{name}, {gettext('unit')}", old.unit, new.unit)
        yield from self.prose(f"{name}, {gettext('description')}", old.about, new.about)

    def _requirements(self, old: Formula, new: Formula) -> Iterator[str]:
        sides = (self.old, self.new)
        numbered = ({str(n): r for n, r in enumerate(f.requires)} for f in (old, new))
        pairs = Pairs(*numbered).by(lambda r, side: sides[side].expression(r.that)).by_name()
        for before, after in pairs.kept():
            yield from self.expression(gettext("requirement"), before.that, after.that)
            yield from self.expression(
                gettext("items that a requirement checks"), before.each, after.each
            )
            if before.warn != after.warn:
                rule = in_quotes(requirement_words(self.new.book, after))
                message = N_("{rule} now only warns") if after.warn else N_("{rule} now refuses")
                yield gettext(message, rule=rule)
            yield from text_change(
                gettext("refusal"),
                readable_message(self.old.book, before, "{}"),
                readable_message(self.new.book, after, "{}"),
            )
            yield from text_change(
                gettext("field at fault"), ", ".join(before.fields), ", ".join(after.fields)
            )
        offers = (
            {offer.name: readable(side.book, offer.items) for offer in f.offers}
            for side, f in zip(sides, (old, new), strict=True)
        )
        was, now = offers
        for name in was | now:
            yield from text_change(
                gettext("rows offered for {name}", name=name), was.get(name, ""), now.get(name, "")
            )
        for side, some, refusing, warning in (
            (self.new, pairs.added, N_("now requires {rule}"), N_("now warns unless {rule}")),
            (
                self.old,
                pairs.removed,
                N_("no longer requires {rule}"),
                N_("no longer warns unless {rule}"),
            ),
        ):
            for requirement in some.values():
                rule = in_quotes(requirement_words(side.book, requirement))
                message = warning if requirement.warn else refusing
                yield gettext(message, rule=rule)

    def _rulings(self, old: Game, new: Game) -> list[Change]:
        sides = (self.old, self.new)

        def content(ruling: Ruling, side: int) -> Hashable:
            return sides[side].prose(ruling.ruling), frozenset(
                map(sides[side].target, ruling.about)
            )

        # Rulings of one title are numbered in order, so content identifies one better than its id.
        pairs = Pairs({r.id: r for r in old.rulings}, {r.id: r for r in new.rulings})
        pairs.by(content).by_name().by(lambda ruling, side: sides[side].prose(ruling.ruling))
        return _changes(
            pairs, lambda r: r.title, self._ruling, lambda r: in_quotes(plain_text(r.ruling))
        )

    def _ruling(self, old: Ruling, new: Ruling) -> Iterator[str]:
        # A ruling with no title is called after its subject, and follows when that is renamed.
        if not (_is_untitled(old, self.old) and _is_untitled(new, self.new)):
            yield from text_change(gettext("title"), old.title, new.title)
        yield from self.prose(gettext("ruling"), old.ruling, new.ruling)
        yield from self.prose(gettext("as printed"), old.printed, new.printed)
        yield from self.prose(gettext("reason"), old.reason, new.reason)
        before = {self.old.target(place): place for place in old.about}
        if gained := [describe(self.new.book, p) for p in new.about if p not in before]:
            yield gettext("now also about {subjects}", subjects=listed(gained))
        if lost := [describe(self.old.book, p) for n, p in before.items() if n not in new.about]:
            yield gettext("no longer about {subjects}", subjects=listed(lost))

    def _chapter(self, old: Page, new: Page) -> Iterator[str]:
        yield from self.prose(gettext("text"), old.text, new.text)


def _step_name(step: Step) -> str:
    return gettext("step {title}", title=step.title)


def _kind(book: Rulebook, column: Column) -> str:
    return in_quotes(readable(book, column.formula)) if column.formula else type_words(column)


def _identity(old: TableRow, new: TableRow, *, is_numbered: bool) -> Iterator[str]:
    if old.id != new.id and old.name == new.name and not is_numbered:
        yield f"{gettext('id')} {from_to(old.id, new.id)}"
    # Keeping the former name or id as an alias is part of a rename, not a change of its own.
    former = (old.id, old.name) if (old.id, old.name) != (new.id, new.name) else ()
    for alias in new.aliases:
        if alias not in (*old.aliases, *former):
            yield gettext("now also called {name}", name=in_quotes(alias))
    for alias in old.aliases:
        if alias not in (*new.aliases, new.name, new.id):
            yield gettext("no longer called {name}", name=in_quotes(alias))


def _is_untitled(ruling: Ruling, meaning: Normalizer) -> bool:
    subject = ruling.about[0]
    named = describe(meaning.book, subject._replace(column="", key=""))
    if subject.row:
        named = meaning.book.row_name(subject.page, subject.row)
    if subject.column:
        named += f": {meaning.book.tables[subject.page].columns[subject.column].title}"
    return ruling.title == named
