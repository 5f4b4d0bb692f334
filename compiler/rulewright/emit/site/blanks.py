"""Links to the blank PDFs of a sheet's variants, folded away since there may be many."""

from collections.abc import Iterable

from markupsafe import Markup

from rulewright.emit import Download
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.markup import render
from rulewright.model.sheets import Sheet


def variant_links(downloads: Iterable[Download], sheet: Sheet, links: Links) -> Markup:
    """Empty if the sheet has no variants."""
    variants: dict[str, list[Download]] = {}
    for download in downloads:
        if download.variant and (download.game, download.sheet) == (sheet.game, sheet.name):
            variants.setdefault(download.path.partition("/")[2], []).append(download)
    if not variants:
        return Markup()
    return render("variant_links", variants=list(variants.values()), links=links, title=sheet.title)
