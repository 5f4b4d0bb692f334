"""The generated Python package: a pip-installable project that needs only the standard library."""

from functools import cache
from importlib import resources
from pprint import pformat
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.columns.cells import result_class
from rulewright.emit import Files
from rulewright.emit.python.annotations import row_class, table_place
from rulewright.emit.python.formulas import formulas_module
from rulewright.emit.python.odds import odds_module
from rulewright.emit.python.rule_cells import cells_module, rule_columns
from rulewright.emit.python.tables import table_module
from rulewright.formulas.plan import Questions
from rulewright.formulas.translate.code import docstring, string
from rulewright.formulas.translate.module import Module
from rulewright.formulas.translate.python import Translator, rule_name
from rulewright.model.book import Game, Rulebook
from rulewright.model.markdown import escape, plain_text
from rulewright.names import python_name
from rulewright.runtime import EXPORTS
from rulewright.templates import compiled_templates
from rulewright.views.credit import credit_text


class Export(NamedTuple):
    """A name that a package exports: the submodule itself, or the attribute `inner` of it."""

    name: str
    module: str
    inner: str = ""


@cache
def _templates() -> Environment:
    # Autoescaping is for HTML. Authors' text reaches these templates as Python literals.
    templates = Environment(
        loader=PackageLoader(__name__),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=compiled_templates(),
    )
    templates.filters |= {"string": string, "markdown": escape}
    return templates


def _render(template: str, **values: object) -> bytes:
    return _templates().get_template(f"{template}.jinja").render(values).encode()


def emit(book: Rulebook) -> Files:
    package = book.settings.package
    games = {python_name(name): game for name, game in book.games.items()}
    exports = [Export(name, f".{name}") for name in games]
    exports += [
        Export(n, f"._runtime.{module}", n)
        for module, names in EXPORTS.items()
        for n in names.split()
        # A game's own name wins, so that a new export breaks no game.
        if n not in games
    ]
    about = docstring(f"The rules of {', '.join(game.title for game in games.values())}.")
    places = {key: f"{table_place(package, key)}:TABLE" for key in book.tables}
    for name, game in games.items():
        places |= {f.key: f"{package}.{name}._formulas:{rule_name(f.key)}" for f in game.holes}
        places |= {r.key: f"{package}.{name}._cells:{n}" for n, r in rule_columns(game).items()}
    files = {
        "pyproject.toml": _render("pyproject.toml", settings=book.settings),
        "README.md": _render("README.md", package=package, games=games, credit_text=credit_text),
        f"{package}/py.typed": b"",
        f"{package}/__init__.py": _render(
            "package.py", package=package, docstring=about, source="tables/", exports=exports
        ),
        f"{package}/_library.py": _render("library.py", package=package, places=places),
    }
    for file in sorted(resources.files("rulewright.runtime").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".py"):
            files[f"{package}/_runtime/{file.name}"] = file.read_bytes()
    if conventions := book.language.conventions:
        own = _render("own_language.py", conventions=pformat(conventions, width=90))
        files[f"{package}/_runtime/own_language.py"] = own
    for name, game in games.items():
        files |= {f"{package}/{name}/{path}": data for path, data in _game(book, game).items()}
    return files


def _game(book: Rulebook, game: Game) -> Files:
    package, exports = book.settings.package, []
    files = {"_tables/__init__.py": b'"""One module for each table."""\n'}
    for table in game.tables.values():
        name = python_name(table.name)
        files[f"_tables/{name}.py"] = _render(
            "table.py", package=package, **table_module(book, table)
        )
        exports += [Export(name, f"._tables.{name}", "TABLE")]
        exports += [Export(row_class(table.key), f"._tables.{name}", row_class(table.key))]
    for formula in game.formulas.values():
        names = [
            python_name(formula.name),
            *([] if formula.result else [result_class(formula.key)]),
        ]
        exports += [Export(name, "._formulas", name) for name in names]
    if game.formulas or game.holes or rule_columns(game):
        module = Module(Translator(game.name, Questions()), game.formulas.values())
        if rule_columns(game):
            files["_cells.py"] = _render("cells.py", package=package, **cells_module(game, module))
        for name, values_of in (("formulas", formulas_module), ("odds", odds_module)):
            values = values_of(book, game, module)
            files[f"_{name}.py"] = _render(f"{name}.py", package=package, **values)
        exports.append(Export("_odds", "._odds"))
    about = docstring(
        f"{game.title}.", game.about and plain_text(game.about), credit_text(game.credit)
    )
    source = f"tables/{game.name}/"
    files["__init__.py"] = _render(
        "package.py", package=package, docstring=about, source=source, exports=exports
    )
    return files
