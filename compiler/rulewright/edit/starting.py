"""The first text of a new table or chapter."""

from collections.abc import Collection
from typing import Any

from rulewright.columns.parsers import parse_dice
from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.importer import spelling
from rulewright.model.markdown import escape_readably
from rulewright.names import slug, title_of, windows_fault
from rulewright.payloads.edit import NewColumn, NewPart
from rulewright.problems import BadValueError, quoted
from rulewright.read.project import GAME_FILES

_TYPES = {
    "text": "Text",
    "markdown": "Text with formatting and links",
    "integer": "Whole number",
    "number": "Number",
    "dice": "Dice",
    "boolean": "Yes or no",
    "choice": "One of several choices",
    "range": "Range",
    "image": "Picture",
}
_REF = "ref:"
_ROW_KEYS = ("id", "aliases", "note", "like", "audience")


def column_types(project: Project, game: str) -> list[tuple[str, str]]:
    """What a new table's columns can be, each with its label."""
    own = _game(project, game)
    named = {name: title_of(name) for name in project.book.games[own].types}
    tables = project.book.games[own].tables.values()
    return [*(_TYPES | named).items(), *((_REF + t.name, f"A row of {t.title}") for t in tables)]


def started(project: Project, part: NewPart) -> tuple[str, str, str]:
    """Its name, its file and that file's text."""
    game, title = _game(project, part["game"]), " ".join(part["title"].split())
    is_table = part["kind"] == "table"
    name = _name(title) if is_table else slug(title).lstrip("-")
    if not name:
        raise RefusedError(mistake("it needs a title, with a letter or a digit in it"))
    file = f"tables/{game}/{name}.yaml" if is_table else f"docs/{game}/{name}.md"
    whole = project.whole.book.games[game]
    taken = {slug(other) for other in (*whole.tables, *whole.chapters, *GAME_FILES, "index")}
    if fault := windows_fault(name):
        raise RefusedError(mistake(fault, "Choose another title."))
    if slug(name) in taken or file in project.sources.texts:
        raise RefusedError(mistake(f"the name {quoted(name)} is taken", "Choose another title."))
    return name, file, _table(title, part) if is_table else f"# {escape_readably(title)}\n"


def _game(project: Project, game: str) -> str:
    if game not in project.own_games():
        raise RefusedError(mistake("this project has no such game to add to", place=game))
    return game


def _name(title: str) -> str:
    return slug(title).strip("-").replace("-", "_")


def _table(title: str, part: NewPart) -> str:
    columns: dict[str, Any] = {}
    rows: list[dict[str, Any]] = []
    if notation := part["dice"].strip():
        try:
            dice = parse_dice(notation)
        except BadValueError as error:
            raise RefusedError(mistake(error.message, error.hint, "Dice")) from None
        # A roll table has no gaps, so it starts with one row for every roll.
        columns["roll"] = {"type": "range", "dice": notation}
        rows.append({"roll": f"{dice.minimum}-{dice.maximum}"})
    columns |= declarations(part["columns"], columns, has_rows=bool(rows))
    if not columns:
        raise RefusedError(mistake("a table needs a column"))
    return spelling.table({"title": title}, columns, rows)


def declarations(
    columns: list[NewColumn], taken: Collection[str], *, has_rows: bool
) -> dict[str, Any]:
    """Rows that are there already have no cell in these columns."""
    made = {}
    for column in columns:
        name = _name(column["title"])
        name += "_" if name in _ROW_KEYS else ""
        if not name or name in made or name in taken:
            message = "each column needs a heading of its own"
            raise RefusedError(mistake(message, place=column["title"]))
        made[name] = _declared(name, column, optional=has_rows or column["optional"])
    return made


def choices_in(text: str) -> list[str]:
    return [*filter(None, map(str.strip, text.splitlines()))]


def _declared(name: str, column: NewColumn, *, optional: bool) -> Any:
    kind, title = column["type"], " ".join(column["title"].split())
    declared: dict[str, Any] = {"type": kind}
    if kind.startswith(_REF):
        declared = {"type": "ref", "to": kind.removeprefix(_REF)}
    if kind == "choice":
        declared["of"] = choices_in(column["choices"])
    if title != title_of(name):
        declared["title"] = title
    if optional:
        declared |= {"default": "false"} if kind == "boolean" else {"optional": "true"}
    return declared if len(declared) > 1 else kind
