"""The bodies of a formula's page, of its calculator embedded in another, and of a sheet's page."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from markupsafe import Markup

from rulewright.emit.site.addresses import Links, address
from rulewright.emit.site.blanks import variant_links
from rulewright.emit.site.controls import link_parameters
from rulewright.emit.site.facts import Facts, ruling_href
from rulewright.emit.site.forms import compact, form, formula_sheet, kept_sheets
from rulewright.emit.site.markup import prose_html, render
from rulewright.emit.site.settings import ASSETS
from rulewright.emit.site.supplements import way_in
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.formulas import Example, Formula
from rulewright.model.keys import Target
from rulewright.model.runs import text_of
from rulewright.model.sheets import Sheet
from rulewright.names import python_name
from rulewright.views.examples import given_runs, outcome, short_example, with_defaults
from rulewright.views.short_rules import short_rule


def formula_target(formula: Formula) -> Target:
    return Target("formula", formula.game, formula.name)


def sheet_target(sheet: Sheet) -> Target:
    return Target("sheet", sheet.game, f"sheet/{sheet.name}")


def formula_page(facts: Facts, formula: Formula) -> Markup:
    target = formula_target(formula)
    links, sheets = facts.links(address(target)), facts.book.games[formula.game].sheets.values()
    return render(
        "formula_page",
        about=prose_html(links, formula.about),
        sheets=[(links.to(sheet_target(s)), s.title) for s in sheets if s.formula == formula.key],
        form=form(facts, links, formula_sheet(formula), "formula"),
        steps=_short_rule(facts.book, formula),
        examples=[_example(facts.book, formula, example) for example in formula.examples],
        rulings=[(ruling_href(links, cited), cited) for cited in facts.rulings_on(target)],
        downloads=[],
        rule="",
        above=[
            (links.page((formula.game,)), facts.book.games[formula.game].title),
            (links.page((formula.game, "formulas")), gettext("All formulas")),
        ],
    )


def embedded_formula(facts: Facts, links: Links, target: Target) -> Markup:
    formula = facts.book.formulas[target.page]
    if links.here == address(target):
        return Markup()
    # A hyphen keeps it apart from a table's filters, and from another game's formula.
    prefix = f"{python_name(formula.game)}-{python_name(formula.name)}."
    example = short_example(facts.book, formula)
    return render(
        "formula_embed",
        href=links.to(target),
        title=formula.title,
        about=prose_html(links, formula.about),
        steps=_short_rule(facts.book, formula),
        example=example and _example(facts.book, formula, example),
        form=form(facts, links, formula_sheet(formula), "formula", prefix),
    )


def _short_rule(book: Rulebook, formula: Formula) -> list[tuple[str, str]]:
    return [(step.title, readable(book, step.value)) for step in short_rule(book, formula)]


def sheet_page(facts: Facts, sheet: Sheet) -> Markup:
    target = sheet_target(sheet)
    links, formula = facts.links(address(target)), facts.book.formulas.get(sheet.formula)
    owner = facts.book.stating(target)
    blanks = [d for d in facts.downloads if (d.game, d.sheet) == (owner, sheet.name)]
    return render(
        "formula_page",
        about=way_in(facts.book, links, sheet) + prose_html(links, sheet.about),
        sheets=[],
        above=[],
        form=form(facts, links, sheet, "sheet"),
        steps=[],
        examples=[],
        rulings=[(ruling_href(links, cited), cited) for cited in facts.rulings_on(target)],
        downloads=[
            (links.file(f"print/{blank.path}"), blank.paper)
            for blank in blanks
            if not blank.variant
        ],
        variants=variant_links(blanks, sheet, links),
        rule=formula and (links.to(formula_target(formula)), formula.title),
    )


def roster(facts: Facts, links: Links, game: str = "", seats: bool = False) -> Markup:
    """The list of what is kept on the device, for one game or all. With `seats`, it is a party."""
    book = facts.book
    games = [book.games[game]] if game else book.games.values()
    sheets = [sheet for one in games for sheet in one.sheets.values() if sheet.kept]
    # The home page always has one, for the sheets that the author has since removed.
    if game and not sheets:
        return Markup()
    return render(
        "roster",
        game=game,
        assets=links.file(ASSETS),
        kinds=compact(kept_sheets(book, links)),
        games=compact(list(book.games)),
        bases=compact(list(bases)) if game and (bases := book.games[game].bases) else "",
        unused=not sheets,
        seats=[(s.name, form(facts, links, s, "seat")) for s in sheets if seats and s.playable],
    )


def _address_key(name: str) -> str:
    """What link.ts calls an input in the address. Material's search has taken `q` and `h`."""
    return f"{name}-" if name in ("q", "h") else python_name(name)


def _example(book: Rulebook, formula: Formula, example: Example) -> dict[str, object]:
    given = given_runs(book, formula, with_defaults(formula, example))
    return {
        "title": example.title,
        "given": [(title, text_of(runs)) for title, runs in given],
        "outcome": outcome(book, formula, example),
        "query": _query(book, formula, example),
    }


def _parameters(
    book: Rulebook, column: Column, value: Value, path: str
) -> Iterator[tuple[str, str]]:
    """A `result` input is given as its formula's inputs."""
    if not column.result_of or value is None:
        yield from link_parameters(column, value, path)
    elif column.many:
        yield path, str(len(value))
        for index, line in enumerate(value):
            yield from _parameters(
                book, replace(column, many=False, optional=False), line, f"{path}.{index}"
            )
    else:
        if column.optional:
            yield f"{path}.-", "given"
        inputs = book.formulas[column.result_of].inputs
        for name, part in value.items():
            yield from _parameters(book, inputs[name], part, f"{path}.{python_name(name)}")


def _query(book: Rulebook, formula: Formula, example: Example) -> str:
    """The address that fills the form in."""
    given = [(formula.inputs[name], value) for name, value in example.given.items()]
    pairs = [p for c, value in given for p in _parameters(book, c, value, _address_key(c.name))]
    # As evaluate.ts reads it: a seed, and then the faces that are to come up first.
    dice = [("--roll", "_".join(map(str, (1, *example.rolls))))] if example.rolls else []
    return urlencode([*pairs, *dice])
