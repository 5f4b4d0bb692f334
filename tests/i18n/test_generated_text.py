"""Generated text has the project's language, articles and plurals, in both runtimes alike."""

import pytest
from tests.node import in_node
from tests.projects import REPOSITORY, book_of, build, imported, problems_of, write_files

from rulewright.formulas.translate import javascript
from rulewright.views.script_catalog import script_catalog

ARTICLES = (
    "an owl, a wolf, an hour, a unicorn, an undead thing, a ewe, an NPC, a one-eyed ogre, "
    "an 8-legged horse, an Elf, a usurper, an urchin, a MAGE"
)
PLURALS = {
    "wolf": "wolves",
    "Dwarf": "Dwarves",
    "knife": "knives",
    "staff": "staves",
    "cliff": "cliffs",
    "harpy": "harpies",
    "donkey": "donkeys",
    "torch": "torches",
    "fox": "foxes",
    "ox": "oxen",
    "swordsman": "swordsmen",
    "human": "humans",
    "mouse": "mice",
    "goose": "geese",
    "boot": "boots",
    "gloves": "gloves",
    "lizardfolk": "lizardfolk",
    "potion of healing": "potions of healing",
    "man-at-arms": "men-at-arms",
    "rat (giant)": "rats (giant)",
    "an old child": "old children",
}
ENGLISH = {
    "beasts.yaml": """
        roll: rows
        columns:
          name: text
          article: {type: text, optional: true}
          plural: {type: text, optional: true}
        rows:
          - {name: slime, article: some, plural: blobs of slime}
          - {name: Grendel, article: "-"}
          - {name: owl}
    """,
    "flags.yaml": """
        roll: rows
        columns: {name: text, plural: boolean}
        rows: [{name: elk, plural: yes}]
    """,
    "meet.yaml": """
        roll: rows
        columns: {text: phrase}
        rows: ['{a(flags)} and {counted(dice("1d1+1"), flags)}']
    """,
}
SAYS_IN_ENGLISH = {
    **{f'a("{said.split(" ", 1)[1]}")': said for said in ARTICLES.split(", ")},
    **{f'counted(2, "{one}")': f"2 {many}" for one, many in PLURALS.items()},
    'a("the Black Pool")': "the Black Pool",
    'join([a(b) for b in beasts], "; ")': "some slime; Grendel; an owl",
    'join([counted(n, beasts["slime"]) for n in range(3)], "; ")': (
        "0 blobs of slime; 1 slime; 2 blobs of slime"
    ),
    "generate(meet)": "an elk and 2 elks",
    'text(chance(a(beasts) == "an owl"))': "1/3",
}
SPANISH = {
    "tables/rulebook.yaml": "language: es",
    "seres.yaml": """
        columns:
          name: text
          article: text
          plural: text
          rango: range
          ficha:
            type: record
            fields: {peso: number, vuela: boolean}
            template: "{peso} kg, {vuela}"
        rows:
          - {name: lobo, article: un, plural: lobos, rango: 3 o menos,
             ficha: {peso: "1,5", vuela: no}}
          - {name: hiena, article: una, plural: hienas, rango: 4, ficha: {peso: 2, vuela: no}}
          - {name: insecto, article: un, plural: insectos, rango: 5+, ficha: {peso: 2, vuela: sí}}
    """,
}
SAYS_IN_SPANISH = {
    "generate([s for s in seres])": "lobo, hiena e insecto",
    'generate([seres["lobo"], seres["hiena"]])': "lobo y hiena",
    'a(seres["hiena"]) + counted(2, seres["lobo"])': "una hiena2 lobos",
    'text(seres["lobo"].rango)': "3 o menos",
    'text(seres["lobo"].ficha)': "1,5 kg, no",
    "text(1 < 2)": "sí",
}
GERMAN = {
    "tables/rulebook.yaml": "language: de",
    "fund.yaml": "columns: {wurf: {type: range, dice: W2}, text: phrase}\n"
    "rows: [{wurf: 1 bis 2, text: '{3W1} Taler'}]",
}
SAYS_IN_GERMAN = {
    "generate(fund)": "3 Taler",
    'text(dice("2d6+1"))': "2W6+1",
    'text(mean(dice(text(1 + 1) + "w6")))': "7",
    'generate(["Axt", "Seil", "Lampe"])': "Axt, Seil und Lampe",
}


@pytest.mark.parametrize(
    ("files", "says"),
    [(ENGLISH, SAYS_IN_ENGLISH), (SPANISH, SAYS_IN_SPANISH), (GERMAN, SAYS_IN_GERMAN)],
    ids=["en", "es", "de"],
)
def test_both_runtimes_say_it(tmp_path, files, says):
    formulas = "".join(f"f{n}:\n  result: |\n    {source}\n" for n, source in enumerate(says))
    root = write_files(tmp_path, files | {"formulas.yaml": formulas})
    with imported(build(root, tmp_path / "out", "python")) as package:
        assert [getattr(package.g, f"f{n}")() for n in range(len(says))] == list(says.values())
    book = book_of(root)
    with book.language.in_force():
        module = javascript.module(book, book.games["g"], f"{REPOSITORY.as_posix()}/web/")
        catalog = script_catalog()
    (tmp_path / "game.js").write_text(module, encoding="utf-8")
    program = """
        globalThis.rulewrightCatalog = input;
        const { EvalContext } = await import("web/runtime/context");
        const game = await import("./game.js");
        await game.loadOdds();
        answer([...game.formulas.values()].map((f) => f(new EvalContext(game.library), {})));
    """
    assert in_node(tmp_path, program, catalog) == list(says.values())
    assert ("library.nouns" in module) == (files is ENGLISH)


@pytest.mark.parametrize("hole", ["a(tiere)", 'counted(2, "Wolf")'])
def test_another_language_needs_the_rows_own_cells(project, hole):
    files = {
        "tables/rulebook.yaml": "language: de",
        "tiere.yaml": "roll: rows\ncolumns: {name: text}\nrows: [Eule]",
        "treffen.yaml": f"roll: rows\ncolumns: {{text: phrase}}\nrows: ['{{{hole}}}']",
    }
    [problem] = problems_of(project(files))
    assert "only English has a rule" in problem.message
