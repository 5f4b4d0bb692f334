"""A game's rulings, each under the number that marks what it is about."""

from collections.abc import Iterator
from itertools import groupby

from rulewright.emit.print.boxes import KeepGroup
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


def ruling_groups(context: PrintContext, area: TextArea) -> Iterator[KeepGroup]:
    area, context.source = area._replace(size=8.5), f"tables/{context.game.name}/rulings.yaml"
    for number, ruling in enumerate(context.game.rulings, 1):
        title: Text = [styled(f"{ruling_mark(number)} ", faint=True), ruling.title]
        boxes = heading(title, 4, area, ruling_label(number))
        if about := restyled(joined(_about(ruling, context), "; "), italic=True, faint=True):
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


def _about(ruling: Ruling, context: PrintContext) -> Iterator[Text]:
    for whole, run in groupby(ruling.about, lambda t: Target(t.kind, t.game, t.name)):
        targets = [whole] if len(every := list(run)) > _MAX_NAMED else every
        named = ([context.link(describe(context.book, target), target)] for target in targets)
        yield [*joined(named, "; "), *context.cite(label(whole))]
