"""Both runtimes have exactly the functions that the compiler declares."""

import inspect

from tests.node import in_node
from tests.projects import REPOSITORY

from rulewright.formulas import functions
from rulewright.runtime import context, rules

# Python spells these itself, and each language has a few helpers for nodes that are no call.
NATIVE_IN_PYTHON = {"negate", "at", "length", "any_", "all_"}
HELPERS = {
    "identity",
    "identities",
    "roll_row",
    "record",
    "spend",
    "charge",
    "exhausted",
    "call",
    "refuse_all",
}


def declared(on_context):
    return {
        f.name: len(f.takes)
        for f in functions.FUNCTIONS
        if f.on_context == on_context and not f.asks
    }


def test_python_has_each_function_with_its_signature_and_no_other():
    for owner, on_context in ((rules, False), (context.EvalContext(None), True)):
        found = {
            name: f for name, f in inspect.getmembers(owner, inspect.isroutine) if name[0] != "_"
        }
        wanted = {
            n: count for n, count in declared(on_context).items() if n not in NATIVE_IN_PYTHON
        }
        for name, count in wanted.items():
            inspect.signature(found[name]).bind(*range(count))
        own = {
            name for name, f in found.items() if f.__module__ in (rules.__name__, context.__name__)
        }
        assert own - HELPERS <= set(wanted)


def test_javascript_has_each_function_and_no_other(tmp_path):
    program = """
        import * as rt from "web/runtime/rules";
        import { EvalContext } from "web/runtime/context";
        const lengths = (of) => Object.getOwnPropertyNames(of).map((n) => [n, of[n].length]);
        answer([rt, EvalContext.prototype].map((of) => Object.fromEntries(lengths(of))));
    """
    own = {"compare", "chain", "step", "attempt", "constructor"}
    for on_context, found in enumerate(in_node(tmp_path, program, None)):
        judging = {"calling", "judge", "over", "require", "refuse", "reasonOf"}
        judging = judging if on_context else set()
        assert set(found) - HELPERS - own - judging == set(declared(on_context))
        assert all(found[name] <= count for name, count in declared(on_context).items())


def test_the_manual_lists_every_function_that_authors_can_call():
    manual = (REPOSITORY / "docs/manual/formulas.md").read_text("utf-8")
    assert [name for name in functions.CALLABLE if f"`{name}(" not in manual] == []
