"""Phrases: Markdown with holes, as a book would print it and as the runtime fills it in."""

import re
from collections.abc import Callable, Iterator

from rulewright.model.columns import Names
from rulewright.model.comments import for_readers
from rulewright.model.markdown import escape, plain_text
from rulewright.model.prose import Hole, Link, Part, Prose
from rulewright.problems import BadValueError
from rulewright.problems.codes import Code

_BRACES = re.compile(r"""\{\{|\}\}|\{((?:[^{}"]|"[^"]*+")*+)\}|\{""")
# Characters for private use, which stand around a hole's number while the Markdown is read.
_MARKED = re.compile("\ue000([0-9]+)\ue001")


def holes_in(source: str, named: Callable[[str], Hole]) -> Iterator[Hole]:
    """`named` says what the text between two braces stands for."""
    for found in _BRACES.finditer(source):
        try:
            if found[0] in ("{{", "}}"):
                hole = Hole(found[0][0], found[0][0])
            elif found[1] and found[1].strip():
                hole = named(found[1].strip())
            else:
                message = "this hole is empty" if found[1] is not None else "this { is never closed"
                raise BadValueError(Code.BAD_HOLE, message, "For a brace itself, write {{.")
        except BadValueError as error:
            error.offset = found.start()
            raise
        yield hole._replace(start=found.start(), end=found.end())


def parse_phrase(
    source: str, game: str, names: Names, named: Callable[[str], Hole] | None = None
) -> Prose:
    """`named` says what a hole stands for, if not what it does anywhere in the game."""

    def resolve(text: str) -> Prose:
        holes = tuple(holes_in(text, named or (lambda entered: names.hole(game, entered))))
        return names.prose(game, text)._replace(holes=holes)

    return for_readers(resolve, source)


def _filled(prose: Prose, words: Callable[[int, Hole], str], *, linked: bool) -> Prose:
    """The Markdown with `words` in place of each hole."""
    source, done, links = "", 0, []
    spans: list[tuple[int, Hole | Link]] = [*enumerate(prose.holes), *enumerate(prose.links)]
    for number, span in sorted(spans, key=lambda pair: pair[1].start):
        if span.start < done:
            continue
        source += prose.source[done : span.start]
        start, done = len(source), span.end
        if isinstance(span, Link):
            source += prose.source[span.start : span.end]
            links.append(span._replace(start=start, end=len(source)))
        else:
            source += words(number, span)
            if linked and span.target:
                links.append(Link(start, len(source), span.target, span.label, False, cited=True))
    return Prose(source + prose.source[done:], tuple(links), prose.folder)


def as_printed(prose: Prose) -> Prose:
    """Each hole is named, and leads to the table that fills it."""
    return _filled(prose, lambda _, hole: escape(hole.label), linked=True)


def parts_of(prose: Prose) -> list[Part]:
    """Its words without their markup, and between them what the runtime does for each hole."""
    marked = _filled(prose, lambda number, _: f"\ue000{number}\ue001", linked=False)
    holes = {str(number): hole.part for number, hole in enumerate(prose.holes)}
    pieces = enumerate(_MARKED.split(plain_text(marked)))
    return [holes.get(piece, "") if place % 2 else piece for place, piece in pieces if piece]
