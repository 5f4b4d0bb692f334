"""A sheet's state and the logic behind it, run in Node on a compiled game."""

from pathlib import Path

import pytest
from tests.node import run_script
from tests.projects import write_files
from tests.web.sheets.games import compile_game

from rulewright.load import load

GAME = {
    "tools.yaml": "columns: {name: text}\nrows: [Axe, Rope, Saw]",
    "formulas.yaml": """
        hero:
          inputs:
            might: {type: integer, default: 2}
            luck: {type: integer, default: 20}
            rank: {type: integer, minimum: 1, default: 1}
            health_now: {type: integer, minimum: 0, optional: true}
            wounds: &wounds {type: text, many: true, default: []}
            bag:
              type: record
              many: true
              default: []
              fields: {tool: {type: ref, to: tools}, count: {type: integer, default: 1}}
          steps: {health: might * 10, force: luck % 7 + might + len(wounds)}
        train: {inputs: {might: integer}, steps: {might: might + 1}}
        mend: {inputs: {luck: integer}, steps: {luck: "max(luck, 20)"}}
        hurt: {inputs: {wounds: *wounds}, steps: {wounds: 'wounds + ["Bruise"]'}}
        drain: {inputs: {force: integer, now: integer}, steps: {left: "max(now - force, 0)"}}
        huge: {result: "sum(unique([roll(dice('d20')) for _ in range(30)]))"}
        risky: {result: "6 // (roll(dice('d6')) - 1)"}
        share: {inputs: {among: integer}, result: 12 // among}
        pack:
          inputs: {held: {type: ref, to: tools, many: true, default: []}}
          requires:
            - {each: tool in held, that: tool.name != "Axe", message: 'iPods and {tool} clash'}
            - {each: tool in held, that: tool.name != "Saw", message: Sawdust gets everywhere.}
          result: len(held)
        burst: {result: "roll(dice('d4!'))"}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          sections:
            - fields:
                - {write: Name}
                - might
                - wounds
                - bag
                - {track: luck, of: 30}
                - {track: rank, of: 3, boxes: true}
                - {track: health_now, of: health}
              actions:
                - train
                - mend
                - hurt
                - formula: drain
                  target: hero
                  given: {now: target.health_now}
                  sets: {target.health_now: left}
        pack: {formula: pack, sections: [{fields: [held]}]}
        share: {formula: share, sections: [{fields: [among]}]}
    """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("presses"), GAME)
    return compile_game(load(root).book, "g", root)


@pytest.mark.parametrize("check", sorted(p.name for p in Path(__file__).parent.glob("*.check.ts")))
def test_the_check_holds(game, check, tmp_path):
    run_script(Path(__file__).parent / check, tmp_path, aliases={"game": game})
