"""The manual's examples are run, and it explains every problem code."""

import doctest
import re
import shlex
import subprocess

import pytest
from tests.projects import REPOSITORY, run, write_files

from rulewright.problems.codes import Code

PAGES = {
    page.name: page.read_text("utf-8")
    for page in [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/manual/*.md"))]
}
SOURCE = "".join(file.read_text("utf-8") for file in REPOSITORY.glob("compiler/**/*.py"))
BLOCK = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?s:.*?))^```$', re.MULTILINE)
COMMAND = re.compile(r"^(?:\$ )?((?:rulewright|cd) .*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def pages_with(pattern):
    return [name for name, text in PAGES.items() if re.search(pattern, text, re.MULTILINE)]


def commands(language, text):
    """Each command with the output that the page shows for it."""
    if language == "console":
        return COMMAND.findall(text)
    return [
        (line, "")
        for line in text.splitlines()
        if language == "sh" and line.startswith("rulewright ")
    ]


@pytest.mark.parametrize("name", pages_with(r'^```\w+ title="|^(\$ )?rulewright \w'))
def test_a_pages_files_and_commands_do_what_it_says(name, tmp_path, monkeypatch):
    monkeypatch.chdir(root := tmp_path)
    if ' title="' not in PAGES[name] and "rulewright init" not in PAGES[name]:
        run("init", ".")
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Start"]):
            subprocess.run(["git", *step], check=True, capture_output=True)
    for language, file, text in BLOCK.findall(PAGES[name]):
        write_files(root, {f"./{file}": text.encode()} if file else {})
        for command, shown in commands(language, text):
            program, *arguments = shlex.split(command.partition(" > ")[0], comments=True)
            if program == "cd":
                monkeypatch.chdir(root := root / arguments[0])
            elif arguments[0] != "serve":
                result = run(*arguments)
                assert result.exit_code == ("error[" in shown), result.output
                assert shown in ("", result.output)
    result = run("check")
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("name", pages_with("^```pycon"))
def test_a_pages_python_gives_what_it_shows(name, rulebook):
    code = "\n".join(
        text for language, _, text in BLOCK.findall(PAGES[name]) if language == "pycon"
    )
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(code, {}, name, name, 0)
    )
    assert failed == 0 < tried


@pytest.mark.parametrize("code", Code)
def test_every_problem_code_is_reported_somewhere_and_explained(code):
    explained = PAGES["problems.md"] + PAGES["import.md"] + PAGES["diff.md"]
    assert f"`{code}`" in explained or f"[{code}]" in explained
    assert re.search(rf"Code\.{code.name}\b", SOURCE)
