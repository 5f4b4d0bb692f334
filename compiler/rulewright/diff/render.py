"""The changes as text for a terminal, or as Markdown for release notes."""

import re
from collections.abc import Iterator

from rulewright.compare.changes import Change, GameChanges
from rulewright.i18n import gettext
from rulewright.model.markdown import escape
from rulewright.problems.report import printable

# Only what some dialect takes for markup is escaped, so that the source stays easy to read.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#${}^]|==|\+\+")


def as_text(games: list[GameChanges], revision: str) -> str:
    def lines() -> Iterator[str]:
        for game in games:
            yield from ("", _line(game.title))
            for title, changes in game.sections:
                if title:
                    yield f"  {_line(title)}"
                indent = "    " if title else "  "
                yield from (f"{indent}{_line(f'{c.subject}: {details(c)}')}" for c in changes)

    return "\n".join([_line(_headline(games, revision)), *lines()])


def as_markdown(games: list[GameChanges], revision: str) -> str:
    blocks = [f"{'# ' if games else ''}{_escaped(_headline(games, revision))}"]
    for game in games:
        blocks.append(f"## {_escaped(game.title)}")
        for title, changes in game.sections:
            if title:
                blocks.append(f"### {_escaped(title)}")
            items = (f"- **{_escaped(c.subject)}**: {_escaped(details(c))}" for c in changes)
            blocks.append("\n".join(items))
    return "\n\n".join(blocks)


def _headline(games: list[GameChanges], revision: str) -> str:
    if games:
        # Translators: the heading of a list of errata. The version is such as "Chess 1.2".
        return gettext("Changes since {version}", version=revision)
    return gettext("No changes to the rules since {version}.", version=revision)


def details(change: Change) -> str:
    between = "; " if any(", " in detail for detail in change.details) else ", "
    return between.join(change.details)


def _line(text: str) -> str:
    line = " ".join(text.split())
    return line if line.isprintable() else printable(line)


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda match: escape(match[0]), _line(text))
