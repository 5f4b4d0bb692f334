"""What CLDR does not know of a language: its die's letter, and how its books roll."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

# The first is the one that is shown.
DIE_LETTERS = {
    **dict.fromkeys(("da", "nb", "nn", "no", "sv"), "T"),
    **dict.fromkeys(("cs", "hu", "pl", "sk"), "k"),
    **dict.fromkeys(("be", "ru", "uk"), "кдk"),
    "de": "W",
}
# As a spreadsheet in that language saves them.
TRUE_AND_FALSE = {
    "de": ("wahr", "falsch"),
    "es": ("verdadero", "falso"),
    "fr": ("vrai", "faux"),
    "it": ("vero", "falso"),
    "pt": ("verdadeiro", "falso"),
}


class Vocabulary(NamedTuple):
    """Each mapping has, by the English that we read, a pattern for the words in lower case."""

    ranges: Mapping[str, str] = MappingProxyType({})
    rolling: Mapping[str, str] = MappingProxyType({})
    # From copper to platinum.
    coins: str = "cp sp ep gp pp"


def in_english(text: str, words: Mapping[str, str]) -> str:
    """The text with each of those words replaced, whatever its case."""
    for english, pattern in words.items():
        text = re.sub(rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])", english, text, flags=re.IGNORECASE)
    return text


def _counting(numbers: str) -> dict[str, str]:
    return dict(zip(("two", "three", "four"), numbers.split(), strict=True))


VOCABULARIES = {
    "de": Vocabulary(
        {
            "or less": r"(?:oder|und|o\.|u\.) (?:weniger|niedriger|kleiner|darunter|tiefer)",
            "or more": r"(?:oder|und|o\.|u\.) (?:mehr|höher|größer|darüber)",
            "less than": "weniger als|unter",
            "more than": "mehr als|über",
            "up to": r"^bis(?: zu)?|höchstens|max\.?",
            ">=": r"^ab|mindestens|min\.?",
            "to": "bis",
            "or": "oder",
        },
        {
            "roll": r"(?:würfel)?wurf|würfe|(?:aus|er|ge)?würf(?:le|el[nt]|elst|elergebnis)"
            "|wirf|werft",
            "dice": "würfel",
            "random": r"zufällig\w*|zufall\w*",
            "result": "ergebnis|resultat",
            "add": r"addier\w*|zuzüglich",
            "keep": r"behalte\w*|nimm",
            "drop": r"streich\w*",
            "the": "den|das",
            "highest": r"höchsten?|höheren?|besten?|besseren?",
            "lowest": r"niedrigsten?|niedrigeren?|schlechte(?:ste|re)n?",
            **_counting("zwei drei vier"),
        },
        "km sm em gm pm",
    ),
    "es": Vocabulary(
        {
            "or less": r"[oóy] (?:menos|menor|inferior|-)",
            "or more": r"[oóy] (?:m[aá]s|mayor|superior|\+)",
            "less than": "menos de",
            "more than": "m[aá]s de",
            "up to": "^hasta",
            ">=": "^desde|^a partir de",
            "to": "a|al|hasta",
            "or": "[oó]",
        },
        {
            "roll": "tiradas?|tir(?:a|ad|an|ar|e)|lanz(?:a|ad|an|ar|amiento)|lance",
            "dice": "dados?",
            "random": r"aleatori\w+|al azar",
            "result": "resultado",
            "add": r"sum(?:a|ando)|añad\w+",
            "keep": "qu[eé]date con|conserva|elige",
            "drop": "descarta",
            "the": "el|los",
            "highest": "m[aá]s altos?|mayor(?:es)?|mejor(?:es)?",
            "lowest": "m[aá]s bajos?|menor(?:es)?|peor(?:es)?",
            **_counting("dos tres cuatro"),
        },
        "pc|mc pp|mp pe|me po|mo ppt|mpt",
    ),
    "fr": Vocabulary(
        {
            "or less": r"(?:ou|et) (?:moins|inf[eé]rieur|en[- ]dessous|-)",
            "or more": r"(?:ou|et) (?:plus|sup[eé]rieur|au-del[aà]|au-dessus|\+)",
            "less than": "moins de",
            "more than": "plus de",
            "up to": "^jusqu['’][aà]",
            ">=": "^[aà] partir de",
            "to": "[aà]",
            "or": "ou",
        },
        {
            "roll": "jets?(?: de d[eé]s?)?|lance[rz]?|jete[rz]|jette|tirage|tire[rz]?",
            "dice": "dés?",
            "random": r"al[eé]atoire\w*|au hasard",
            "result": "r[eé]sultat",
            "add": r"ajout\w+",
            "keep": r"gard(?:e[rz]?|ant)|conserv(?:e[rz]?|ant)",
            "drop": r"[eé]cart(?:e[rz]?|ant)|retir(?:e[rz]?|ant)",
            "the": "les?",
            "highest": "plus (?:hauts?|[eé]lev[eé]s?|grands?)|meilleurs?",
            "lowest": "plus (?:bas|faibles?|petits?)|pires?|moins bons?",
            **_counting("deux trois quatre"),
        },
        "pc pa pe po pp",
    ),
    "it": Vocabulary(
        {
            "or less": r"[oe] (?:meno|inferiore|minore|-)",
            "or more": r"[oe] (?:pi[uù]'?|superiore|maggiore|oltre|\+)",
            "less than": "meno di",
            "more than": "pi[uù]'? di|oltre",
            "up to": "^fino a",
            "to": "a",
            "or": "o",
        },
        {
            "roll": "tir(?:o|i|a|are|ate)(?: d(?:el|i|ei) dad[oi])?|lanci(?:o|a|are|ate)",
            "dice": "dad[oi]",
            "random": r"casual\w+|a caso",
            "result": "risultato",
            "add": r"aggiung\w+|somma(?:ndo)?",
            "keep": "tieni|tenendo",
            "drop": "scarta(?:ndo)?",
            "the": "il|i",
            "highest": "pi[uù] alt[oi]|miglior[ei]",
            "lowest": "pi[uù] bass[oi]|peggior[ei]",
            **_counting("due tre quattro"),
        },
        "mr ma me mo mp",
    ),
    "pt": Vocabulary(
        {
            "or less": r"(?:ou|e) (?:menos|menor|inferior|abaixo|-)",
            "or more": r"(?:ou|e) (?:mais|maior|superior|acima|\+)",
            "less than": "menos de|abaixo de",
            "more than": "mais de|acima de",
            "up to": "^at[eé]",
            ">=": "^a partir de",
            "to": "a|at[eé]",
            "or": "ou",
        },
        {
            "roll": "rolage(?:m|ns)|rol(?:e|a|ar|em)|jogada|jogue|lan[cç](?:e|a|ar|amento)",
            "dice": "dados?",
            "random": r"aleat[oó]ri\w+|ao acaso",
            "result": "resultado",
            "add": r"som(?:e|a|ando)|adicion\w+",
            "keep": "fique com|mantenha|escolha",
            "drop": "descarte",
            "the": "os?",
            "highest": "mais altos?|maior(?:es)?|melhor(?:es)?",
            "lowest": "mais baixos?|menor(?:es)?|pior(?:es)?",
            **_counting("dois três quatro"),
        },
        "pc pp pe po pl",
    ),
}
