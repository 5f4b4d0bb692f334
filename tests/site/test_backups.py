"""A backup restores exactly, however often. The scripts run in Node, with no page."""

import json

import pytest
from tests.node import in_node

SHEET = {"format": 1, "game": "g", "sheet": "s", "name": "Troll", "inputs": {}}


@pytest.fixture
def scripts(tmp_path):
    page = "globalThis.addEventListener = () => {}; globalThis.navigator ??= {};"
    return lambda program, data=None: in_node(tmp_path, page + program, data)


def test_two_devices_agree_with_the_model_through_edits_deletions_and_restores(scripts):
    seen = scripts("answer(await (await import('tests/site/backups.js')).trials(60, 60))")
    assert min(seen.values()) >= 10, seen


def test_a_file_past_a_limit_or_with_a_bad_item_is_refused_with_the_cause(scripts):
    deep = json.dumps(SHEET).replace("{}", '{"a":' * 5000 + "1" + "}" * 5000)
    files = {
        json.dumps([0] * 25_001): "it holds more than 25,000 sheets",
        deep: "it is nested more than 32 deep",
        json.dumps(SHEET | {"inputs": {"kit": [0] * 5001}}): "a list of more than 5,000 items",
        json.dumps([SHEET, SHEET | {"id": "a&b"}]): "item 2 has an id that is not",
        json.dumps(SHEET | {"changed": "5/6/2026"}): "has a time of change that is not",
        json.dumps(SHEET | {"written": []}): "it is not a saved sheet",
        "null": "it is not a saved sheet",
    }
    program = """const { fromFile } = await import("web/storage/backup");
        answer(input.map((text) => { try { fromFile(text) } catch (e) { return e.message } }))"""
    for message, cause in zip(scripts(program, list(files)), files.values(), strict=True):
        assert cause in message


def test_a_name_pairs_two_sheets_only_where_neither_has_had_its_id_from_the_start(scripts):
    program = """const { compare } = await import("web/storage/versions");
        answer(input.ids.map(([mine, theirs]) => {
          const arriving = { id: theirs ?? undefined, saved: { ...input.sheet, inputs: { a: 1 } } };
          return Boolean(compare([{ id: mine, saved: input.sheet }], [arriving])[0].conflict);
        }))"""
    ids = [["ab", "cd"], ["ab", None], ["a-b", "c-d"], ["a-b", None], ["ab", "c-d"]]
    assert scripts(program, {"sheet": SHEET, "ids": ids}) == [True, True, False, False, False]
