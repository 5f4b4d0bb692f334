"""Articles and plurals in generated text. nouns.ts mirrors it, and is given these English rules."""

from __future__ import annotations

from .language import IN_FORCE, applied
from .phrases import cell_text, render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _any_of(words: str) -> str:
    """Each may open with a capital."""
    return "|".join(f"[{word[0].upper()}{word[0]}]{word[1:]}" for word in words.split())


_UNCHANGED = _any_of("sheep deer fish folk moose swine spawn dead series species cattle people")
# In both lists a tab marks the place of the change, and the first rule that fits takes it away.
ENGLISH = {
    "article": [
        ("^", "\t"),
        (rf"\t(?=(?:{_any_of('a an the some')}) )", ""),
        (r"\t(?=[FHLMNRSX](?:[A-Z]{0,2}\b))", "an "),
        (rf"\t(?=U[A-Z]*\b|{_any_of('eu ewe once uni[^dmn] u[bfkrst][aeiou]')}|[Oo]ne\b)", "a "),
        (rf"\t(?=[AEIOUaeiou8]|1[18]\b|{_any_of('heir honest honou?r hour')})", "an "),
        ("\t", "a "),
    ],
    "plural": [
        (f"^(?:{_any_of('a an')}) ", ""),
        (r"^(.+?)([ -](?:of|in|on|at|with|from|for)[ -].*| ?[(,:;].*|[.!?]?)$", "\\1\t\\2"),
        (f"({_UNCHANGED})\t", r"\1"),
        (f"({_any_of('human shaman talisman caiman mongoose')})\t", r"\1s"),
        ("([Mm])an\t", r"\1en"),
        (r"(\b[Oo]x)\t", r"\1en"),
        ("([Cc]hild)\t", r"\1ren"),
        ("([Pp])erson\t", r"\1eople"),
        ("([Ff](?=oot)|[Tt](?=ooth)|[Gg](?=oose))oo(t|th|se)\t", r"\1ee\2"),
        (r"([Mm]|\b[Ll])ouse" "\t", r"\1ice"),
        (r"\b([Dd])ie" "\t", r"\1ice"),
        (f"({_any_of('wol el dwar thie lea loa hal cal hoo scar')})f\t", r"\1ves"),
        (f"({_any_of('kni wi li')})fe\t", r"\1ves"),
        ("([Ss]ta)ff\t", r"\1ves"),
        (f"({_any_of('fung cact mag incub succub homuncul')})us\t", r"\1i"),
        (f"({_any_of('hero potato tomato echo torpedo volcano')})\t", r"\1es"),
        ("([^AEIOUaeiou])y\t", r"\1ies"),
        (f"({_any_of('monarch stomach loch')})\t", r"\1s"),
        ("(ss|[aiou]s|[xz]|[cs]h)\t", r"\1es"),
        # Such as "boots", which is a plural already.
        ("s\t", "s"),
        ("\t", "s"),
    ],
}


def inflected(context: Any, source: Any, column: str) -> str:
    """The text of `source` with its "article", or in the "plural". A row's own cell wins."""
    if hasattr(type(source), "_row_for_roll"):
        source = context.roll_on(source)
    own = ""
    if hasattr(source, "_table") and column in source._table.columns:
        own = cell_text(context, source, column) if type(getattr(source, column)) is str else ""
    if own and column == "plural":
        return own
    text = render(context, source)
    if not text or own == "-":
        return text
    if own:
        return own + ("" if own[-1] in "'’" else " ") + text
    is_english = IN_FORCE.get().get("is_english", True)
    return applied(ENGLISH[column], " ".join(text.split())) if is_english else text
