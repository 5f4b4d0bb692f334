"""`translate`, and what `check` says of its files."""

import random
import zipfile

import pytest
from tests.projects import book_of, problems_of, run, write_files
from tests.translation.pseudo_po import entries, made_up, translate

from rulewright.layers.translation.pages import translated_page
from rulewright.layers.translation.texts import Texts
from rulewright.model.dialect import page_parser
from rulewright.read.translations import read_po_file

TABLE = """
columns:
  name: text
  weight: {type: choice, of: [Light, Heavy], default: Light}
  effect: markdown
rows:
  - {name: Light, effect: "Deals 2d6+1 to 50% of [[things]]. <!-- remark -->"}
  - {name: Ward, effect: It turns a blow aside., audience: gm}
"""
EFFECT = "Deals 2d6+1 to 50% of [[things]]."


@pytest.fixture
def root(tmp_path):
    return write_files(tmp_path, {"things.yaml": TABLE})


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_each_text_comes_once_with_its_places_and_without_comments(root):
    run("translate", "fr", root)
    assert entries(root)["Light"].auto_comments == [
        "things.name: row light",
        "things.weight: choice",
    ]
    assert entries(root)[EFFECT].auto_comments == ["things.effect: row light"]
    assert "remark" not in (root / "translations/fr.po").read_text("utf-8")


def test_a_changed_original_is_shown_counted_and_offered_for_review(root):
    translate(root, {EFFECT: "Inflige 2d6+1 aux [[things]].", "Ward": "Garde"})
    file, table = root / "translations/fr.po", root / "tables/g/things.yaml"
    edit(file, "#. things.name: row ward", "# Ask Ada.\n#. things.name: row ward")
    edit(table, "2d6+1", "3d6")
    for _ in range(2):
        cell = book_of(root).translations["fr"].tables["g/things"].rows["light"].cells["effect"]
        assert cell.source.startswith("Deals 3d6")
        assert [problem.code for problem in problems_of(root)] == ["outdated-translation"]
        assert "texts translated, 1 to review." in run("check", root).output
        run("translate", "fr", root)
    text = file.read_text("utf-8")
    assert f'#| msgid "{EFFECT}"' in text
    assert entries(root)["Ward"].user_comments == ["Ask Ada."]
    run("translate", "fr", root)
    assert file.read_text("utf-8") == text
    edit(table, "3d6", "2d6+1")
    run("translate", "fr", root)
    assert (entries(root)[EFFECT].string, problems_of(root)) == (
        "Inflige 2d6+1 aux [[things]].",
        [],
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("Inflige 2d8+1 aux [[things]].", "has 2d8+1 where the original has 2d6+1"),
        ("Inflige 2d6+1.", "lacks [[things]]"),
        ("Inflige 2d6+1 aux [[things]] {x}.", "adds {x} to the original"),
        ("Inflige 2d6+1 aux [[things]] <b>.", "adds <b> to the original"),
    ],
)
def test_other_dice_links_or_holes_are_an_error_at_their_line(root, words, message):
    (problem,) = problems_of(translate(root, {EFFECT: words}))
    assert problem.message == f"this translation {message}"
    assert (problem.position.file, problem.position.text) == (
        "translations/fr.po",
        f'msgstr "{words}"',
    )


def test_a_language_may_use_its_own_die_and_labels(root):
    assert problems_of(translate(root, {EFFECT: "[[things|Dinge]] nehmen 2W6 + 1."}, "de")) == []


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('msgid "Ward"\nmsgstr "Garde\n', 2),
        ('msgid "Ward"\nmsgstr "La "garde""\n', 2),
        ('msgid "Ward"\nmsgstr "a"\n\nmsgid "Ward"\nmsgstr "b"\n', 4),
        ('msgid "Ward"\n', 1),
        ('msgid "Ward"\n<<<<<<< HEAD\nmsgstr "a"\n', 2),
    ],
)
def test_a_broken_file_is_refused_at_its_line_and_left_alone(root, text, line):
    write_files(root, {"translations/fr.po": text})
    assert [(p.code, p.position.line) for p in problems_of(root)] == [("bad-translation", line)]
    assert run("translate", "fr", root).exit_code == 1
    assert (root / "translations/fr.po").read_text("utf-8") == text


def test_a_context_gives_one_place_another_translation(root):
    text = 'msgid "Light"\nmsgstr "Lumière"\n\n'
    text += 'msgctxt "things.weight"\nmsgid "Light"\nmsgstr "Léger"\n'
    run("translate", "fr", write_files(root, {"translations/fr.po": text}))
    table = book_of(root).translations["fr"].tables["g/things"]
    assert (table.rows["light"].name, table.columns["weight"].label("Light")) == (
        "Lumière",
        "Léger",
    )


def test_a_pack_carries_its_public_translations_to_a_supplement(root, tmp_path_factory):
    translate(root, {"Light": "Lumière", "Ward": "Garde", "It turns a blow aside.": "Il pare."})
    assert run("export", "pack", root).exit_code == 0
    (pack,) = (root / "build/export/pack").glob("*.zip")
    packed = zipfile.ZipFile(pack).read("translations/fr.po").decode()
    assert not any(secret in packed for secret in ("Ward", "Garde", "blow", "pare"))
    files = {"packs/g.zip": pack.read_bytes(), "tables/h/game.yaml": "{title: More, extends: g}"}
    other = translate(write_files(tmp_path_factory.mktemp("other"), files), {"More": "Plus"})
    assert "Light" not in entries(other)
    assert book_of(other).translations["fr"].row_name("h/things", "light") == "Lumière"


BLOCKS = [
    "A line that\nruns on.",
    "## Rolling dice",
    "Underlined\n---",
    "- An item\n  that runs on\n- Another",
    "> A quote that\n> runs on",
    "| One | Two \\| three |\n|---|---|\n| One | One |",
    '!!! note "A title"\n    Inside it.',
    "```\ncode stays\n```",
    "A mark[^a].\n\n[^a]: Its note.",
]


@pytest.mark.parametrize("seed", range(10))
def test_a_page_keeps_its_blocks_and_has_all_its_words_translated(seed):
    page = "\n\n***\n\n".join(random.Random(seed).sample(BLOCKS, 5))
    translated_page("g/p.md", page, texts := Texts())
    pairs = (f'msgid "{text}"\nmsgstr "{made_up(text)}"\n' for text in texts.sources.values())
    made = translated_page("g/p.md", page, Texts([read_po_file("fr.po", "\n".join(pairs))]))
    before, after = page_parser().parse(page), page_parser().parse(made)
    assert [token.type for token in after] == [token.type for token in before]
    for old, new in zip(before, after, strict=True):
        words = made_up(old.content.replace("\n", " ")) if old.type != "fence" else old.content
        assert new.content.partition(" {#")[0] == words


def test_a_heading_keeps_its_anchor_and_the_links_to_it(root):
    write_files(root, {"docs/g/play.md": "# Play\n\n## Große Würfe\n\n[[play.md#Große Würfe]]\n"})
    book = book_of(translate(root, {"Play": "Jouer", "Große Würfe": "Grands jets"}))
    page = book.translations["fr"].pages["g/play.md"]
    anchor = book.pages["g/play.md"].text.links[0].target.heading
    assert f"## Grands jets {{#{anchor}}}" in page.text.source
    assert (page.title, page.text.links[0].target.heading) == ("Jouer", anchor)
