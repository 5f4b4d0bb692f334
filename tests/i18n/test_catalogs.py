"""The shipped languages. `python -m tools.catalogs` lists what they lack."""

import re
import shutil
import subprocess

import pytest
from babel.messages.pofile import read_po
from tests.i18n.pseudo import TEMPLATE, template

from rulewright.i18n import po

SHIPPED = ["de", "es", "fr", "it", "pt"]
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's tools")


def file_of(tag):
    return TEMPLATE.parent.parent / f"catalogs/{tag}.po"


def messages_of(tag):
    with file_of(tag).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|</?\w+>", text))


def msgfmt(text):
    """What it complains of."""
    command = ["msgfmt", "--check", "--output-file=-", "-"]
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    return done.returncode, done.stderr.decode()


def test_five_languages_are_shipped_and_say_who_translated_them():
    assert po.shipped_languages() == SHIPPED
    assert all("model-translated" in file_of(tag).read_text("utf-8")[:80] for tag in SHIPPED)


@pytest.mark.parametrize("tag", SHIPPED)
def test_every_message_is_translated_and_no_other(tag):
    wanted = {(m.context, m.id) for m in template() if "letter of a die" not in (m.context or "")}
    done = {(m.context, m.id) for m in messages_of(tag) if all(po.forms(m.string)) and not m.fuzzy}
    assert done == wanted


@pytest.mark.parametrize("tag", SHIPPED)
def test_every_placeholder_is_kept(tag):
    for message in messages_of(tag):
        wanted = placeholders(" ".join(po.forms(message.id)))
        *singular, last = map(placeholders, po.forms(message.string))
        assert last == wanted, message.id
        # The form for one may spell its number out.
        assert all(one | {"{count}"} == wanted | {"{count}"} for one in singular), message.id


@needs_gettext
@pytest.mark.parametrize("tag", SHIPPED)
def test_gettext_accepts_a_shipped_language(tag):
    assert msgfmt(file_of(tag).read_text("utf-8")) == (0, "")


@needs_gettext
def test_gettext_accepts_an_authors_interface_new_or_filled():
    assert msgfmt(po.updated("sv", "")) == (0, "")
    assert msgfmt(po.updated("de", file_of("de").read_text("utf-8"))) == (0, "")
