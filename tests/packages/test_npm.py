"""The npm package, packed and installed elsewhere, as Node, TypeScript and a bundler see it."""

import json
import re
import subprocess

import pytest
from tests.node import ESBUILD, require_node
from tests.packages.answers import installed, node
from tests.projects import REPOSITORY, book_of, run, write_files

from rulewright.emit.javascript import semantic_version

TOOLS = REPOSITORY / "node_modules"
PROGRAM = """
import { slayer, odds, explain, search, text, Dice, UNKNOWN, type Exact } from "rulebook";
import { describe, formulas } from "rulebook";
import { weapons } from "rulebook/slayer";

const gun = slayer.weapons.get("lt-chain-gun");
const reach: number = gun.range === UNKNOWN ? 0 : gun.range;
const weapon = gun.replace({ damage: "4d10" });
const chance: Exact = odds(slayer.attack, { weapon }).dead.get(true);
const name: string = search("chian gun", { within: weapons })[0].ammunition.name;
const { result } = explain(slayer.attack, { weapon: "pac", worn: new Set(["gladiator"]) });
const title: string = describe(weapons, { language: "en" }).title;
const allOdds = () => [...formulas.values()].map((formula) => odds(formula));
console.log(title, `${gun.damage.mean} ${reach} ${Number(chance) < 1} ${name} ${result.to_hit}`);
console.log(slayer.power({ strength: 31, dexterity: 30 }), slayer.levels.at(12000).level);
console.log(new Dice("4d6kh3").roll(() => 0.99), text(gun, { column: "damage" }));
"""
MISTAKES = [
    "gun.damge;",
    "gun.range + 1;",
    "gun.attacks = 4;",
    'weapons.get("lt-chian-gun").name;',
    "weapons.at(3);",
    'gun.replace({ damge: "d6" });',
    "gun.replace({ average: 3 });",
    "slayer.power({ strenght: 31, dexterity: 30 });",
    "slayer.take_hit({ damage: 3 });",
    'slayer.attack({ weapon: "pac" }).daed;',
    'slayer.attack({ weapon: "pac", worn: "gladiator" });',
    'odds(slayer.attack, { weapon: "pac", skil: 3 });',
    'odds(slayer.attack, { weapon: "pac" }).daed;',
    'text(gun, { column: "damge" });',
]


def command(folder, *words):
    done = subprocess.run(words, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def type_errors(folder, *files):
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    tsc = ["node", TOOLS / "typescript-native/bin/tsc", *options, *files]
    return subprocess.run(tsc, cwd=folder, capture_output=True, encoding="utf-8").stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    require_node()
    out, app = tmp_path_factory.mktemp("out"), tmp_path_factory.mktemp("app")
    assert run("export", "javascript", REPOSITORY, "--out", out).exit_code == 0
    command(out / "export/javascript", "npm", "pack", "--pack-destination", app)
    (app / "package.json").write_text('{"type": "module"}')
    command(app, "npm", "install", "--offline", "--no-audit", "--no-fund", "rulebook-1.0.0.tgz")
    return app


def test_publint_finds_nothing(app):
    said = node(app, TOOLS / "publint/src/cli.js", "run", "--strict", "rulebook-1.0.0.tgz")
    assert "All good" in said


def test_a_typed_program_runs_and_each_misspelling_is_an_error(app):
    (app / "program.ts").write_text(PROGRAM)
    (app / "wrong.ts").write_text(wrong := PROGRAM + "\n".join(MISTAKES))
    found = re.findall(r"^(\S+)\((\d+),", type_errors(app, "program.ts", "wrong.ts"), re.MULTILINE)
    lines = {(file, wrong.splitlines()[int(line) - 1]) for file, line in found}
    assert lines == {("wrong.ts", line) for line in MISTAKES}
    command(app, ESBUILD, "program.ts", "--outfile=program.js")
    assert node(app, "program.js") == "Weapons 31/2 0 true 15 mm round 60\n30 5\n18 10+1d10\n"


def test_the_manuals_programs_print_what_it_shows(app):
    page = (REPOSITORY / "docs/manual/javascript.md").read_text("utf-8")
    pairs = re.findall(r"```js\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL)
    assert pairs
    for number, (program, shown) in enumerate(pairs):
        for suffix in ("js", "ts"):
            (app / f"manual{number}.{suffix}").write_text(program, "utf-8")
        assert node(app, f"manual{number}.js") == shown
    assert type_errors(app, *(f"manual{number}.ts" for number in range(len(pairs)))) == ""


def test_a_wrong_argument_is_named(app):
    program = """
        import { Dice, describe, odds, search, slayer, text } from "rulebook";
        const wrong = [
          () => slayer.attack({ weapon: slayer.ammunition.get("sh") }),
          () => slayer.attack({ weapon: { id: "pac" } }),
          () => slayer.power({ strength: [31], dexterity: 30 }),
          () => new Dice("d6").roll(5),
          () => search("gun", { within: "weapons" }),
          () => search("gun", slayer.weapons),
          () => text(slayer.weapons.get("pac"), "damage"),
          () => describe(slayer, { lang: "en" }),
          () => odds(slayer.attack({ weapon: "pac" })),
        ];
        for (const call of wrong) try { call(); } catch (error) { console.log(error.message); }
    """
    (app / "arguments.js").write_text(program)
    assert node(app, "arguments.js").splitlines() == [
        "weapon must be a row of slayer/weapons, not <slayer/ammunition/sh>",
        'weapon must be a row of slayer/weapons, not {"id":"pac"}',
        "strength must be a number, not [31]",
        "rng must be a function like Math.random, or have randint(low, high)",
        "within must be a game or a table itself, not 'weapons'",
        "give options by name, in one object: { within, language }",
        "give options by name, in one object: { column, markdown, language }",
        "give options by name, in one object: { language }",
        "give a formula itself and then its inputs, as in (game.attack, { … })",
    ]


def test_a_bundle_with_one_table_has_neither_other_games_nor_odds(app):
    program = 'import { weapons } from "rulebook/slayer"; console.log(weapons.get("pac").load.id);'
    (app / "one.js").write_text(program)
    bundle = command(app, ESBUILD, "one.js", "--bundle", "--format=esm", "--platform=browser")
    for absent in (
        "variable_dice/",
        "race_building/",
        "slayer/levels",
        "slayer/attack",
        "OddsPlan",
    ):
        assert absent not in bundle
    (app / "bundle.js").write_text(bundle, "utf-8")
    assert node(app, "bundle.js") == "plasma-cell\n"


def test_a_games_own_names_win_and_its_language_stays_its_own(tmp_path):
    columns = {"name": "text", "toString": "text", "replace": "dice", "new": "integer"}
    table = {"columns": columns, "rows": [dict(zip(columns, ("*/ a", "b", "2W6", 1), strict=True))]}
    files = {
        "tables/rulebook.yaml": "language: de",
        "tables/search/delete.yaml": json.dumps(table | {"title": "*/ `${x}`"}),
        "tables/search/formulas.yaml": "tables: {inputs: {var: integer}, steps: {default: var}}",
    }
    folder = installed(book_of(write_files(tmp_path / "game", files)), tmp_path / "app")
    program = """
        import { replace, search, tables, text } from "rulebook";
        const row = search.delete.get("a");
        console.log(text(row, { column: "replace" }), `${row.replace}`, row.toString);
        console.log(search.tables({ var: 2 }).default, "rulewrightCatalog" in globalThis);
        console.log(tables.get("search/delete"), replace(row, { new: 2 }).new);
    """
    write_files(folder, {"./main.js": program, "./main.ts": program})
    assert node(folder, "main.js") == "2W6 2W6 b\n2 false\n<search/delete: 1 row> 2\n"
    assert type_errors(folder, "main.ts") == ""


@pytest.mark.parametrize(
    ("version", "spelled"),
    [("2.01", "2.1.0"), ("1.0b2", "1.0.0-beta.2"), ("1.2.3.4.post1", "1.2.3+4.post.1")],
)
def test_a_version_is_spelled_as_npm_wants_it(version, spelled):
    assert semantic_version(version) == spelled
