"""Dice in running text get a button that rolls the whole expression, or none."""

import re

from tests.projects import build, write_files

MENTIONS = {
    "Tusks 14 (2d6 + 7) plus 3 (1d6) fire.": ["2d6 + 7", "1d6"],
    "Nip (1d3–4), bite (1d4 − 1)": ["1d3–4", "1d4 − 1"],
    "1d6 x 100 coins, 2d4*10 gems, 1d4x1,000 beads": ["1d6 x 100", "2d4*10", "1d4x1,000"],
    "Deals +1d6, or 10 + 1d10—no more": ["+1d6", "10 + 1d10"],
    "Dagger - d6, 2 hands": ["d6"],
    "Roll 4d6kh3, 4dF or d%.": ["4d6kh3", "4dF", "d%"],
    "2d6\n+7": ["2d6\n+7"],
    "d8! or 2d6/2 or 4d6dl1 or 2d20kh or 5d10>=8": ["d8!", "4d6dl1", "2d20kh", "5d10>=8"],
    "Take 2d6! Then 2d6=7, 2d6>=8, d6r1 or 5d10>7, and lose 1d4!": [],
    "Best of {d8,d6}kh1, or d{2,3,3}, 7 (2d6) + 3 (1d6) fire": [
        "{d8,d6}kh1",
        "d{2,3,3}",
        "2d6",
        "1d6",
    ],
    "Claws (d8+d8), (1d8 + 1d8), d30 sides, `2d4`": ["d8+d8", "1d8 + 1d8"],
    "1d8 + your Wisdom, 1d8 plus your level, 1d6 + 2 × level": [],
    "(1d4 + 1) × 10 and 4(d4+1) and 2 × 1d6 and STR+1d6": ["(1d4 + 1) × 10", "4(d4+1)", "2 × 1d6"],
    "4d8–9d8, d4-d12, 3 - 2d6 wolves, 1d6x1d6, 1d6 + 1.5": ["1d6x1d6"],
    "**2d6** + 7, 2d6 + *seven*, **1d4** rats": ["1d4"],
    "A mod6 rod, 0d6, 1000d1000": [],
}


def test_a_button_rolls_all_that_is_written(tmp_path, serve, visit):
    files = {"t.yaml": "columns: {name: text}", "docs/g/c.md": "\n\n".join(["# C", *MENTIONS])}
    files["game.yaml"] = "{title: G, dice: {d8+d8: 2d8kh1, d30: off}}"
    page = visit(serve(build(write_files(tmp_path, files), tmp_path / "out", "site")) + "g/c/")
    page.wait_for_selector(".rw-dice")
    found = [p.locator(".rw-dice").all_text_contents() for p in page.locator("article p").all()]
    assert dict(zip(MENTIONS, found, strict=True)) == MENTIONS
    page.get_by_role("button", name="1d4x1,000").click()
    assert page.locator(".rw-total").inner_text() in ("1000", "2000", "3000", "4000")
    page.get_by_role("button", name="d8+d8").click()
    latest = page.locator(".rw-rolls").first
    dropped = int(latest.locator("s").inner_text())
    assert "2d8kh1" in latest.inner_text()
    assert dropped <= int(latest.locator(".rw-total").inner_text()) <= 8


def test_a_page_loads_only_the_scripts_that_it_uses(tmp_path, serve, visit):
    files = {
        "plain.yaml": "{columns: {name: text}, rows: [Axe]}",
        "rolled.yaml": "{roll: rows, columns: {name: text}, rows: [Axe, Bow]}",
        "docs/g/c.md": "# C\n\nNo throws here.",
    }
    game = serve(build(write_files(tmp_path, files), tmp_path / "out", "site")) + "g/"
    watched = {"tables.js", "mentions.js", "rolls.js", "calculator.js", "plans.js", "rules.js"}

    def loaded(path):
        page = visit(game + path)
        page.wait_for_load_state("networkidle")
        names = "performance.getEntriesByType('resource').map(r => r.name.split('/').pop())"
        return watched & {re.sub(r"-\w+", "", name) for name in page.evaluate(names)}

    assert (loaded("c/"), loaded("plain/")) == (set(), {"tables.js"})
    assert loaded("rolled/") == {"tables.js", "mentions.js", "rolls.js"}
