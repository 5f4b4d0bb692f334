"""A page under Selenium, with the waiting that Playwright does by itself."""

import time

from selenium.common import exceptions

SECONDS = 10
NOT_YET = (
    AssertionError,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
SHOWN = """
const shown = [...document.querySelectorAll(arguments[0])].filter((one) => one.checkVisibility());
const words = (one) => one.textContent.replace(/\\s+/g, " ").trim();
"""
# A field's label may also hold its unit, or a menu with all its options.
NAMED = """
const names = (one) => [one.ariaLabel, words(one), ...[...one.labels ?? []].map(
  (label) => words(label.querySelector(".rw-caption") ?? label))];
return shown.find((one) => arguments[1] === null || names(one).includes(arguments[1]));
"""


def soon(attempt):
    """Try until it works, and give what it gives."""
    deadline = time.monotonic() + SECONDS
    while True:
        try:
            return attempt()
        except NOT_YET:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.03)


def expect(read, wanted):
    def compare():
        found = read()
        assert found == wanted, f"expected {wanted!r}, found {found!r}"

    soon(compare)


class Page:
    def __init__(self, driver, site):
        self.driver, self.site, self.run = driver, site, driver.execute_script

    def go(self, path):
        self.driver.get(self.site + path)
        return self.ready()

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def ready(self):
        expect(lambda: self.run("return document.readyState"), "complete")
        self.expect_texts("rw-calculator:not(.rw-ready)", [])
        return self

    def address(self):
        return self.run("return location.href").removeprefix(self.site)

    def faults(self):
        return self.run("return sessionStorage.faults ?? ''").splitlines()

    def find(self, selector, name=None):
        """The first such element that is shown. `name` is its text or its label."""

        def look():
            found = self.run(SHOWN + NAMED, selector, name)
            assert found, f"no {selector} {name or ''} is shown"
            return found

        return soon(look)

    def click(self, selector, name=None):
        def attempt():
            element = self.find(selector, name)
            # At an edge of the window, it could be under the header or the bar of totals.
            self.run("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()

        soon(attempt)

    def field(self, label):
        return self.find("input, textarea", label)

    def fill(self, label, *keys):
        self.click("input, textarea", label)
        self.run("arguments[0].select()", field := self.field(label))
        field.send_keys(*keys)

    def value(self, label):
        return self.field(label).get_property("value")

    def texts(self, selector):
        return self.run(SHOWN + "return shown.map(words)", selector)

    def expect_texts(self, selector, wanted):
        expect(lambda: self.texts(selector), wanted)

    def expect_text(self, selector, part):
        """The first such element holds these words."""

        def look():
            found = self.texts(selector)
            assert found and part in found[0], f"expected {part!r}, found {found!r}"

        soon(look)

    def expect_in_view(self, selector):
        """Its first cell or other part is on the screen, and nothing covers it."""
        script = """const part = arguments[0].firstElementChild;
            const { x, y, width, height } = part.getBoundingClientRect();
            const top = document.elementFromPoint(x + width / 2, y + height / 2);
            return part.contains(top) ? "in view" : top?.outerHTML ?? `off the screen at ${y}`"""
        self.find(selector)
        # WebKit makes its own jump to the anchor late, after the page's scripts have scrolled.
        self.ready()
        time.sleep(0.5)
        expect(lambda: self.run(script, self.find(selector)), "in view")

    def load_dice(self, *shares):
        """The next random numbers, each from 0 up to 1."""
        # In Firefox, a driver's script has a Math of its own.
        script = "const left = arguments[0]; window.Math.random = () => left.shift() ?? 0"
        self.run(script, list(shares))
