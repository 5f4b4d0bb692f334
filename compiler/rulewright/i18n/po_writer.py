"""Writes PO files that gettext's own tools accept without a warning."""

import io
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po


class ExtendedCatalog(Catalog):
    """With the headers that start with `X-`, which are editors' settings. Babel drops those."""

    extensions: Mapping[str, str] = MappingProxyType({})

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        *usual, last = self._get_mime_headers()
        return [*usual, *self.extensions.items(), last]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def new_catalog(tag: str, comment: str, project: str, version: str) -> ExtendedCatalog:
    """Its header has none of Babel's placeholders, of which `msgfmt -c` warns."""
    catalog = ExtendedCatalog(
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
