"""Reads `dice` in game.yaml: the notations by which a game means something of its own."""

from rulewright.columns.parsers import parse_dice
from rulewright.problems import AlreadyReportedError, BadValueError
from rulewright.read.document import LocatedValue
from rulewright.resolve.columns import read_option
from rulewright.runtime.dice import Dice


def read_spellings(located: LocatedValue) -> dict[str, Dice | None]:
    """By each notation, normalised: the dice that it means, or None for no button."""
    spellings = {}
    for written, meant in located.entries():
        try:
            spellings[parse_dice(written).notation] = read_option(meant, _meaning)
        except AlreadyReportedError:
            continue
        except BadValueError as error:
            meant.report_key(error.code, error.message, error.hint)
    return spellings


def _meaning(entered: str) -> Dice | None:
    return None if entered.lower() in ("off", "false", "no") else parse_dice(entered)
