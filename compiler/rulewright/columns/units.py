"""A unit is typed in the plural, or as its singular and its plural: `Münze | Münzen`."""


def unit_forms(entered: str) -> tuple[str, str]:
    """The singular, which may be empty, and the plural."""
    one, _, many = entered.partition("|")
    return (one.strip(), many.strip()) if one.strip() and many.strip() else ("", entered)


def entered_unit(singular: str, unit: str) -> str:
    return f"{singular} | {unit}" if singular else unit
