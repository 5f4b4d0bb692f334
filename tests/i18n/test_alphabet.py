"""The order of an index."""

import json
import random
import shutil
import subprocess

import pytest

from rulewright.i18n import alphabet
from rulewright.model.language import Language


@pytest.mark.parametrize(
    ("tag", "names", "initials"),
    [
        ("de", "Affe Ärger Axt Öl Zange", "A A A O Z"),
        ("sv", "Axel Zon Ål Ärt Öl", "A Z Å Ä Ö"),
        ("da", "Abe Zone Æg Øl Ål Aarhus", "A Z Æ Ø Å Å"),
        ("es", "Nube Ñu Ogro", "N Ñ O"),
        ("en", "10-foot Æther Øre Pike Ωmega שד 剣", "# A O P Ω ש 剣"),
        ("cs", "Cesta Čert Hůl Chata Idol", "C Č H CH I"),
        ("et", "Saag Zombi Tuli Õun", "S Z T Õ"),
        ("tr", "Irmak İğne Jilet", "I İ J"),
        ("uk", "Гном Ґава Ирій Іскра Їжак Axe", "Г Ґ И І Ї A"),
    ],
)
def test_an_index_follows_the_alphabet(tag, names, initials):
    with Language(tag, words_only=True).in_force():
        keys = [alphabet.sort_key(name) for name in names.split()]
        assert keys == sorted(keys)
        assert " ".join(map(alphabet.initial, keys)) == initials


LETTERS = {
    "en": "abeoszæøßéñ",
    "fr": "acdeoéèêçœ",
    "pl": "aąclłnńoózźż",
    "hu": "acdsznyáoóöő",
    "hr": "cčćdđjlnzž",
    "is": "aádðtzþæö",
    "lt": "aąiįyjsš",
    "vi": "aăâắầdđoơớ",
    "sr": "дђејклљћџ",
    "el": "αάεέσςω",
}
UNORDERED = """
    const lists = JSON.parse(require("fs").readFileSync(0, "utf8"));
    console.log(JSON.stringify(Object.entries(lists).flatMap(([tag, names]) => {
        const { compare } = new Intl.Collator(tag, { sensitivity: "base" });
        return names.filter((name, n) => n && compare(names[n - 1], name) > 0);
    })));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_it_is_the_order_in_which_a_browser_sorts():
    rng, lists = random.Random(1), {}
    for tag, letters in LETTERS.items():
        names = ("".join(rng.choices(letters, k=rng.randint(1, 4))) for _ in range(400))
        with Language(tag, words_only=True).in_force():
            lists[tag] = sorted(names, key=alphabet.sort_key)
    found = subprocess.check_output(["node", "-e", UNORDERED], input=json.dumps(lists).encode())
    assert json.loads(found) == []
