"""English grammar, for an author's own words, which no catalogue holds.

No other language may be put through these rules, so a caller asks `is_english` first.
"""

import re

_IRREGULAR = {"feet": "foot", "dice": "die", "series": "series", "species": "species"}
# The last word before any "per" or "of". Short words, such as ms and lbs, are abbreviations.
_NOUN = re.compile(r"^((?:(?!per |of )\w+ )*)(?!per |of )([^\W\d]{4,})(?= per | of |/|$)")
_ENDINGS = (("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("xes", "x"))
_PREPOSITIONS = ("as", "at", "by", "for", "from", "in", "of", "on", "to", "with")
# No name starts or ends with one of these, and alone they are emphasis.
_FUNCTION_WORDS = frozenset(
    """
    a all also always an and any are at before both but by can cannot do does don’t don't each
    either every for from how if in is it may more must neither never no none not of on once one
    only or per should some that then these they this three to two we what when where which who why
    with without you your
    """.split()  # noqa: SIM905
)


def is_phrase(text: str) -> bool:
    """Whether it starts as "A day" does or ends as "Reset your" does, and so is no name."""
    first, *rest = text.lower().split() or [""]
    return first in _FUNCTION_WORDS or any(word in _FUNCTION_WORDS - {"a"} for word in rest[-1:])


def filed(name: str) -> str:
    """As an index lists it: `The Heist` is `Heist, The`."""
    article, _, rest = name.partition(" ")
    return f"{rest[0].upper()}{rest[1:]}, {article}" if rest and article.lower() == "the" else name


def singular(unit: str) -> str:
    """`hit points per day` is `hit point per day`."""
    return _NOUN.sub(lambda found: found[1] + _singular_noun(found[2]), unit, count=1)


def _singular_noun(word: str) -> str:
    if word in _IRREGULAR or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return _IRREGULAR.get(word, word)
    plural, one = next((pair for pair in _ENDINGS if word.endswith(pair[0])), ("s", ""))
    return word.removesuffix(plural) + one


def in_sentence(title: str) -> str:
    """Without its capital, unless it is an acronym. One such as "Fitted to" needs quotes."""
    if title.rpartition(" ")[2] in _PREPOSITIONS:
        return f"“{title}”"
    return title if title[1:2].isupper() else title[:1].lower() + title[1:]


def possessive(owner: str) -> str | None:
    """`Ship’s`, or None where that would read badly."""
    return None if "’s " in owner or owner[-1] in "s)”" else f"{owner}’s"
