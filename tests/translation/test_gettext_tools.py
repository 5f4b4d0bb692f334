"""A game's PO file, after gettext's own tools have rewritten it, as Poedit and Weblate do."""

import json
import random
import shutil
import subprocess

import pytest
from tests.projects import book_of, problems_of, run, write_files
from tests.translation.pseudo_po import entries, translate

pytestmark = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's tools")

FILE = "translations/fr.po"
PIECES = [*'"\\\t\n#|é剣\xa0\u2028\x85', "\n\n", "50% of", "%s", "%(n)d", "\\n", " ", "long " * 9]


def tool(root, *command):
    done = subprocess.run(command, cwd=root, capture_output=True)
    assert (done.returncode, done.stderr.strip(b". done\n")) == (0, b"")


def write_table(root, texts):
    rows = [{"id": f"r{n}", "name": f"Row {n}", "about": text} for n, text in enumerate(texts)]
    table = {"columns": {"name": "text", "about": "markdown"}, "rows": rows}
    return write_files(root, {"things.yaml": json.dumps(table).replace("\\u2028", "\\L")})


def french(root):
    rows = book_of(root).translations["fr"].tables["g/things"].rows.values()
    return [row.cells["about"].source for row in rows]


@pytest.mark.parametrize("options", [[], ["--width=20"], ["--no-wrap", "--sort-by-file"]])
def test_any_text_survives_msgcat(tmp_path, options):
    rng = random.Random(str(options))
    texts = [f"One {n}{''.join(rng.choices(PIECES, k=6))}." for n in range(40)]
    root = translate(write_table(tmp_path, texts), lambda text: text.replace("One", "Un"))
    for _ in range(2):
        run("translate", "fr", root)
        tool(root, "msgfmt", "--check", "--output-file=fr.mo", FILE)
        tool(root, "msgcat", *options, f"--output-file={FILE}", FILE)
        assert french(root) == [text.replace("One", "Un") for text in texts]


def test_msgmerge_and_translate_keep_each_others_work(tmp_path):
    words = {"It cuts rope.": "Il coupe la corde.", "A light.": "Une lampe.", "Kept.": "Gardé."}
    root = translate(write_table(tmp_path, words), words)
    write_table(root, ["It cuts any rope.", "Nothing like it", "Kept."])
    run("translate", "de", root)
    tool(root, "msgmerge", "--previous", f"--output-file={FILE}", FILE, "translations/de.po")
    (root / "translations/de.po").unlink()
    for _ in range(2):
        assert french(root) == ["It cuts any rope.", "Nothing like it", "Gardé."]
        assert [problem.code for problem in problems_of(root)] == ["outdated-translation"]
        assert entries(root)["It cuts any rope."].string == "Il coupe la corde."
        run("translate", "fr", root)
        tool(root, "msgfmt", "--check", "--output-file=fr.mo", FILE)
    assert '#| msgid "It cuts rope."' in (root / FILE).read_text("utf-8")
    run("translate", "fr", write_table(root, ["A light."]))
    assert french(root) == ["Une lampe."]


def test_an_editor_is_told_the_originals_language_and_keeps_its_own_headers(tmp_path):
    root = write_files(write_table(tmp_path, ["Seil"]), {"tables/rulebook.yaml": "language: de"})
    run("translate", "fr", root)
    source, own = '"X-Source-Language: de\\n"\n', '"X-Poedit-Bookmarks: 1,-1\\n"\n'
    text = (root / FILE).read_text("utf-8")
    (root / FILE).write_text(text.replace(source, source + own), "utf-8")
    run("translate", "fr", root)
    assert source + own in (root / FILE).read_text("utf-8")
