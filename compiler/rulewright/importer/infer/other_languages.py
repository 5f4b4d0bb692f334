"""Notices a table that would be rolled on if the project named the language that it is in."""

import re

from rulewright.importer.infer.dice_mentions import named_dice, says_roll
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.spans import spans_of
from rulewright.model.language import Language, typed_language
from rulewright.problems import listed


def note_other_language(raw: RawTable) -> None:
    heading, cells = raw.headers[raw.first], raw.values(raw.first)[:200]
    figures = sum(any(map(str.isdigit, cell)) for cell in cells)
    if raw.dice or raw.exported or not typed_language().is_default or figures * 2 <= len(cells):
        return
    from rulewright.i18n.vocabulary import DIE_LETTERS, VOCABULARIES

    def signs() -> tuple[int, bool]:
        is_roll = says_roll(heading) or bool(named_dice(heading))
        return sum(bool(spans_of(cell)) for cell in cells), is_roll

    in_english, tags = signs(), []
    for tag in VOCABULARIES:
        with Language(tag, words_only=True).in_force():
            ranges, is_roll = found = signs()
        if is_roll and ranges == len(cells) and found != in_english:
            tags.append(tag)
    if not tags and (die := re.fullmatch(r"[0-9]*(\w)[0-9]+", heading.lower())):
        tags = sorted(tag for tag, letters in DIE_LETTERS.items() if letters[0].lower() == die[1])
    if tags:
        settings = listed((f"`language: {tag}`" for tag in tags), last="or")
        raw.sheet.note(
            f"{raw.label(raw.first)} looks like a roll in another language: set {settings} in "
            "tables/rulebook.yaml, and import again with --replace"
        )
