"""What the pages need to know of the whole rulebook, worked out once."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup, escape

from rulewright.emit import Download
from rulewright.emit.site.addresses import Address, Links, address, anchor
from rulewright.emit.site.cells import WrittenCells
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.keys import Target
from rulewright.views.references import Cited, backlinks, rulings_about, with_inherited


class Facts:
    def __init__(self, book: Rulebook, downloads: Sequence[Download]) -> None:
        self.book = book
        self.downloads = downloads
        self.backlinks = backlinks(book)
        # By the key of the table or formula, then by the place within it.
        self.rulings: dict[str, dict[Target, list[Cited]]] = {}
        for target, cited in with_inherited(book, rulings_about(book)).items():
            self.rulings.setdefault(target.page, {})[target] = cited
        self.written = WrittenCells(book)
        # The pages that a supplement shares with a base, each with that base's.
        self.homes = {
            address(own): address(home)
            for game in book.games.values()
            for own, home in (game.inheritance.homes.items() if game.inheritance else ())
        }

    def links(self, here: Address) -> Links:
        return Links(here, self.homes)

    def rulings_on(self, target: Target) -> list[Cited]:
        return self.rulings.get(target.page, {}).get(target, [])


def ruling_href(links: Links, cited: Cited) -> str:
    return links.within((cited.game, "rulings")) + anchor(cited.ruling.id)


def ruling_marks(links: Links, rulings: Iterable[Cited]) -> Markup:
    """The style sheet draws each mark's number, so that a cell's text stays its value alone."""
    return Markup(
        "".join(
            f'<a class="rw-ruling" href="{ruling_href(links, cited)}" data-mark="{cited.number}" '
            f'aria-label="{escape(_mark_label(cited))}"></a>'
            for cited in rulings
        )
    )


def _mark_label(cited: Cited) -> str:
    return gettext("Ruling {number}: {title}", number=cited.number, title=cited.ruling.title)
