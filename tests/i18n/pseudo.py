"""A made-up language, in which English that has bypassed the catalogue stands out.

Each message is put between marks and respelled in Cyrillic, and each word of the game's author
starts with a z. So any other Latin word is a leak, even inside a message's placeholder.
"""

import io
import re
import shutil
from pathlib import Path
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.support import Translations
from filelock import FileLock
from tests.projects import REPOSITORY, build, write_files

GAME = Path(__file__).parent / "game"
TEMPLATE = REPOSITORY / "compiler/rulewright/i18n/template/rulewright.pot"
_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_RESPELLED = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())


def template():
    with TEMPLATE.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def compiled(catalog):
    file = io.BytesIO()
    write_mo(file, catalog)
    return Translations(io.BytesIO(file.getvalue()))


def respelled(english):
    """Half as long again, as German can be."""
    parts = re.split(r"(\{\w*\}|</?\w+>)", english)
    parts[::2] = (
        re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(_RESPELLED) for part in parts[::2]
    )
    return f"‹{''.join(parts)}›"


def pseudo_project(folder):
    """It passes for Russian, so that lists, dates and the theme's words have no Latin either."""
    catalog = Catalog("ru", fuzzy=False)
    for message in template():
        if message.pluralizable:
            one, other = map(respelled, message.id)
            catalog.add(message.id, (one, other, other), context=message.context)
        elif "the letter of a die" not in (message.context or ""):
            catalog.add(message.id, respelled(message.id), context=message.context)
    file = io.BytesIO()
    write_po(file, catalog)
    shutil.copytree(GAME, folder, dirs_exist_ok=True)
    own = {"tables/rulebook.yaml": "language: ru", "translations/interface/ru.po": file.getvalue()}
    return write_files(folder, own)


def pseudo_build(tmp_path_factory, worker_id):
    """The site and the PDFs, which are built once for all workers."""
    base = tmp_path_factory.getbasetemp()
    out = (base if worker_id == "master" else base.parent) / "built-pseudo"
    with FileLock(f"{out}.lock"):
        if not (out / ".rulewright-files").exists():
            build(pseudo_project(out.with_name("pseudo")), out, "site,print")
    return out


def leaks(texts):
    """The texts that have a Latin word which is not the author's. A die's `d` is no word."""
    words = re.compile(r"(?<![A-Za-z])[A-Ya-y][A-Za-z]+")
    return sorted({" ".join(text.split()) for text in texts if words.search(text)})
