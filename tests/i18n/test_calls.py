"""Each message is written whole where it is used, so that the template has it."""

import ast
import json
import re
from pathlib import Path
from typing import NamedTuple

import jinja2
import pytest
from jinja2 import nodes
from tests.i18n.pseudo import template
from tests.node import run_script
from tests.projects import REPOSITORY

# How many of a function's arguments are literals.
LITERALS = {"gettext": 1, "N_": 1, "pgettext": 2, "ngettext": 2}
# What may stand for a message that `N_` has marked elsewhere.
LOOKUPS = {
    *("Name", "Attribute", "Subscript", "Getattr", "Getitem"),
    *("Identifier", "PropertyAccessExpression", "ElementAccessExpression"),
}
UNTRANSLATED = {
    # Generated from runtime/messages.py, where its texts are marked.
    "web/payloads/runtime.ts",
    # It speaks to programmers, as all of web/library does.
    "web/payloads/packages.ts",
    # It speaks to the author, as all of web/edit does.
    "web/standalone/reload.ts",
}


class Call(NamedTuple):
    place: str
    name: str
    # Each is {"text": ...}, or {"kind": ...} for any other expression.
    messages: list[dict]
    # The names of its values, if they can be told.
    values: list[str] | None

    @property
    def texts(self):
        return [message.get("text") for message in self.messages]


def sources(pattern):
    paths = (path.relative_to(REPOSITORY) for path in sorted(REPOSITORY.glob(pattern)))
    return [path for path in paths if "i18n" not in path.parts]


def described(node, literal):
    return {"text": node.value} if isinstance(node, literal) else {"kind": type(node).__name__}


def python_calls():
    for path in sources("compiler/**/*.py"):
        source = (REPOSITORY / path).read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if re.search(r"gettext|N_\(", source) else ():
            function = node.func if isinstance(node, ast.Call) else None
            if (name := getattr(function, "id", getattr(function, "attr", ""))) in LITERALS:
                messages = [described(one, ast.Constant) for one in node.args[: LITERALS[name]]]
                values = [keyword.arg for keyword in node.keywords]
                yield Call(
                    f"{path}:{node.lineno}", name, messages, None if None in values else values
                )


def templates():
    for path in sources("compiler/**/*.html"):
        yield path, jinja2.Environment().parse((REPOSITORY / path).read_text("utf-8"))


def template_calls():
    for path, tree in templates():
        for node in tree.find_all(nodes.Call):
            if (name := getattr(node.node, "name", "")) in LITERALS:
                messages = [described(one, nodes.Const) for one in node.args[: LITERALS[name]]]
                yield Call(f"{path}:{node.lineno}", name, messages, [k.key for k in node.kwargs])


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    paths = [path.as_posix() for path in sources("web/**/*.ts*")]
    script = Path(__file__).with_name("calls.ts")
    return json.loads(run_script(script, tmp_path_factory.mktemp("calls"), paths))


@pytest.fixture(scope="module", params=["python", "templates", "scripts"])
def calls(request):
    if request.param == "scripts":
        found = [Call(**call) for call in request.getfixturevalue("scripts")["calls"]]
    else:
        found = list(python_calls() if request.param == "python" else template_calls())
    assert found
    return found


def test_no_message_is_put_together(calls):
    def is_whole(call):
        looked_up = call.name == "gettext" and call.messages[0].get("kind") in LOOKUPS
        return looked_up or all(call.texts)

    assert [call.place for call in calls if not is_whole(call)] == []


def test_the_template_has_every_message(calls):
    known = {(m.context, m.id[0] if m.pluralizable else m.id) for m in template()}
    plurals = {tuple(m.id) for m in template() if m.pluralizable}

    def is_known(call):
        if call.name == "ngettext":
            return tuple(call.texts) in plurals
        if call.name == "pgettext":
            return tuple(call.texts) in known
        return (None, *call.texts) in known

    assert [call[:3] for call in calls if all(call.texts) and not is_known(call)] == []


def test_every_placeholder_is_given_its_value(calls):
    def unfilled(call):
        given = {*call.values, "count"} if call.name == "ngettext" else set(call.values)
        return set(re.findall(r"\{(\w+)\}", " ".join(call.texts))) - given

    assert [c.place for c in calls if c.values and all(c.texts) and unfilled(c)] == []


def test_no_script_has_a_sentence_outside_a_message(scripts):
    """This reaches what a browser's tour does not, such as the words for a full disk."""
    others = ("web/library/", "web/edit/")
    unmarked = [text for text in scripts["unmarked"] if not text.startswith(others)]
    assert {text.partition(":")[0] for text in unmarked} == UNTRANSLATED, unmarked
