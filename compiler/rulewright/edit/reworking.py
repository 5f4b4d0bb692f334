"""Works a formula's example again, and spells what comes out as its file does."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from rulewright.columns.numbers import exact_text, parse_integer
from rulewright.edit.values import with_key, yes_or_no
from rulewright.importer.write.editing import planned
from rulewright.model.formulas import Example
from rulewright.model.keys import Key
from rulewright.model.language import typed_language
from rulewright.names import python_name, slug, title_of
from rulewright.problems import AlreadyReportedError
from rulewright.read.document import LocatedValue
from rulewright.resolve.rules.computed import FAILURES, failure
from rulewright.resolve.rules.examples import FailedExample, call_with, is_expected
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import LimitError
from rulewright.runtime.notes import Notes
from rulewright.runtime.rule_cells import Rule
from rulewright.runtime.tables import Row, Table, fold
from rulewright.runtime.values import UNKNOWN, Record


class Reworked(NamedTuple):
    # What the file is to have. None if the example can no longer show what it did.
    entered: dict[str, Any] | None
    # What changes, or why it goes.
    words: str


class _FittedRolls:
    """Each die shows its face, or the nearest that it has. A further one shows about its middle."""

    def __init__(self, faces: Mapping[int, int]) -> None:
        self._faces, self._further = faces, 0
        self.dice: list[tuple[int, int]] = []
        self.thrown: list[int] = []

    def randint(self, low: int, high: int) -> int:
        face = self._faces.get(len(self.dice))
        if face is None:
            # They differ, so that a die that is thrown again comes to rest.
            face = low + ((high - low) // 2 + self._further) % (high - low + 1)
            self._further += 1
        self.dice.append((low, high))
        self.thrown.append(min(max(face, low), high))
        return self.thrown[-1]


class _Run:
    def __init__(self, failed: FailedExample, faces: Mapping[int, int]) -> None:
        formula, located, evaluator = failed
        self.rolls, self.notes = _FittedRolls(faces), Notes(python_name(formula.name))
        self.value: Any = None
        self.error: Exception | None = None
        problems = located.document.problems
        known = len(problems)
        try:
            with evaluator.context(self.rolls) as context:
                context.notes = self.notes
                self.value = call_with(formula, located["given"], {}, context, evaluator)
        except (AlreadyReportedError, *FAILURES) as error:
            self.error = error
        del problems[known:]


def reworked(failed: FailedExample, earlier: Example, reported: str) -> Reworked:
    """`earlier` is the example as it held, and `reported` is what is wrong with it now."""
    run = _Run(failed, dict(enumerate(earlier.rolls)))
    if len(run.rolls.dice) != len(earlier.dice):
        run = _Run(failed, _faces(earlier, run.rolls.dice))
    if isinstance(run.error, AlreadyReportedError | LimitError):
        return Reworked(None, reported)
    located, refusal = failed.located, failure(run.error)[1] if run.error else ""
    if bool(refusal) != bool(located["refused"]):
        return Reworked(None, f'it is now refused: "{refusal}"' if refusal else "it is now allowed")
    entered = dict(located.value)
    typed = [item.text for item in located["rolls"].items()]
    if run.rolls.thrown != [*map(parse_integer, typed)]:
        spelled = {parse_integer(text): text for text in typed}
        rolls = [spelled.get(face, str(face)) for face in run.rolls.thrown]
        entered = with_key(entered, "rolls", rolls, ["title", "given", "rolls"])
        if not rolls:
            del entered["rolls"]
    if refusal and fold(located["refused"].text) not in fold(refusal):
        entered["refused"] = refusal
    own = failed.evaluator.graph.catalog.spellings.get(failed.formula.game, {})
    for key, value in (("result", run.value), ("offers", run.notes.offers)):
        if key in entered:
            entered[key] = _expected(located[key], value, own)
    if "warns" in entered:
        entered["warns"] = _warnings(located["warns"], [*run.notes.warnings])
    titles = {python_name(step.name): step.title for step in failed.formula.steps}
    return Reworked(entered, "; ".join(_differences("", located.value, entered, titles)))


def _faces(earlier: Example, dice: list[tuple[int, int]]) -> dict[int, int]:
    """By their places among `dice`. One more or less in the middle leaves the others theirs."""
    same = len([*takewhile(bool, map(eq, earlier.dice, dice))])
    later = enumerate(planned([*earlier.dice[same:]], dice[same:]), same)
    moved = {place: earlier.rolls[same + old] for place, (old, _) in later if old is not None}
    return dict(enumerate(earlier.rolls[:same])) | moved


def _warnings(located: LocatedValue, given: list[str]) -> Any:
    typed = [item.text for item in located.items()]
    kept = [text for text in typed if any(fold(text) in fold(one) for one in given)]
    new = [one for one in given if not any(fold(text) in fold(one) for text in kept)]
    return located.value if kept == typed and not new else kept + new


def _expected(located: LocatedValue, value: Any, own: Mapping[str, Dice | None]) -> Any:
    """Of a record, only the fields that the example names. What still holds stays as typed."""
    parts = vars(value) if isinstance(value, Record) else value
    if isinstance(parts, Mapping) and not isinstance(parts, Table):
        names = located.value if isinstance(located.value, dict) else parts
        keys = {name: name if name in parts else python_name(name) for name in names}
        return {n: _expected(located[n], parts[k], own) for n, k in keys.items() if k in parts}
    if isinstance(value, tuple):
        # A further item is spelled like the last.
        items = located.items() or [located[""]]
        return [_expected(items[min(n, len(items) - 1)], v, own) for n, v in enumerate(value)]
    return located.value if is_expected(located, value, own) else _spelled(value, located.text)


def _spelled(value: Any, like: str) -> str:
    match value:
        case bool():
            return yes_or_no(value, like)
        case int() | Fraction():
            text = str(value) if "/" in like else exact_text(value)
            if typed_language().has_decimal_comma and "." not in like:
                text = text.replace(".", ",")
            return f"+{text}" if like.startswith("+") and value >= 0 else text
        case Row():
            return value.id if like == slug(like) else str(value)
        case Rule():
            return value.source
        case Table():
            return Key(value.key).name
    return "none" if value is None else "unknown" if value is UNKNOWN else str(value)


def _differences(name: str, old: Any, new: Any, titles: Mapping[str, str]) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            title = titles.get(python_name(key)) if name == "Result" else None
            within = f"{name}, " if name not in ("", "Result") else ""
            title = within + (title or title_of(key))
            yield from _differences(title, old.get(key), new.get(key), titles)
    elif old != new:
        yield f"{name} {_in_words(old)} to {_in_words(new)}"


def _in_words(entered: Any) -> str:
    if isinstance(entered, dict):
        entered = [f"{title_of(key)} {_in_words(part)}" for key, part in entered.items()]
    if entered and isinstance(entered, list):
        return f"({', '.join(map(_in_words, entered))})"
    return str(entered or "none")
