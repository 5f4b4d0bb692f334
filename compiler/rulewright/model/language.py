"""The language that a project is written in, or that one of its sites and books is shown in."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, lru_cache, wraps
from gettext import NullTranslations
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

from rulewright.i18n import ENGLISH, translated
from rulewright.runtime.language import IN_FORCE, respelled

if TYPE_CHECKING:
    from rulewright.i18n.vocabulary import Vocabulary

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Language:
    # As HTML spells it: `de`, `pt-BR`.
    tag: str = "en"
    # The text of the author's PO file for the interface.
    interface: str = ""
    # The project's own language, if this is a translation's. Cells are read by its rules.
    source: Language | None = None
    # For trying it on a text, which needs no catalogue to be read.
    words_only: bool = False

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """What this thread resolves, shows or emits meanwhile is in this language."""
        tokens = _IN_FORCE.set(self), IN_FORCE.set(self.conventions)
        try:
            with translated(self._translations):
                yield
        finally:
            _IN_FORCE.reset(tokens[0])
            IN_FORCE.reset(tokens[1])

    @property
    def is_default(self) -> bool:
        """Plain English needs no catalogue, nor Babel."""
        return self.tag == "en" and not self.interface and not self.source

    @property
    def base(self) -> str:
        """`pt` for `pt-BR`."""
        return self.tag.partition("-")[0]

    @cached_property
    def conventions(self) -> dict[str, Any]:
        """For runtime/language.py."""
        if self.is_default:
            return {}
        from rulewright.i18n.conventions import conventions, die_letters

        with translated((self.source or self)._translations):
            letters = die_letters()
        with translated(self._translations):
            return conventions(letters)

    @cached_property
    def has_decimal_comma(self) -> bool:
        return "typed_number" in self.conventions.get("respellings", ())

    @property
    def words(self) -> Mapping[str, str]:
        """The few that values are written with, such as "yes", by their English."""
        return cast("Mapping[str, str]", self.conventions.get("words", {}))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        from rulewright.i18n.vocabulary import VOCABULARIES, Vocabulary

        return VOCABULARIES.get(self.base, Vocabulary())

    @property
    def _translations(self) -> NullTranslations:
        if self.is_default:
            return ENGLISH
        from rulewright.i18n import po

        return po.empty(self.tag) if self.words_only else po.translations(self.tag, self.interface)


_IN_FORCE = ContextVar("language", default=Language())  # noqa: B039, since it is frozen


def shown_language() -> Language:
    return _IN_FORCE.get()


def typed_language() -> Language:
    """The one by whose rules cells are read."""
    shown = _IN_FORCE.get()
    return shown.source or shown


def about_rolling(text: str) -> str:
    """With the project's words about rolling, and its die's letter, as English has them."""
    if (language := typed_language()).is_default:
        return text
    from rulewright.i18n.vocabulary import in_english

    return in_english(respelled("typed_dice", text), language.vocabulary.rolling)


def for_javascript(
    respellings: Mapping[str, list[tuple[str, str]]],
) -> dict[str, list[tuple[str, str]]]:
    """There a replacement names a group as `$1`."""
    return {
        kind: [(pattern, new.replace("\\", "$")) for pattern, new in pairs]
        for kind, pairs in respellings.items()
    }


def cached_by_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `lru_cache`, for a function whose result depends on the language in force."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=size, typed=True)
        def cached(_: Language | None, /, *arguments: Hashable) -> T:
            return cast("Callable[..., T]", function)(*arguments)

        @wraps(function)
        def call(*arguments: Hashable) -> T:
            return cached(_IN_FORCE.get() if IN_FORCE.get() else None, *arguments)

        return cast("Callable[P, T]", call)

    return decorate
