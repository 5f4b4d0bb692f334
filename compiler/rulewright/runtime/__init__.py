"""Dice, tables and formulas at run time.

This package uses the standard library alone and is copied into every generated package. Looking up
a row must stay cheap, so its modules leave `typing` to the type checker and import `fractions`
and `re` only when a cell needs them.
"""

# The names that a generated package exports beside its games, by runtime module.
EXPORTS = {
    "copies": "replace",
    "descriptions": "Column FormulaInfo GameInfo TableInfo describe",
    "dice": "Dice",
    "errors": "InputError LimitError NotApplicableError RefusedError RuleError UnknownError",
    "explain": "Explanation explain",
    "generated": "Generated",
    "odds": "Odds RecordOdds StepOdds odds",
    "rule_cells": "Rule",
    "search": "search",
    "serialise": "to_json",
    "tables": "LookupTable RollTable Row Table",
    "texts": "text",
    "throws": "Rolled",
    "values": "UNKNOWN Grid Measure Range Record Unknown",
}
