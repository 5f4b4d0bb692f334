"""Puts the same questions to the Python and the npm package, with the same dice."""

import json
import random
import subprocess
from pathlib import Path

from tests.formulas.twins import Script
from tests.node import require_node
from tests.projects import write_files

from rulewright.emit.javascript import npm_package


def installed(book, folder):
    """A folder in which Node finds the book's package."""
    require_node()
    with book.language.in_force():
        files = {f"node_modules/rulebook/{p}": data for p, data in npm_package(book).items()}
    return write_files(folder, files | {"./package.json": '{"type": "module"}'})


def node(folder, *arguments, data=None):
    done = subprocess.run(
        ["node", *arguments], cwd=folder, input=data, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def _answer(book, question, rng):
    def found(key, id=None, cells=None, **_):
        game, name = key.split("/")
        thing = getattr(getattr(book, game), name)
        row = thing if id is None else thing[id]
        return book.replace(row, **cells) if cells else row

    kind, language = question["kind"], question.get("language")
    if "dice" in question:
        dice = book.Dice(question["dice"])
        return book.odds(dice) if kind == "odds" else dice.throw(rng)
    if kind == "search":
        within = getattr(book, question.get("game", ""), None)
        return [row.id for row in book.search(question["typed"], within, language=language)]
    thing = found(**question)
    if kind == "row":
        texts = (book.text(thing, markdown=marked, language=language) for marked in (False, True))
        return [thing, str(thing), *texts]
    if kind == "table":
        return [book.describe(thing, language), len(thing)]
    if kind == "rolls":
        return [thing.chances(), str(thing.roll(rng)), thing.generate(rng)]
    formula = getattr(thing, question["column"]) if "column" in question else thing
    inputs = {
        name: found(**one) if isinstance(one, dict) and "key" in one else one
        for name, one in question["inputs"].items()
    }
    if kind == "explain":
        return book.explain(formula, **inputs, **{"rng": rng} if question.get("rolls") else {})
    odds = book.odds(formula, **inputs)
    return getattr(odds, question["step"]) if question.get("step") else odds


def _as_javascript_has_it(number):
    return int(number) if abs(int(number)) < 2**53 else number


def agreed(package, folder, questions):
    """The answers, once both packages have given the same."""
    expected, asked = [], []
    for seed, question in enumerate(questions):
        script = Script(random.Random(seed))
        try:
            answer = package.to_json(_answer(package, question, script))
        except (package.RuleError, LookupError) as error:
            answer = [package.to_json(error)["error"], error.field]
        expected.append(json.loads(json.dumps(answer), parse_int=_as_javascript_has_it))
        asked.append(question | {"thrown": script.thrown})
    (folder / "answers.js").write_bytes(Path(__file__).with_suffix(".js").read_bytes())
    data = json.dumps(json.loads(json.dumps(asked), parse_int=_as_javascript_has_it))
    answers = json.loads(node(folder, "answers.js", data=data))
    for question, python, javascript in zip(questions, expected, answers, strict=True):
        assert javascript == python, (javascript, python, question)
    return expected
