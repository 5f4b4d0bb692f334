"""The generated Python package: a pip-installable project that needs only the standard library."""

from collections.abc import Mapping
from functools import cache, partial
from importlib import resources
from pprint import pformat
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.columns.cells import result_class
from rulewright.emit import Files
from rulewright.emit.python.annotations import PLACES, annotations_for, row_class, table_place
from rulewright.emit.python.formulas import formulas_module, odds_class
from rulewright.emit.python.odds import odds_module
from rulewright.emit.python.rule_cells import cells_module, computed_tables, rule_columns
from rulewright.emit.python.tables import row_lines, table_module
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
from rulewright.views.package_data import licence_text, package_data
from rulewright.views.reuse import reused

# The mappings that runtime/listings.py makes, with their types.
_GAME_LISTINGS = {
    "tables": "_t.Mapping[_t.builtins.str, _t.Table[_t.Row]]",
    "formulas": "_t.Mapping[_t.builtins.str, _t.Callable[..., _t.Any]]",
}
_LISTINGS = {
    "games": "_t.Mapping[_t.builtins.str, _t.ModuleType]",
    "languages": "_t.builtins.tuple[_t.builtins.str, ...]",
    **_GAME_LISTINGS,
}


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
    places: dict[str, str] = {key: f"{table_place(package, key)}:TABLE" for key in book.tables}
    for name, game in games.items():
        places |= {f.key: f"{package}.{name}._formulas:{rule_name(f.key)}" for f in game.holes}
        places |= {r.key: f"{package}.{name}._cells:{n}" for n, r in rule_columns(game).items()}
        places |= {
            f"{t.key}#": f"{package}.{name}._cells:{n}" for n, t in computed_tables(game).items()
        }
    licence = licence_text(book)
    files = {
        "pyproject.toml": _render("pyproject.toml", settings=book.settings, licence=licence),
        "README.md": _render("README.md", package=package, games=games, credit_text=credit_text),
        f"{package}/py.typed": b"",
        f"{package}/__init__.py": _package(
            book, about, "tables/", exports, _LISTINGS, book.settings.version
        ),
        f"{package}/_library.py": _render(
            "library.py", package=package, places=places, types=PLACES
        ),
    }
    if licence:
        files["LICENCE.md"] = licence.encode()
    for path, text in package_data(book).items():
        files[f"{package}/_data/{path}.json"] = text.encode()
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
    package, exports, types = book.settings.package, [], annotations_for(book, game)
    files = {"_tables/__init__.py": b'"""One module for each table."""\n'}
    render = partial(_render, package=package, game=python_name(game.name))
    for table in game.tables.values():
        name = python_name(table.name)
        origin = book.origin(table)
        rows_in = table_place(package, origin.copy_of) if origin and origin.copy_of else ""
        (rows,) = ("",) if rows_in else reused("rows", row_lines, book, table.key)
        module_values = table_module(table, types, rows_in)
        files[f"_tables/{name}.py"] = render("table.py", rows=rows, **module_values)
        exports += [Export(name, f"._tables.{name}", "TABLE")]
        exports += [Export(row_class(table.key), f"._tables.{name}", row_class(table.key))]
    for formula in game.formulas.values():
        exports.append(Export(python_name(formula.name), "._formulas", python_name(formula.name)))
        if not formula.result:
            exports.append(
                Export(result_class(formula.key), "._formulas", result_class(formula.key))
            )
            exports.append(Export(odds_class(formula.key), "._odds", odds_class(formula.key)))
    has_cells = bool(rule_columns(game) or computed_tables(game))
    if game.formulas or game.holes or has_cells:
        module = Module(Translator(game.name, Questions()), game.formulas.values())
        if has_cells:
            files["_cells.py"] = render("cells.py", **cells_module(game, module))
        for name, values_of in (("formulas", formulas_module), ("odds", odds_module)):
            files[f"_{name}.py"] = render(f"{name}.py", **values_of(game, module, types))
        exports.append(Export("_odds", "._odds"))
    source = f"tables/{game.name}/"
    if protocols := types.protocols():
        getter = types.name("property")
        files["_types.py"] = render("types.py", source=source, protocols=protocols, getter=getter)
        exports += [Export(protocol.name, "._types", protocol.name) for protocol in protocols]
    about = docstring(
        f"{game.title}.", game.about and plain_text(game.about), credit_text(game.credit)
    )
    files["__init__.py"] = _package(book, about, source, exports, _GAME_LISTINGS, game.version)
    return files


def _package(
    book: Rulebook,
    about: str,
    source: str,
    exports: list[Export],
    listings: Mapping[str, str],
    version: str,
) -> bytes:
    taken = {export.name for export in exports}
    return _render(
        "package.py",
        package=book.settings.package,
        docstring=about,
        source=source,
        exports=exports,
        listings={name: kind for name, kind in listings.items() if name not in taken},
        version=version,
    )
