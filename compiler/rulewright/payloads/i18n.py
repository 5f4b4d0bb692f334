"""The words of the scripts in a language other than English."""

from typing import TypedDict


class ScriptCatalog(TypedDict):
    """A message is keyed by its English text, after its context and U+0004 if it has one."""

    language: str
    # CLDR's plural categories, in the order of a message's forms.
    plurals: list[str]
    messages: dict[str, list[str]]
    # By kind, regular expressions and their replacements: see i18n/conventions.py.
    respellings: dict[str, list[tuple[str, str]]]
