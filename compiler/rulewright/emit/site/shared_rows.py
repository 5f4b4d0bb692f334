"""Leaves the rows that a base's page has out of a supplement's page of a long table.

web/tables/shared_rows.ts puts them back. A row is left out only if what that script makes of the
base's row is, to the letter, what the page had.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from itertools import islice

from rulewright.emit.site.addresses import Address, Links
from rulewright.i18n import gettext
from rulewright.model.book import Game
from rulewright.payloads.tables import SharedRows

# A page that would lose fewer characters than this stays whole, and needs no second request.
_LEAST_SAVED = 20_000
# A table within a cell has a line break before each `</tr>`.
_ROW = re.compile(r'(<tr (?:data-)?id="([^"]*)"(?:.*+\n)+?(?<=</t[dh]></tr>\n))')
_ENTRY = re.compile(r'(<section class="rw-entry[^"]*" id="([^"]*)"(?:.*+\n)+?(?<=</section>\n))')
_HEADING = re.compile(r'<th scope="col" data-name="([^"]*)"')
_END = "</tr>\n"
_CELL = re.compile(r"(?=<t[dh][ >])")
_START = re.compile(r'''(data-start='{"game":)"[^"]*"''')
# A link from one of a game's tables to another page of that game.
_SIBLING = re.compile(r'href="\.\./([^./"][^/"]*)/')


def without_shared_rows(body: str, links: Links, there: Address, theirs: str, base: Game) -> str:
    """`theirs` is the whole body of the base's page at `there`."""
    if len(body) < _LEAST_SAVED:
        return body
    ours, their_columns = _HEADING.findall(body), _HEADING.findall(theirs)
    if [name for name in ours if name in their_columns] != their_columns:
        return body
    game = links.here[0]
    # By name, the pages for which the supplement's links lead elsewhere than to its own folder.
    moved = {
        name: links.page((base.name, name)) if name == "rulings" else links.page((game, name))
        for name in dict.fromkeys(_SIBLING.findall(theirs))
    }
    moved = {name: href for name, href in moved.items() if href != f"../{name}/"}
    moved |= {n: links.page((base.name, n)) for n in base.chapters if f'"../{n}/' in theirs}
    for name, href in moved.items():
        theirs = theirs.replace(f'href="../{name}/', f'href="{href}')
    theirs = _START.sub(lambda m: f"{m[1]}{json.dumps(game)}", theirs)
    added = [place for place, name in enumerate(ours) if name not in their_columns]
    cells = _usual_cells(body, added)
    thin = _without(_ROW, body, theirs, "tr", partial(_with_cells, cells, len(ours)))
    thin = _without(_ENTRY, thin, theirs, "div", lambda entry: entry)
    if len(body) - len(thin) < _LEAST_SAVED:
        return body
    shared = SharedRows(href=links.page(there), game=game, moved=moved, places=list(cells))
    words = gettext("The other rows are as in {game}.", game=base.title)
    note = (
        f'<p class="rw-rest" data-shared="{escape(json.dumps(shared))}">'
        f'<a href="{shared["href"]}">{escape(words)}</a>'
        f"<template>{''.join(cells.values())}</template></p>"
    )
    return thin.replace("</figure>", f"{note}</figure>", 1)


def _usual_cells(body: str, places: list[int]) -> dict[int, str]:
    """What most of the first rows have in each of these columns."""
    rows = (found[1].removesuffix(_END) for found in islice(_ROW.finditer(body), 25))
    first = [_CELL.split(row)[1:] for row in rows]
    cells = ((n, Counter(row[n] for row in first if row[n:])) for n in places)
    return {place: counts.most_common(1)[0][0] for place, counts in cells if counts}


def _with_cells(cells: Mapping[int, str], width: int, row: str) -> str:
    """Most often only a last cell is added, and the row need not be taken apart."""
    start = row.removesuffix(_END)
    parts = [start] if cells.keys() <= {width - 1} else _CELL.split(start)
    for place, cell in cells.items():
        parts.insert(place + 1, cell)
    return "".join(parts) + _END


def _without(
    pattern: re.Pattern[str], body: str, theirs: str, tag: str, adapted: Callable[[str], str]
) -> str:
    """Each run of the base's parts gives way to an element with its first id and its length."""
    known = {key: (place, html) for place, (html, key) in enumerate(pattern.findall(theirs))}
    head, *rest = pattern.split(body) if known else [body]
    made, run, last = [head], list[str](), -1
    for html, key, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        place, their_html = known.get(key, (-1, ""))
        is_shared = bool(their_html) and adapted(their_html) == html
        if run and not (is_shared and place == last + 1):
            made.append(_stand_in(tag, run))
        if is_shared:
            last = place
            run.append(key)
        else:
            made.append(html)
        if after and run:
            made.append(_stand_in(tag, run))
        made.append(after)
    return "".join(made)


def _stand_in(tag: str, run: list[str]) -> str:
    """It empties the run."""
    html = f'<{tag} hidden data-first="{run[0]}" data-count="{len(run)}"></{tag}>\n'
    run.clear()
    return html
