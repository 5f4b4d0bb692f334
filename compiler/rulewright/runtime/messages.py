"""Every error of a rule, by its code: the name of its class, and its words in English.

The scripts' table is generated from `MESSAGES`. `{where}` is always the path of an input or a cell,
for which a form puts the field's label.
"""


def N_(message: str) -> str:
    """Marks a message for the catalogue. The site translates it; a package stays in English."""
    return message


_INPUT, _LIMIT, _LOOKUP, _RULE = "InputError", "LimitError", "LookupError", "RuleError"

MESSAGES = {
    # Inputs and cells.
    "invalid": (_INPUT, N_("{where}: {reason}")),
    "missing": (_INPUT, N_("{where} is missing")),
    "unexpected": (_INPUT, N_("{where} is not one of {names}")),
    "not_text": (_INPUT, N_("{where} must be text, not {value}")),
    "not_number": (_INPUT, N_("{where} must be a number, not {value}")),
    "not_integer": (_INPUT, N_("{where} must be a whole number, not {value}")),
    "below_minimum": (_INPUT, N_("{where} must be at least {minimum}, not {value}")),
    "above_maximum": (_INPUT, N_("{where} must be at most {maximum}, not {value}")),
    "not_boolean": (_INPUT, N_("{where} must be true or false, not {value}")),
    "not_choice": (_INPUT, N_("{where} must be one of {choices}, not {value}")),
    "not_range": (_INPUT, N_("{where} must be a range, not {value}")),
    "not_list": (_INPUT, N_("{where} must be a list, not {value}")),
    "not_record": (_INPUT, N_("{where} must be a mapping of {fields}, not {value}")),
    "not_grid": (
        _INPUT,
        N_("{where} must be a mapping with a key for each row of {table}, not {value}"),
    ),
    "not_row": (_INPUT, N_("{where} must be a row of {table}, not {value}")),
    "unknown_row": (_INPUT, N_("{where}: {table} has no row {name}")),
    "not_roll_table": (_INPUT, N_("{where} must be a roll table, not {value}")),
    "not_result": (_INPUT, N_("{where} must be the result of {formula}, not {value}")),
    "unknown": ("UnknownError", N_("{where} is unknown: the source does not give it")),
    # Formulas.
    "not_applicable": (
        "NotApplicableError",
        N_("{name} does not apply here, but the rule needs it"),
    ),
    # The author's own words.
    "refused": ("RefusedError", "{reason}"),
    "division_by_zero": (_RULE, N_("this rule divides by zero")),
    "zero_step": (_RULE, N_("range cannot step by 0")),
    "no_minimum": (_RULE, N_("an empty list has no minimum")),
    "no_maximum": (_RULE, N_("an empty list has no maximum")),
    "no_mean": (_RULE, N_("an empty list has no mean")),
    "cannot_pick": (_RULE, N_("cannot pick {count} different items from {available}")),
    "other_game": (_RULE, N_("{name} belongs to another game")),
    "no_item": (_LOOKUP, N_("a list of {length} has no item {index}")),
    "no_row_named": (_LOOKUP, N_("{table} has no row '{name}'")),
    "no_row_for": (_LOOKUP, N_("{table} has no row for {number}")),
    # Limits.
    "too_many_digits": (_LIMIT, N_("a number has grown past {limit} digits")),
    "too_much_work": (_LIMIT, N_("this rule takes more than {limit} steps of work")),
    "odds_too_much_work": (
        _LIMIT,
        N_(
            "the exact odds of this rule take too much work; sum, count or sort a list of rolls "
            "rather than keep it in order, use fewer dice, or roll it many times for an estimate"
        ),
    ),
    "too_many_states": (
        _LIMIT,
        N_(
            "this rule has more than {limit} outcomes to keep apart; ask for a total or a "
            "condition rather than a whole list, or roll it many times for an estimate"
        ),
    ),
    "too_many_sides": (_LIMIT, N_("this table's dice are too many to pick by")),
    "phrases_too_deep": (_LIMIT, N_("these phrases lead to each other more than {limit} deep")),
    "text_too_long": (_LIMIT, N_("this text would have more than {limit} characters")),
    "dice_too_long": (_LIMIT, N_("dice may be at most {limit} characters long")),
    "dice_number_too_large": (_LIMIT, N_("a number in dice may be at most {limit}")),
    "dice_too_many_outcomes": (_LIMIT, N_('"{dice}" has too many outcomes to work out exactly')),
    "dice_too_many": (_LIMIT, N_('"{dice}" is past the limit of {count} dice with {sides} sides')),
    # Dice notation.
    "not_dice": (_INPUT, N_('"{dice}" is not dice')),
    "dice_unreadable": (_INPUT, N_('"{dice}" is not dice: cannot read "{rest}"')),
    "dice_span": (_INPUT, N_('"{dice}" is a span from {low} to {high}, not dice')),
    "dice_average": (
        _INPUT,
        N_('"{dice}" may be an average and its dice: write the dice alone, or an x between'),
    ),
    "dice_none": (_INPUT, N_('"{dice}" throws no dice')),
    "dice_no_sides": (_INPUT, N_('"{dice}" has a die with no sides')),
    "dice_no_face": (_INPUT, N_('"{dice}" has no face {test}')),
    "dice_rerolls_twice": (
        _INPUT,
        N_('"{dice}" rerolls or explodes twice, which rollers do in different orders'),
    ),
    "dice_not_from_one": (
        _INPUT,
        N_('"{dice}" rerolls or explodes a die that is not numbered from 1'),
    ),
    "dice_endless": (_INPUT, N_('"{dice}" would keep rerolling for too long')),
    "dice_ambiguous_reroll": (
        _INPUT,
        N_(
            '"{dice}" has an r, which rollers read differently: '
            "write ro to reroll once, or rr to keep rerolling"
        ),
    ),
    "dice_ambiguous_test": (
        _INPUT,
        N_('"{dice}" has {test}, which rollers read differently: write {one} or {other}'),
    ),
    "dice_keeps": (_INPUT, N_('"{dice}" keeps {count} of {available} dice')),
    "dice_drops": (_INPUT, N_('"{dice}" drops {count} of {available} dice')),
}

# Only a program that calls a package can meet these.
PACKAGE_MESSAGES = {
    "no_inputs": (_INPUT, "{where} is not one of its inputs: it has none"),
    "too_many_inputs": (_INPUT, "{formula} is given too many inputs, or one of them twice"),
    "ambiguous_row": (_INPUT, "{where}: {name} could be {ids} in {table}"),
    "unrolled_input": (
        _INPUT,
        "for odds, an input that is another formula's roll must be rolled first",
    ),
    "computed": (_INPUT, "{where} is computed: replace the cells that it reads"),
    "not_compiled": (_INPUT, "{where} is compiled, so only its table's file can give it new text"),
    "no_match": (_INPUT, "{where} must match {pattern}, not {value}"),
    "partial_mean": ("NotApplicableError", "on some rolls this does not apply, so it has no mean"),
}
