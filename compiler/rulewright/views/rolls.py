"""The columns and words that tell a reader how a table is rolled, on a page or on paper."""

from fractions import Fraction

from rulewright.columns.phrases import as_printed
from rulewright.i18n import gettext, labelled, pgettext
from rulewright.model.rolls import Roll
from rulewright.model.runs import Passage, TextRun, Words
from rulewright.model.tables import GameTable
from rulewright.runtime.values import Range
from rulewright.views.odds import row_chances


def titled(table: GameTable, roll: Roll, word: str) -> str:
    """The word, with the roll's column where the table has several."""
    return labelled(word, table.columns[roll.column].title) if table.rolls[1:] else word


def totals_columns(table: GameTable) -> list[tuple[str, Roll, dict[str, str]]]:
    """For each roll whose ranges are not typed: a title, and by row id what to roll for the row."""
    return [
        (
            titled(table, roll, pgettext("column", "Roll")),
            roll,
            {row: str(Range(*ends)) for row, ends in roll.spans.items()},
        )
        for roll in table.rolls
        if roll.weights and roll.dice.maximum > 1
    ]


def chance_columns(table: GameTable) -> list[tuple[str, dict[str, Fraction]]]:
    """There is none where every row is as likely: the die says that."""
    rolls = (roll for roll in table.rolls if roll.column)
    return [(titled(table, roll, gettext("Chance")), row_chances(table, roll)) for roll in rolls]


def how_to_roll(table: GameTable) -> list[TextRun]:
    """Nothing unless the columns are rolled apart."""
    if not table.rolled_apart:
        return []
    short = (
        gettext("In {column}, roll again on an empty cell.", column=table.columns[name].title)
        for name in table.short_columns
    )
    words = " ".join((gettext("Roll {dice} for each column.", dice=table.dice), *short))
    if not table.template:
        return [Words(words)]
    holes = tuple(
        hole._replace(target=None, label=f"[{hole.label}]" if hole.target else hole.label)
        for hole in table.template.holes
    )
    # Translators: a pattern follows, such as "The [Colour] [Animal]".
    lead = gettext("Read them as:")
    return [Words(f"{words} {lead} "), Passage(as_printed(table.template._replace(holes=holes)))]
