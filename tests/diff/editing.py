"""Makes two versions of a game and compares them, with no git in between."""

from tests.projects import write_files

from rulewright.compare.games import compare
from rulewright.compare.pairs import Matching
from rulewright.diff.removed_names import removed_names
from rulewright.diff.render import as_text
from rulewright.load import load


def matched(folder, old, new):
    books = [load(write_files(folder / side, f)).book for side, f in (("a", old), ("b", new))]
    return Matching(*books)


def lines_of(matching):
    """The report's lines of changes, without its headings."""
    lines = as_text(compare(matching), "v1").splitlines()
    return [line.strip() for line in lines if ": " in line]


def edited(folder, game, *texts):
    """Replace each old text with the new one after it, everywhere. Gives lines and warnings."""
    files = dict(game)
    for old, new in zip(texts[::2], texts[1::2], strict=True):
        assert any(old in name or old in text for name, text in files.items())
        files = {name.replace(old, new): text.replace(old, new) for name, text in files.items()}
    matching = matched(folder, game, files)
    return lines_of(matching), list(removed_names(matching))
