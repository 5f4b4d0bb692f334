"""Changes as values, and the wording that they share."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from rulewright.i18n import gettext, is_english, ngettext, pgettext
from rulewright.i18n.lists import format_list
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose

_WORDS_AROUND = 3
_SHORT = 60
_LONGEST = 400
# Finding each stretch takes more than linear time, so a longer text is quoted as one.
_MOST_WORDS = 2_000


class Change(NamedTuple):
    """`Light chain gun` and [`damage 10+1d10 to 10+2d10`, `average 15.5 to 21`]."""

    subject: str
    details: list[str]


class ChangeGroup(NamedTuple):
    """The changes to one table, or to a game's formulas, rulings or chapters."""

    title: str
    changes: list[Change]


class GameChanges(NamedTuple):
    title: str
    sections: list[ChangeGroup]


def label(title: str) -> str:
    """A heading as it reads within a sentence: `Hard points`, but not `XP`, loses its capital."""
    return title[:1].lower() + title[1:] if title[1:2].islower() and is_english() else title


def in_quotes(text: str) -> str:
    line = " ".join(text.split())
    if len(line) > _LONGEST:
        line = f"{line[: _LONGEST - 1]}…"
    return gettext("“{text}”", text=line)


def from_to(old: object, new: object) -> str:
    # Translators: a value before and after a change, as in "damage d6 to d8".
    return gettext("{old} to {new}", old=old, new=new)


def added(name: str) -> str:
    return gettext("{name} added", name=name)


def removed(name: str) -> str:
    return gettext("{name} removed", name=name)


def reworded(old: str, new: str) -> str:
    """`“old” to “new”`. Of long texts, only the parts that differ and a few words around each."""
    if max(len(old), len(new)) <= _SHORT:
        return from_to(in_quotes(old), in_quotes(new))
    before, after = old.split(), new.split()
    return pgettext("between changes", ", and ").join(
        from_to(_excerpt(before, start, end), _excerpt(after, new_start, new_end))
        for start, end, new_start, new_end in _differing_spans(before, after)
    )


def _differing_spans(old: list[str], new: list[str]) -> list[tuple[int, int, int, int]]:
    """Where each differing stretch starts and ends, in the old words and in the new."""
    skip = max(_shared(old, new) - _WORDS_AROUND, 0)
    tail = max(_shared(old[skip:][::-1], new[skip:][::-1]) - _WORDS_AROUND, 0)
    old, new = old[skip : len(old) - tail], new[skip : len(new) - tail]
    spans = [(0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= _MOST_WORDS:
        groups = SequenceMatcher(None, old, new).get_grouped_opcodes(_WORDS_AROUND)
        spans = [(g[0][1], g[-1][2], g[0][3], g[-1][4]) for g in groups] or spans
    return [(a + skip, b + skip, c + skip, d + skip) for a, b, c, d in spans]


def _shared(old: list[str], new: list[str]) -> int:
    unequal = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(unequal, min(len(old), len(new)))


def _excerpt(words: list[str], start: int, end: int) -> str:
    before = ["…"] if start > 0 else []
    after = ["…"] if end < len(words) else []
    return in_quotes(" ".join([*before, *words[start:end], *after]))


def listed(items: Iterable[object], most: int = 8, last: Literal["and", "or"] = "and") -> str:
    """`a, b and c`, cut short after `most` items."""
    words = [str(item) for item in items]
    if (left := len(words) - most) > 0:
        return f"{', '.join(words[:most])} {ngettext('and {count} more', 'and {count} more', left)}"
    return format_list(words, last)


def text_change(name: str, old: str, new: str) -> Iterator[str]:
    if old.split() == new.split():
        return
    if old and new:
        yield f"{name} {reworded(old, new)}"
    else:
        yield (
            gettext("{name} added: {text}", name=name, text=in_quotes(new))
            if new
            else removed(name)
        )


def prose_change(name: str, old: Prose | None, new: Prose | None) -> Iterator[str]:
    """For passages known to differ. Where only markup or a link does, the source shows it."""
    texts = [plain_text(prose) if prose else "" for prose in (old, new)]
    if texts[0] == texts[1]:
        texts = [prose.source if prose else "" for prose in (old, new)]
    yield next(
        text_change(name, *texts), gettext("{name} changed in its links or layout", name=name)
    )
