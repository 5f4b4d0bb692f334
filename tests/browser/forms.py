"""Working a calculator as a player does, and reading it back to compare with Python."""

import json
from fractions import Fraction
from functools import reduce

from playwright.sync_api import Locator

from rulewright.columns.numbers import show_number
from rulewright.views.units import unit_after

# A key between two presses shows that they are no double tap.
NO_DOUBLE_TAP = "dispatchEvent(new KeyboardEvent('keydown', {key: 'Shift'}))"


def opened(visit, url, **options):
    return ready(visit(url, **options))


def ready(page):
    page.wait_for_function("!document.querySelector('rw-calculator:not(.rw-ready)')")
    return page


def reloaded(page):
    page.reload()
    return ready(page)


def add(form, to, typed):
    """Search a list's picker, take the first match, and give the new item."""
    picker = form.get_by_role("combobox", name=f"Add to {to}", exact=True)
    picker.fill(typed)
    picker.press("Enter")
    settled(picker.page)
    return form.get_by_role("group", name=to, exact=True).first.locator(".rw-item").last


def press(form, name):
    """Press a button, later than a double tap would."""
    button = form.get_by_role("button", name=name, exact=True).first
    button.page.evaluate(NO_DOUBLE_TAP)
    button.click()
    settled(button.page)


def settled(page):
    """A first press or search may wait for its script."""
    page.locator("rw-calculator[aria-busy]").first.wait_for(state="detached")


def field(form, label):
    roles = ("textbox", "spinbutton", "combobox", "checkbox")
    return reduce(Locator.or_, (form.get_by_role(r, name=label, exact=True) for r in roles))


def status(form):
    return " ".join(form.locator(".rw-said .rw-status > *").all_text_contents())


def outcome(page):
    return page.locator(".rw-outcome > p").first.text_content()


def working(form):
    """What each step shows, by its name."""
    pairs = form.locator(".rw-working .rw-value").evaluate_all(
        "all => all.map(one => [JSON.parse(one.dataset.shows).path[0] ?? '', one.textContent])"
    )
    return dict(pairs)


def contents(page):
    """Everything that is typed, picked or worked out."""
    return (
        page.locator("rw-calculator")
        .locator("input, select, textarea, .rw-value")
        .evaluate_all("all => all.map(one => [one.value, one.checked, one.textContent])")
    )


def faces(place):
    thrown = place.locator(":is(.rw-outcome, .rw-said) [data-faces]").evaluate_all(
        "all => all.map(one => one.dataset.faces)"
    )
    return [int(face) for some in thrown for face in some.split(",")]


class Replay:
    """Gives Python the dice that the page shows."""

    def __init__(self, thrown):
        self.left = list(thrown)

    def randint(self, low, high):
        assert low <= self.left[0] <= high
        return self.left.pop(0)


def assert_shows(form, result):
    """Every value on the form, in the sections and the working alike, is the one in `result`."""
    shown = form.locator("[data-shows]").evaluate_all(
        """all => all.map(one => [one.dataset.shows, one.textContent,
            [...one.querySelectorAll('tr:has(td:not(:empty))')].map(row =>
                [...row.querySelectorAll('td')].map(cell => cell.textContent))])"""
    )
    compared = set()
    for plan, text, rows in shown:
        plan = json.loads(plan)
        name = ".".join(plan["path"])
        if not hasattr(result, name):
            continue
        value = getattr(result, name)
        compared.add(name)
        if plan.get("actions") or type(value).__module__.endswith("._formulas"):
            continue
        if isinstance(value, tuple) and value and rows:
            columns = plan.get("columns") or [{"path": [name]} for name in vars(value[0])]
            assert rows == [[_cell(item, column) for column in columns] for item in value]
        elif value != () or not plan.get("lines"):
            assert text == _words(value, plan), name
    assert compared == set(vars(result))


def _cell(item, column):
    if not column["path"]:
        return ""
    for name in column["path"]:
        item = getattr(item, name)
    return _words(item, column)


def _words(value, plan):
    if value is None:
        return "—"
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int | Fraction):
        unit = unit_after(value, plan.get("unit", ""))
        return f"{show_number(value, frozenset(plan.get('show', ())))} {unit}".strip()
    if isinstance(value, tuple):
        between = (
            " " if value and str(value[0]).endswith(".") and isinstance(value[0], str) else ", "
        )
        return between.join(_words(item, plan) for item in value) or "none"
    return str(value)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
