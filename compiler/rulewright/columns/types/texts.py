"""The column types that hold words, or name a picture."""

from urllib.parse import quote

from rulewright.columns.patterns import read_pattern
from rulewright.columns.phrases import as_printed, parse_phrase
from rulewright.i18n import N_
from rulewright.model.columns import (
    Column,
    ColumnType,
    Names,
    OwnOption,
    Schema,
    Titles,
)
from rulewright.model.comments import for_readers
from rulewright.model.markdown import escape, plain_text
from rulewright.model.prose import Prose, picture_path
from rulewright.model.runs import Passage, TextRun
from rulewright.problems import BadValueError
from rulewright.problems.codes import Code

_PATTERN = {"pattern": OwnOption(read_pattern, at_run_time=False)}


class TextType(ColumnType):
    own_options = _PATTERN
    free_text = unordered = names_as_entered = True

    def strict_schema(self, column: Column) -> Schema:
        return {"type": "string", **column.own}


class MarkdownType(TextType):
    name = "markdown"
    control = "lines"
    marked_up = True
    unordered = names_as_entered = False

    def parse(self, text: str, column: Column, names: Names) -> Prose:
        return for_readers(lambda source: names.prose(column.game, source), text)

    def show(self, value: Prose, column: Column, titles: Titles) -> str:
        return plain_text(value)

    def run(self, value: Prose, column: Column, titles: Titles) -> TextRun:
        return Passage(value)

    def entered(self, value: Prose, column: Column) -> str:
        return value.source

    def stored(self, value: Prose) -> str:
        return value.original or value.source

    def from_runtime(self, value: str, column: Column, names: Names) -> Prose:
        return self.parse(value, column, names)


class PhraseType(MarkdownType):
    name = "phrase"
    noun = N_("a phrase")
    has_holes = typed_only = True

    def parse(self, text: str, column: Column, names: Names) -> Prose:
        return parse_phrase(text, column.game, names)

    def show(self, value: Prose, column: Column, titles: Titles) -> str:
        return plain_text(as_printed(value))

    def run(self, value: Prose, column: Column, titles: Titles) -> TextRun:
        return Passage(as_printed(value))


class ImageType(ColumnType):
    """A picture's path, from the folder of its game's chapters."""

    name = "image"
    noun = N_("a picture's path")
    picture = typed_only = True

    def parse(self, text: str, column: Column, names: Names) -> str:
        path = text.replace("\\", "/")
        if not picture_path(column.game, quote(path, safe="/:")):
            hint = f"Put the file in docs/{column.game}/, and give its path from there."
            raise BadValueError(Code.MISSING_PICTURE, "a picture must be in the project", hint)
        folder = names.folder_of(column.game, [quote(path)])
        names.picture(folder, quote(path))
        return path if folder == column.game else f"../{folder}/{path}"

    def run(self, value: str, column: Column, titles: Titles) -> TextRun:
        return Passage(Prose(f"![{escape(column.title)}]({quote(value)})", folder=column.game))
