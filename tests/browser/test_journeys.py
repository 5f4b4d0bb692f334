"""What a new player comes to do, from the home page to the printed sheet."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from tests.browser.forms import (
    Replay,
    add,
    assert_shows,
    contents,
    faces,
    field,
    fits,
    opened,
    press,
    ready,
    reloaded,
    status,
    working,
)

STATS = ("strength", "dexterity", "intelligence", "wisdom", "charisma")
JOURNEYS = {
    "Character sheet": "slayer/sheet/character/?skills=1&skills.0.skill=melee&carried=2"
    "&carried.0.item=assault-chain-gun&carried.1.item=pack&worn=1&worn.0=goliath",
    "Resolve an attack": "slayer/sheet/attack/?skill=200&--roll=7",
    "Make a skill roll": "variable_dice/sheet/skill-roll/?level=12",
    "Race card": "race_building/sheet/race/?banes=1&advantages=1"
    "&advantages.0.trait=ac-bonus-general",
}


def begin(visit, shipped, title, **options):
    page = visit(shipped, **options)
    page.locator(".rw-cards").locator(f'a[href$="{JOURNEYS[title].partition("?")[0]}"]').click()
    page.wait_for_url("**/sheet/**")
    return ready(page)


def printed(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [" ".join(one.extract_text().split()) for one in pages]


def test_a_character_is_rolled_equipped_and_printed_on_one_page(visit, shipped, rulebook):
    page, slayer = begin(visit, shipped, "Character sheet", phone=True), rulebook.slayer
    field(page, "Character").fill("Vex & <Harrow>")
    press(page, "Roll the stats")
    stats = {name: int(field(page, name.title()).input_value()) for name in STATS}
    assert stats == vars(slayer.roll_stats(rng=Replay(faces(page))))
    field(add(page, "Skills", "assault"), "Tech class").fill("2")
    field(add(page, "Skills", "melee"), "Rating").fill("14")
    press(page, "Roll the life dice")
    life = faces(page)
    add(page, "Armor worn", "goli")
    field(add(page, "Carried gear", "assault chain"), "Mounted").check()
    add(page, "Carried gear", "pack")
    add(page, "Pack contents", "preda")
    character = slayer.character(
        **stats,
        life_roll=sum(life),
        life_dice_rolled=len(life),
        skills=[{"skill": "assault", "tech_class": 2}, {"skill": "melee", "rating": 14}],
        worn=["goliath"],
        carried=[{"item": "assault-chain-gun", "mounted": True}, {"item": "pack"}],
        packed=[{"item": "tis"}],
    )
    assert len(life) == character.life_dice
    assert_shows(page, character)
    before = contents(page)
    assert contents(reloaded(page)) == before
    for paper in ("A4", "Letter"):
        [text] = printed(page, paper)
        for words in (
            "Vex & <Harrow>",
            "9 Assault chain gun",
            "11 Pack",
            "2 T.I.S.",
            "Melee 14",
            "Assault chain gun (mounted)",
            "Life dice total",
            "mag harness",
        ):
            assert words in text
        assert "Search" not in text
        assert "Roll the" not in text


def test_too_much_gear_is_refused_in_view_until_some_is_dropped(visit, shipped):
    page = opened(visit, shipped + JOURNEYS["Character sheet"], phone=True)
    item = add(page, "Carried gear", "auto cannon")
    expect(page.locator(".rw-refused")).to_be_in_viewport()
    assert "fills 8 slots" in status(page)
    item.get_by_role("button", name="Remove").click()
    assert status(page) == ""
    assert working(page)["slots_used"] == "5"


def test_an_attack_is_resolved_through_to_a_critical_hit(visit, shipped, rulebook):
    page = begin(visit, shipped, "Resolve an attack")
    field(page, "Weapon").fill("light chain")
    field(page, "Weapon").press("Enter")
    field(page, "Difficulty").fill("10")
    add(page, "Armor", "deflector")
    assert (working(page)["chance"], working(page)["hit"]) == ("49%", "")
    page.evaluate("let n = 0; Math.random = () => ++n / 1000")
    given, seen = {"weapon": "lt-chain-gun", "difficulty": 10, "worn": ["deflector"]}, set()
    for _ in range(60):
        press(page, "Roll again" if seen else "Roll")
        dice = Replay(faces(page))
        attack = rulebook.slayer.attack(**given, rng=dice)
        assert dice.left == []
        assert_shows(page, attack)
        assert page.get_by_role("heading", name="A critical hit").is_visible() == attack.low
        seen.add((attack.hit, attack.critical))
        if len(seen) == 3:
            break
    assert seen == {(False, False), (True, False), (True, True)}
    before = contents(page), faces(page)
    assert (contents(reloaded(page)), faces(page)) == before


def test_a_skill_roll_is_made_by_keyboard_alone(visit, shipped, rulebook):
    page = begin(visit, shipped, "Make a skill roll")
    field(page, "Difficulty").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter", "Tab", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Roll", exact=True).press("Enter")
    page.locator(":is(.rw-outcome, .rw-said) [data-faces]").first.wait_for(state="attached")
    thrown = faces(page)
    assert thrown
    assert_shows(page, rulebook.variable_dice.skill_roll(level=3, target="5", rng=Replay(thrown)))
    elsewhere = opened(visit, page.url)
    assert (contents(elsewhere), faces(elsewhere)) == (contents(page), thrown)


def test_a_race_is_designed_against_a_running_cost_and_printed(visit, shipped, rulebook):
    page = begin(visit, shipped, "Race card", phone=True, color_scheme="dark")
    field(page, "Name").fill("Stoneborn")
    field(page, "Description").fill("Slow to anger.\nSlower to forgive.")
    field(add(page, "Advantages", "ac general"), "Times").fill("2")
    expect(page.locator(".rw-sums")).to_be_in_viewport()
    expect(page.locator(".rw-sums")).to_contain_text("Traits4 points")
    field(page, "Add to Disadvantages").tap()
    page.get_by_role("option", name="Impaired movement").tap()
    bane = add(page, "Banes", "minor")
    field(bane, "Source").fill("Running water")
    field(page, "Bought as").select_option("Individual")
    race = rulebook.race_building.race(
        mode="Individual",
        advantages=[{"trait": "ac-bonus-general", "times": 2}],
        disadvantages=[{"trait": "impaired-movement"}],
        banes=[{"severity": "minor", "source": "Running water"}],
    )
    assert_shows(page, race)
    before = contents(page)
    assert contents(reloaded(page)) == before
    [text] = printed(page, "A4")
    for words in ("Stoneborn", "Slower to forgive.", "Added to armor class", "Running water"):
        assert words in text


@pytest.mark.parametrize("title", JOURNEYS)
def test_each_is_on_its_games_overview_and_passes_axe(visit, shipped, violations, title):
    overview = visit(f"{shipped}{JOURNEYS[title].partition('/')[0]}/")
    expect(overview.locator(".rw-cards").first.get_by_role("link", name=title)).to_be_in_viewport()
    for scheme, phone in (("light", True), ("dark", False)):
        page = opened(visit, shipped + JOURNEYS[title], phone=phone, color_scheme=scheme)
        page.locator(".rw-part details").evaluate_all("all => all.forEach(one => one.open = true)")
        page.get_by_role("combobox").first.press("ArrowDown")
        assert fits(page)
        assert violations(page) == []
