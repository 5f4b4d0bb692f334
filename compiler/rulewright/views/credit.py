"""A game's version, licence and credit. A credit is plain text, but for links as in Markdown."""

import re
from collections.abc import Callable, Iterator
from html import escape

from rulewright.i18n import gettext
from rulewright.model.book import Game, Rulebook
from rulewright.model.markdown import escape_readably, substitute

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


def notices(book: Rulebook, game: Game) -> list[tuple[str, Game]]:
    """The games whose credit and licence go with this one, each after a line with its version.

    A supplement holds the rules of the games that it extends, so their terms hold for it too.
    """
    return [
        (gettext("Version {version}", version=game.version), game),
        *(
            (
                gettext(
                    "It extends {game}, version {version}.", game=base.title, version=base.version
                ),
                base,
            )
            for base in (book.games[name] for name in game.bases)
        ),
    ]


def licence_file(book: Rulebook, game: Game) -> str:
    """All of `notices` as Markdown. It is empty if none of those games has a licence."""
    parts, some = [f"# {escape_readably(game.title)}"], notices(book, game)
    for line, one in some:
        parts += map(escape_readably, (line, credit_text(one.credit)))
        if one.licence:
            parts.append(substitute(one.licence, lambda link: escape_readably(link.label)))
    return "\n\n".join(filter(None, parts)) + "\n" if any(one.licence for _, one in some) else ""
