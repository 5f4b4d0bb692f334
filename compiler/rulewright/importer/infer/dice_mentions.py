"""Reads what a heading or a sentence says about rolling: that it is a roll, and with which dice."""

import re

from rulewright.columns.parsers import parse_dice
from rulewright.importer.infer.reading import attempt
from rulewright.importer.infer.spans import are_ranges
from rulewright.model.language import about_rolling, cached_by_language
from rulewright.runtime.dice import Dice

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "eight": 8, "ten": 10}
_NUMBERS |= {"twelve": 12, "twenty": 20}
_DIE = r"[0-9]*d(?:[0-9]+|%)(?:[kd][hl][0-9]*)*"
# The 1 of "1d6 + 1 per level" is not always added.
_DICE = re.compile(
    rf"(?<![^\W_]){_DIE}(?: ?[-+] ?(?:{_DIE}|[0-9]+\b(?! ?(?:/|per\b|for e|if\b))))*(?![^\W_])"
)
# In order, what books write and its notation. Numbers are digits by then.
_SPELLINGS = {
    r"\b([0-9]+)[- ]sided(?: dic?e)?": r"d\1",
    r"(?<=\broll )([2-9]) (d[0-9]+)s?\b": r"\1\2",
    r"\b1?d6 ?[;,./] ?1?d6\b": "d66",
    r"\bpercentile\b|(?:\b|(?<=\b1))d00\b": "d100",
    r"\b1?(d[0-9]+) twice(?=,? (?:and )?(?:add|sum|total|keep|tak))": r"2\1",
    r"\b1?(d[0-9]+) with advantage": r"2\1 (highest)",
    r"\b1?(d[0-9]+) with disadvantage": r"2\1 (lowest)",
}
_NO_SUM = (
    r"(?:\b(?:(?P<drop>drop|discard|ignor)|keep|tak|us|pick|choos)\w* (?:the )?(?:single )?|\()"
    r"(?P<before>[1-9] )?(?:(?P<high>highe(?:st|r)|best|better)|lowe(?:st|r)|wors[et])\b"
    r"(?P<after> [1-9]\b)?|\b(?P<counted>count)(?:ing)? (?:the|each|every|how|succ|hits)"
)
_POOL = re.compile(
    r"\b(?P<pool>(?P<size>[0-9]*)d[0-9]+)(?:s|k[hl][0-9]*)?\b"
    rf"(?=(?:(?!d[0-9])[^.]){{0,40}}?(?:{_NO_SUM}))"
)
_CONDITION = re.compile(r"\b(?:if|when|may|can)\b|advantage")
_ROLL_HEADING = re.compile(
    r"(?:\broll(?:ed)?|^(?:die|dice|throw))(?: result| total)?(?: \(.*\))?$", re.IGNORECASE
)


def _kept(said: re.Match[str]) -> str:
    """The pool with its suffix. Nothing if it is counted, has no size or is not always rolled."""
    text, at = said.string, said.start()
    sentence = text[text.rfind(".", 0, at) + 1 :].partition(".")[0]
    if said["counted"] or said["size"] in ("", "1") or _CONDITION.search(sentence):
        return ""
    count = (said["before"] or said["after"] or "1").strip()
    return f"{said['pool']}{'d' if said['drop'] else 'k'}{'h' if said['high'] else 'l'}{count}"


def _in_notation(text: str) -> str:
    """With "two six-sided dice, keeping the higher" as `2d6kh1`, and so on."""
    text = about_rolling(text).lower()
    text = re.sub(r"[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    for written, notation in _SPELLINGS.items():
        text = re.sub(written, notation, text)
    return _POOL.sub(_kept, text)


@cached_by_language(1024)
def named_dice(text: str) -> list[Dice]:
    """The dice in a heading or a sentence, such as `d66 Roll` or `Roll 2d6 and add your level`."""
    text = _in_notation(text)
    if len(text) < 40 and (whole := attempt(parse_dice, text)):
        return [whole] if whole.count else []
    found = []
    for term in _DICE.findall(text):
        # "d6 - d12" is not a sum: it names two separate dice.
        parts = [term] if attempt(parse_dice, term) else re.findall(_DIE, term)
        found += [attempt(parse_dice, part) for part in parts]
    return [dice for dice in found if dice and dice.count]


def is_no_sum(text: str) -> bool:
    """Whether it says to keep, drop or count some of the dice."""
    return bool(re.search(_NO_SUM, _in_notation(text)))


def says_roll(heading: str) -> bool:
    return bool(_ROLL_HEADING.search(about_rolling(heading)))


def is_roll_heading(heading: str) -> bool:
    """Whether it says "roll" or names dice."""
    return says_roll(heading) or bool(named_dice(heading))


def heads_a_roll(heading: str, below: list[str]) -> bool:
    """A long cell that speaks of dice is a remark."""
    return len(heading) < 60 and is_roll_heading(heading) and are_ranges(below)
