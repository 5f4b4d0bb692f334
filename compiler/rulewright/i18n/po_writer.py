"""Writes PO files that gettext's own tools accept without a warning."""

import io

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po


def new_catalog(tag: str, comment: str, project: str, version: str) -> Catalog:
    """Its header has none of Babel's placeholders, of which `msgfmt -c` warns."""
    catalog = Catalog(
        Locale.parse(tag, sep="-"),
        header_comment=comment,
        project=project,
        version=version,
        fuzzy=False,
    )
    catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = "none"
    catalog.revision_date = catalog.creation_date
    return catalog


def written(catalog: Catalog, *, sort: bool = False) -> bytes:
    catalog.charset = "utf-8"
    for message in catalog:
        # Babel takes "5% of" for a format, and msgfmt would then refuse its translation.
        message.flags.discard("python-format")
    out = io.BytesIO()
    write_po(out, catalog, width=100, include_previous=True, sort_output=sort)
    return out.getvalue().rstrip(b"\n") + b"\n"
