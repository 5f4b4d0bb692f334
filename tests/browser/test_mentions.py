"""Dice in running text get a button that rolls the whole expression, or none."""

from tests.projects import build, write_files

# tests/web/dice/find.test.ts has the rules for plain text. These need a page.
MENTIONS = {
    "Tusks 14 (2d6 + 7) plus 3 (1d6) fire, 1d4x1,000 beads": ["2d6 + 7", "1d6", "1d4x1,000"],
    "2d6\n+7": ["2d6\n+7"],
    "Claws (d8+d8), (1d8 + 1d8), d30 sides, `2d4`": ["d8+d8", "1d8 + 1d8"],
    "**2d6** + 7, 2d6 + *seven*, **1d4** rats": ["1d4"],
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
