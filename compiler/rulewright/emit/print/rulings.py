"""A game's rulings, each under the number that marks what it is about."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulewright.emit.print.boxes import Box, KeepGroup
from rulewright.emit.print.flow import TextArea, heading, text_boxes
from rulewright.emit.print.markdown import inline, paragraph
from rulewright.emit.print.text import (
    PrintContext,
    Text,
    joined,
    label,
    restyled,
    ruling_label,
    ruling_mark,
    run_in_heading,
    styled,
)
from rulewright.i18n import gettext, pgettext
from rulewright.model.book import Ruling
from rulewright.model.keys import Target
from rulewright.views.references import describe

# A ruling about more places in one table than this names only the table, whose marks say the rest.
_MAX_NAMED = 3


class RulingPlaces:
    """Where the book has what a ruling is about, besides its tables."""

    def __init__(self) -> None:
        self.formulas: set[Target] = set()
        # By a ruling's anchor: the title of each chapter that links to it, and an anchor there.
        self.chapters: dict[str, dict[str, str]] = {}

    def add_chapter(self, title: str, boxes: Iterable[Box]) -> None:
        for box in (box for box in boxes if box.block.get("in_chapter")):
            marks = (run for run in box.block["text"] if isinstance(run, dict) and "mark" in run)
            for anchor in (mark["to"] for mark in marks if "to" in mark):
                chapters = self.chapters.setdefault(anchor, {})
                box.labels += (chapters.setdefault(title, f"{anchor}/{len(chapters)}"),)


def ruling_groups(
    context: PrintContext, area: TextArea, places: RulingPlaces
) -> Iterator[KeepGroup]:
    area, context.source = area._replace(size=8.5), f"tables/{context.game.name}/rulings.yaml"
    for number, ruling in enumerate(context.game.rulings, 1):
        title: Text = [styled(f"{ruling_mark(number)} ", faint=True), ruling.title]
        boxes = heading(title, 4, area, ruling_label(number))
        chapters = places.chapters.get(ruling_label(number), {}).items()
        cited = ([styled(name, to=anchor), *context.cite(anchor)] for name, anchor in chapters)
        subjects = [*cited, *_about(ruling, context, places.formulas)]
        if about := restyled(joined(subjects, "; "), italic=True, faint=True):
            boxes += text_boxes(paragraph(about, size=8), area, 5, keep_with_next=True)
        parts = [
            # Translators: what the source of the rules says.
            (pgettext("ruling", "Printed"), ruling.printed),
            (gettext("Ruling"), ruling.ruling),
            (gettext("Reason"), ruling.reason),
        ]
        for name, prose in parts:
            if prose:
                words = [run_in_heading(name), *inline(prose, context)]
                boxes += text_boxes(paragraph(words), area, 5.2)
        yield KeepGroup(boxes, keep_together="mostly")


def _about(ruling: Ruling, context: PrintContext, formulas: set[Target]) -> Iterator[Text]:
    """A formula that the book lacks is not named."""
    printed = [t for t in ruling.about if t.kind != "formula" or t in formulas]
    for whole, run in groupby(printed, lambda t: Target(t.kind, t.game, t.name)):
        targets = [whole] if len(every := list(run)) > _MAX_NAMED else every
        named = ([context.link(describe(context.book, target), target)] for target in targets)
        yield [*joined(named, "; "), *context.cite(label(whole))]
