"""A game's rulings, each under the number that marks what it is about."""

from collections.abc import Iterator
from itertools import groupby

from rulewright.emit.print.flow import Room, heading, text_pieces
from rulewright.emit.print.markdown import inline, paragraph
from rulewright.emit.print.pieces import Unit
from rulewright.emit.print.text import (
    Places,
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
_MOST_NAMED = 3


def ruling_units(places: Places, room: Room) -> Iterator[Unit]:
    room, places.source = room._replace(size=8.5), f"tables/{places.game.name}/rulings.yaml"
    for number, ruling in enumerate(places.game.rulings, 1):
        title: Text = [styled(f"{ruling_mark(number)} ", faint=True), ruling.title]
        pieces = heading(title, 4, room, ruling_label(number))
        if about := restyled(joined(_about(ruling, places), "; "), italic=True, faint=True):
            pieces += text_pieces(paragraph(about, size=8), room, 5, keep=True)
        said = [
            # Translators: what the source of the rules says.
            (pgettext("ruling", "Printed"), ruling.printed),
            (gettext("Ruling"), ruling.ruling),
            (gettext("Reason"), ruling.reason),
        ]
        for name, prose in said:
            if prose:
                words = [run_in_heading(name), *inline(prose, places)]
                pieces += text_pieces(paragraph(words), room, 5.2)
        yield Unit(pieces, whole="mostly")


def _about(ruling: Ruling, places: Places) -> Iterator[Text]:
    for whole, run in groupby(ruling.about, lambda t: Target(t.kind, t.game, t.name)):
        targets = [whole] if len(every := list(run)) > _MOST_NAMED else every
        named = ([places.link(describe(places.book, target), target)] for target in targets)
        yield [*joined(named, "; "), *places.cite(label(whole))]
