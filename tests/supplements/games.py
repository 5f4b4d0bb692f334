"""A small base game, and ways to analyse supplements to it without a disk."""

import textwrap

from rulewright.analysis import analyse
from rulewright.problems.report import as_text
from rulewright.read.sources import Sources

BASE = {
    "core/game": """
        title: Core
        credit: Core, by its author.
        tables: {Gear: [weapons], Tables: [loot, levels, beasts]}
        types: {reach: {type: choice, of: [Close, Far]}}
    """,
    "core/weapons": """
        columns:
          name: text
          reach: reach
          damage: dice
          average: {type: number, formula: mean(damage)}
          range: {type: integer, optional: true}
        rows:
          - {name: Knife, reach: Close, damage: d4}
          - {name: Miner's pick, reach: Close, damage: 2d4}
          - {name: Sling, reach: Far, damage: d6, range: 30}
          - {name: Club, reach: Close, damage: d6}
    """,
    "core/beasts": """
        columns:
          name: text
          fears: {type: ref, to: weapons}
          bite: {type: record, fields: {damage: dice, venom: {type: boolean, default: false}}}
        rows:
          - {name: Hound, fears: Miner's pick, bite: {damage: d6}}
    """,
    "core/loot": """
        columns: {roll: {type: range, dice: d6}, find: text}
        rows:
          - {roll: 1-3, find: Wax}
          - {roll: 4-5, find: Purse}
          - {roll: 6, find: Silver}
    """,
    "core/levels": """
        columns: {name: text, xp: threshold}
        rows:
          - {name: Spark, xp: 0}
          - {name: Blaze, xp: 100}
    """,
    "core/formulas": """
        strike:
          inputs: {weapon: {type: ref, to: weapons, default: knife}}
          steps:
            hit: {value: 'roll(dice("d6")) >= 3', title: It hits}
            damage: roll(weapon.damage) if hit else 0
          examples:
            - {rolls: [3, 2], result: {damage: 2}}
            - {rolls: [6, 4], result: {damage: 4}}
        twice:
          result: strike().damage + strike().damage
        double:
          inputs: {n: integer}
          result: n * 2
        hero:
          inputs: {carried: {type: ref, to: weapons, many: true, default: []}}
          steps: {count: len(carried)}
    """,
    "core/sheet": """
        hero:
          formula: hero
          sections: [{fields: [{write: Name}, carried, count]}]
        notes:
          sections: [{fields: [{write: Name}]}]
    """,
}


def files(changes):
    """The base with these files. A game without a game.yaml extends it."""
    games = {name.partition("/")[0] for name in changes if not name.startswith("docs/")}
    own = {f"{g}/game": f"title: {g.title()}\nextends: core" for g in games}
    return {
        name if name.startswith("docs/") else f"tables/{name}.yaml": textwrap.dedent(text).strip()
        for name, text in sorted((own | BASE | changes).items())
    }


def book(changes, **options):
    analysis = analyse(Sources(files(changes)), **options)
    assert [as_text(problem) for problem in analysis.problems] == []
    return analysis.book


def problems(changes):
    """Each as its code, its place and those of its notes."""

    def place(position):
        return f"{position.file.removeprefix('tables/').removesuffix('.yaml')}:{position.line}"

    return [
        (p.code, place(p.position), *(place(note.position) for note in p.notes))
        for p in analyse(Sources(files(changes))).problems
    ]


def column(table, name):
    return {row.id: str(row.cells[name]) for row in table.rows.values()}
