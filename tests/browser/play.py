"""Playing from a kept sheet as a player does."""

import json

from tests.browser.forms import field, press, ready

VEX = (
    "slayer/sheet/character/?-character=Vex&life_roll=22&life_dice_rolled=3&skills=2&skills.0.skill=heavy"
    "&skills.0.tech_class=2&skills.0.rating=20&skills.1.skill=melee&worn=1&worn.0=gladiator"
    "&carried=3&carried.0.item=lt-chain-gun&carried.1.item=blaster-c1&carried.2.item=pack"
    "&packed=2&packed.0.item=stim-patch&packed.0.count=5&packed.1.item=15-mm-round&packed.1.count=40"
)
GRUNT = (
    "slayer/sheet/enemy/?-name=Grunt&health=400&worn=2&worn.0=deflector&worn.1=fibrous-jacket"
    "&carried=2&carried.0.item=hv-chain-gun&carried.1.item=plasma-cell&cell_size=30"
)


def go(page, url):
    page.goto(url)
    return ready(page)


def playing(page, url):
    press(go(page, url), "Play")
    return page


def act(form, button, target="", **answers):
    """Press an action's button and answer what it asks. It gives the dialog's refusal, if any."""
    press(form, button)
    dialog = form.locator("dialog[open]")
    if not dialog.count():
        return ""
    if target:
        field(dialog, "Target").select_option(label=target)
    for label, text in answers.items():
        control = field(dialog, label.replace("_", " "))
        control.fill(str(text))
        control.press("Enter")
    press(dialog, button.partition(":")[0])
    refusal = dialog.locator(".rw-status").text_content() if dialog.count() else ""
    if refusal:
        press(dialog, "Cancel")
    return refusal


def saved(page, button="Save to a file"):
    with page.expect_download() as download:
        press(page, button)
    file = json.loads(download.value.path().read_text("utf-8"))
    for sheet in file if isinstance(file, list) else [file]:
        sheet.pop("changed", None)  # Undoing a change is a change too.
    return file


def open_file(page, content, name="sheet.json"):
    text = content if isinstance(content, str) else json.dumps(content)
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": text.encode()})
    page.locator(".rw-outcome", has_text="pened").wait_for()


def names(page):
    return page.locator(".rw-roster span > :is(a, b)").all_text_contents()


def tracker(form, label):
    return form.get_by_role("spinbutton", name=label, exact=True).first
