"""The rules as they were in a pack."""

from pathlib import Path

from rulewright.analysis import Analysis, analyse
from rulewright.diff.revision import broken
from rulewright.model.book import Game
from rulewright.problems import Position, Problem, ProblemsError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.pack import PackFiles, read_pack
from rulewright.read.sources import Sources
from rulewright.views.dependencies import games_used


def load_release(path: Path, today: Analysis) -> tuple[Analysis, Game]:
    """A book of the pack's game, with the games that it uses as they are today; and that game."""
    pack = read_pack(path, str(path))
    if pack.game not in today.book.games:
        message = f"this is a pack of {quoted(pack.game)}, which this project does not have"
        hint = f"Its games are {listed(today.book.games)}."
        raise ProblemsError([Problem(Position(str(path), 0), Code.BAD_PACK, message, hint)])
    old = analyse(_sources(pack, today), seek_pictures=False, audience=today.book.audience)
    if not old.is_valid:
        raise ProblemsError(broken(old.problems, str(path), "It may need a game as that was then."))
    return old, old.book.games[pack.game]


def _sources(pack: PackFiles, today: Analysis) -> Sources:
    used: set[str] = set()
    waiting = list(pack.uses)
    while waiting:
        if (name := waiting.pop()) in today.book.games and name not in (*used, pack.game):
            used.add(name)
            waiting += games_used(today.book.games[name])
    now = today.files.sources
    folders = tuple(f"{top}/{name}/" for name in used for top in ("tables", "docs"))
    texts = {file: text for file, text in now.texts.items() if file.startswith(folders)}
    texts |= {f: t for f, t in pack.texts.items() if f.startswith(("tables/", "docs/"))}
    packs = [other for other in now.packs if other.game in used]
    pictures = {*now.attachments, *pack.pictures}.difference(*(other.pictures for other in packs))
    return Sources(texts, tuple(sorted(pictures))).with_packs(packs)
