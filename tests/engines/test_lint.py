"""The lint refuses what the oldest supported browsers lack, and only that."""

import json
import shutil
import subprocess

import pytest
from tests.browser.conftest import missing
from tests.projects import REPOSITORY

PAGE, WORKER, STYLE = "web/probe.ts", "web/standalone/worker.ts", "web/probe.css"
LINT = """
import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
const eslint = new ESLint(), said = [];
for (const [filePath, text] of JSON.parse(readFileSync(0, "utf8"))) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  said.push(messages.map(({ message }) => message).join(" "));
}
console.log(JSON.stringify(said));
"""
REFUSED = [
    (PAGE, "/(?<=a)b/.test('');", "lookbehind"),
    (PAGE, "new RegExp('(?<!a)b');", "lookbehind"),
    (PAGE, "export const after = (word) => new RegExp(`(?<=${word})b`);", "lookbehind"),
    (PAGE, "new RegExp('a', 'v');", "'v' flag"),
    (PAGE, "export class A { static {} }", "static block"),
    (PAGE, "new URL(location.href).searchParams.size;", "URLSearchParams.size"),
    (PAGE, "export const { size } = new URLSearchParams();", "URLSearchParams.size"),
    (PAGE, "new URLSearchParams().delete('a', 'b');", "delete.value_parameter"),
    (PAGE, "new URLSearchParams()[name ? 'set' : 'delete']('a', 'b');", "delete.value_parameter"),
    (PAGE, "document.body.focus({ focusVisible: true });", "focusVisible"),
    (PAGE, "[2, 1].toSorted();", "Array.toSorted"),
    (PAGE, "Object.groupBy([], String);", "Object.groupBy"),
    (PAGE, "new Map().keys().map(String);", "Iterator.map"),
    (PAGE, "URL.canParse('');", "URL.canParse"),
    (PAGE, "document.querySelector('p')?.showPopover();", "HTMLElement.showPopover"),
    (PAGE, "document.body.ariaActiveDescendantElement = null;", "ariaActiveDescendantElement"),
    (PAGE, "requestIdleCallback(String);", "requestIdleCallback"),
    (PAGE, "window.requestIdleCallback(String);", "requestIdleCallback"),
    (PAGE, "new CompressionStream('gzip');", "CompressionStream"),
    (PAGE, "export const value: any = 1;", "Unexpected any"),
    (PAGE, "// @ts-nocheck\nexport {};", "@ts-nocheck"),
    (PAGE, "// @ts-expect-error: for a reason\nexport {};", "@ts-expect-error"),
    (WORKER, "Promise.withResolvers();", "Promise.withResolvers"),
    (WORKER, "document.title;", "'document' is not defined"),
    (STYLE, "a { & b { color: red; } }", "nesting"),
    (STYLE, "a { @media print { color: red; } }", "nesting"),
    (STYLE, "a { color: color-mix(in srgb, red, blue); }", "color-mix"),
    (STYLE, "a { --tint: color-mix(in srgb, red, blue); }", "color-mix"),
    (STYLE, "a { color: red; color: color-mix(in srgb, var(--ink), blue); }", "color-mix"),
    (STYLE, "a { grid-template-columns: subgrid; }", "subgrid"),
    (STYLE, "a { height: 2lh; }", "length.lh"),
    (STYLE, "a { user-select: none; }", "user-select"),
    (STYLE, "a::after { content: '↑' / ''; }", "alt_text"),
    (STYLE, "a:popover-open { color: red; }", "popover-open"),
    (STYLE, "@media (width < 30em) { a { color: red; } }", "range_syntax"),
]
ALLOWED = [
    (PAGE, "new Map().size + [1].at(-1) + /(?<name>a)(?=b)/.source;"),
    (PAGE, "document.body.role = document.body.ariaInvalid;"),
    (PAGE, "new URLSearchParams().delete('a'); document.body.focus({ preventScroll: true });"),
    (WORKER, "clients.claim();"),
    (STYLE, "@container (min-width: 9rem) { a:has(b) { height: 9dvh; cursor: pointer; } }"),
    (STYLE, "a { -webkit-user-select: none; user-select: none; }"),
    (STYLE, "a::after { content: '↑'; content: '↑' / ''; }"),
    (STYLE, "@supports (height: 1lh) { a { height: 2lh; } }"),
]


def test_the_lint_holds_the_oldest_browsers():
    if not shutil.which("node") or not (REPOSITORY / "node_modules/eslint").exists():
        missing("the lint needs Node.js and ESLint: run `npm install`")
    cases = [case[:2] for case in REFUSED + ALLOWED]
    command = ["node", "--input-type=module", "--eval", LINT]
    done = subprocess.run(
        command, input=json.dumps(cases), cwd=REPOSITORY, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        pytest.fail(done.stderr)
    said = dict(zip(cases, json.loads(done.stdout), strict=True))
    assert {
        text: said[path, text] for path, text, why in REFUSED if why not in said[path, text]
    } == {}
    assert {text: said[path, text] for path, text in ALLOWED if said[path, text]} == {}
