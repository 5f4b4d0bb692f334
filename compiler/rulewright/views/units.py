"""A unit as it reads after a number: "1 point", but "2 points"."""

import re

_IRREGULAR = {"feet": "foot", "dice": "die", "series": "series", "species": "species"}
# The last word before any "per" or "of". Short words, such as ms and lbs, are abbreviations.
_NOUN = re.compile(r"^((?:(?!per |of )\w+ )*)(?!per |of )([^\W\d]{4,})(?= per | of |/|$)")
_ENDINGS = (("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("xes", "x"))


def singular(unit: str) -> str:
    return _NOUN.sub(lambda found: found[1] + _one(found[2]), unit, count=1)


def unit_after(value: object, unit: str) -> str:
    return singular(unit) if isinstance(value, int) and abs(value) == 1 else unit


def _one(word: str) -> str:
    if word in _IRREGULAR or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return _IRREGULAR.get(word, word)
    plural, one = next((pair for pair in _ENDINGS if word.endswith(pair[0])), ("s", ""))
    return word.removesuffix(plural) + one
