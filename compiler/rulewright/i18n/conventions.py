"""How the language in force writes dice, numbers and lists, as data for both runtimes."""

from typing import Any

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

from rulewright.i18n import gettext, language, pgettext
from rulewright.i18n.vocabulary import DIE_LETTERS

# Regular expressions that Python and JavaScript read alike, each with its replacement.
Respelling = list[tuple[str, str]]

# A thousand times larger in one country than in another.
_EITHER = r"([-+]?[1-9]\d{0,2})"


def locale(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def die_letters() -> str:
    """The one that is shown comes first."""
    # Translators: one letter. Leave it empty for the usual one, such as W in German.
    chosen = pgettext("the letter of a die, as in 2d6", "d or another")
    usual = DIE_LETTERS.get(language().partition("-")[0], "d")
    return chosen + usual if len(chosen) == 1 else usual


def conventions(other_letters: str) -> dict[str, Any]:
    """As runtime/language.py reads them. Dice may be typed with `other_letters` too."""
    own, letters = locale(language()), die_letters()
    lists = own.list_patterns["standard"]
    respellings = _dice(letters[0], letters + other_letters) | _numbers(own)
    # A form's field is read and filled by the kinds that are named after its converter.
    respellings["field_dice"] = respellings["dice"]
    respellings["typed_integer"] = respellings.get("typed_number", [])
    return {
        "is_english": own.language == "en",
        "words": {
            "yes": gettext("yes"),
            "no": gettext("no"),
            "none": pgettext("empty value", "none"),
            "unknown": pgettext("a cell that the source does not give", "unknown"),
            "{high} or less": gettext("{high} or less"),
            "{low} to {high}": gettext("{low} to {high}"),
        },
        # Our English has no comma before the last item.
        "lists": {} if own.language == "en" else {k: lists[k] for k in sorted(lists)},
        "respellings": {kind: pairs for kind, pairs in respellings.items() if pairs},
    }


def _dice(shown: str, typed: str) -> dict[str, Respelling]:
    """A letter is a die's only where a term starts: the second k of `4k6k3` keeps dice."""
    letters = "".join(sorted(set(typed.lower() + typed.upper()) - set("dD")))
    opening = r"(^|[^\w%}!<>=]|[xX_])(\d*)"
    return {
        "dice": [(r"(^|[-+x({,])(\d*)d", rf"\1\2{shown}")] if shown != "d" else [],
        "typed_dice": [(rf"{opening}[{letters}](?=[\d%{{]|[fF](?![a-jlm-wyz]))", r"\1\2d")]
        if letters
        else [],
    }


def _numbers(own: Locale) -> dict[str, Respelling]:
    """`typed_number` reads a form's field, and `field_number` fills it."""
    decimal, group = get_decimal_symbol(own), get_group_symbol(own)
    percent = own.percent_formats[None]
    before, after = percent.prefix[0], percent.suffix[0]
    shown = [(r"(\d.*)%", rf"{before}\1{after}")] if (before, after) != ("", "%") else []
    if (decimal, group) != (".", ","):
        shown += [(",", ";"), (r"\.", decimal), (";", group)]
    if decimal != ",":
        return {"number": shown}
    return {
        "number": shown,
        "typed_number": [
            # With a comma it is no number to the runtime, which then says why.
            (rf"^{_EITHER}\.(\d{{3}})$", r"\1,\2"),
            ("(\\d)[ \u00a0\u202f](?=\\d{3}(?!\\d))", r"\1"),
            (rf"^{_EITHER}\.(\d{{3}})(?:\.(\d{{3}})|(?=,))", r"\1\2\3"),
            (rf"^(?!{_EITHER},\d{{3}}$)([-+]?\d*),(\d+)$", r"\2.\3"),
        ],
        "field_number": [(rf"^{_EITHER}\.(\d{{3}})$", r"\1.\2 "), (" $", "0"), (r"\.", ",")],
    }
