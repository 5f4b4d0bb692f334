"""Brings the worked examples that a change breaks up to date, in the files that are not saved."""

from collections.abc import Callable, Mapping
from functools import reduce
from itertools import count, islice
from operator import getitem
from typing import Any, NamedTuple

from rulewright.edit.project import Project
from rulewright.edit.reworking import Reworked, reworked
from rulewright.i18n import with_colon
from rulewright.importer.write.editing import with_values
from rulewright.model.formulas import Example
from rulewright.model.runs import text_of
from rulewright.payloads.edit import ExampleUpdate, Mistake
from rulewright.problems import counted, quoted
from rulewright.read.document import Document, Path
from rulewright.resolve.rules.examples import FailedExample
from rulewright.views.examples import given_runs


class _Plan(NamedTuple):
    document: Document
    name: str
    reworked: Reworked


# By each example's file and path, as they are on the disk.
_Plans = dict[tuple[str, Path], _Plan]


def updated(
    before: Project, after: Project, analysed: Callable[[Mapping[str, str]], Project]
) -> tuple[Project, list[ExampleUpdate]]:
    """`after` with its examples mended, if nothing else is wrong. Secret ones are left alone.

    `analysed` gives it with other texts for some files.
    """
    plans: _Plans = {}
    mended = after
    while before.is_valid and mended.errors and all(p.subject.example for p in mended.errors):
        found: _Plans = {}
        for problem in mended.errors:
            failed: FailedExample = problem.subject.example
            place = _on_disk(failed, plans)
            if place in plans:
                again = Reworked(None, f"it cannot be made to hold ({problem.message})")
                found.setdefault(place, plans[place]._replace(reworked=again))
            elif place not in found:
                found[place] = _planned(before, failed, place[1], problem.message)
        plans |= found
        texts = {file: _text(file, plans) for file, _ in plans}
        if not all(texts.values()):
            return after, []
        mended = analysed(texts)
    return mended, [
        {"name": name, "words": words, "removed": entered is None}
        for _, name, (entered, words) in plans.values()
    ]


def offer(updates: list[ExampleUpdate]) -> Mistake:
    number = counted(len(updates), "worked example")
    message = f"with this change, {number} no longer {'hold' if updates[1:] else 'holds'}"
    hint = "Examples show readers how a rule works, and catch changes that were not meant."
    return {"message": message, "hint": hint, "place": "", "examples": updates}


def _on_disk(failed: FailedExample, plans: _Plans) -> tuple[str, Path]:
    """Those before it may have been removed."""
    file, (*path, last) = failed.located.document.file, failed.located.path
    if isinstance(last, int):
        gone = {place for place, plan in plans.items() if plan.reworked.entered is None}
        last = next(islice((n for n in count() if (file, (*path, n)) not in gone), last, None))
    return file, (*path, last)


def _planned(before: Project, failed: FailedExample, path: Path, reported: str) -> _Plan:
    book, file = before.book, failed.located.document.file
    document = next(one for one in before.shown.files.documents() if one.file == file)
    formula = book.formulas[failed.formula.key]
    # A supplement's own come after those that it has from its bases.
    *above, last = path
    from_end = last - len(reduce(getitem, above, document.data)) if isinstance(last, int) else -1
    earlier: Example = formula.examples[from_end]
    with book.language.in_force():
        given = given_runs(book, formula, earlier)[: len(earlier.given)]
        parts = [f"{with_colon(title)} {text_of(runs)}" for title, runs in given]
        about = earlier.title or ", ".join([part for part in parts if "(" not in part] or parts)
        made = reworked(failed, earlier, reported)
    game = book.games[formula.game]
    titles = (game.title if game.inheritance else "", formula.title, about and quoted(about))
    return _Plan(document, ", ".join(filter(None, titles)), made)


def _text(file: str, plans: _Plans) -> str:
    """Empty if the file cannot be made to say just that."""
    own = {path: plan for (other, path), plan in plans.items() if other == file}
    document = next(iter(own.values())).document
    data = document.data
    for path, plan in own.items():
        if plan.reworked.entered:
            data = _with(data, path, plan.reworked.entered)
    # In two steps, so that no example takes the comments and layout of one that goes.
    text = with_values(document.text, data)
    for path in sorted(own, reverse=True):
        if not own[path].reworked.entered:
            data = _with(data, path, None)
    return (text and with_values(text, data)) or ""


def _with(data: Any, path: Path, value: Any) -> Any:
    """A copy, since an alias shares its anchor's value. None takes it out, and an emptied list."""
    made = data.copy()
    made[path[0]] = _with(data[path[0]], path[1:], value) if path[1:] else value
    if made[path[0]] in (None, []):
        del made[path[0]]
    return made
