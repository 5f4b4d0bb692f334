"""A game's credit: plain text, in which a link may be written as in Markdown."""

import re
from collections.abc import Callable, Iterator
from html import escape

_ADDRESS = r"(?:https?://|mailto:)(?:[^\s()<>]|\([^\s()<>]*+\))++"
_LINK = re.compile(rf"\[([^\[\]]++)\]\(({_ADDRESS})\)|<({_ADDRESS})>", re.IGNORECASE)


def credit_parts(credit: str) -> Iterator[tuple[str, str]]:
    """Each stretch of words, with the address that it leads to, if any."""
    done = 0
    for link in _LINK.finditer(credit):
        yield credit[done : link.start()], ""
        yield link[1] or link[3], link[2] or link[3]
        done = link.end()
    yield credit[done:], ""


def address_after(words: str, address: str) -> str:
    """What follows a link where it cannot be clicked. Nothing if its words are its address."""

    def bare(text: str) -> str:
        return re.sub("^(?:https?://|mailto:)", "", text.strip().lower()).rstrip("/")

    said = not address or bare(words) == bare(address)
    return "" if said else f" ({address.removeprefix('mailto:')})"


def credit_text(credit: str) -> str:
    return "".join(words + address_after(words, to) for words, to in credit_parts(credit))


def credit_html(credit: str, escaped: Callable[[str], str] = escape) -> str:
    return "".join(
        f'<a href="{escape(to)}">{escaped(words)}</a>' if to else escaped(words)
        for words, to in credit_parts(credit)
    )
