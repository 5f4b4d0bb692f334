"""Respells Obsidian's additions to Markdown in the common dialect. Each line keeps its number."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import quote

from rulewright.model.code import outside_code

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".avif", ".bmp")
_LINK = (
    r"(?P<embed>!?)\[\[(?P<to>[^\[\]|\n]{1,500}?)(?:\\?\|(?P<label>[^\[\]\n]{0,500}))?\]\](?!\()"
)
_SIZED = r"!\[(?P<words>[^\[\]|\n]*?)\\?\|(?P<size>[0-9]{1,5})(?:x[0-9]+)?\](?P<to>\([^()\n]*\))"
# Foundry's, in a journal that was exported.
_INLINE_ROLL = r"\[\[/r(?:oll)? +(?P<dice>[^\[\]\n]+)\]\]"
_BLOCK_ID = r"(?:^|(?<=[\s|]))\^[A-Za-z0-9][A-Za-z0-9-]+[ \t]*$"
_CALLOUT = r"(?<=>)[ \t]?\[!(?P<kind>[^\]\n]+)\][-+]?[ \t]*(?P<title>.*)"
# The Dice Roller plugin's buttons, which may be followed by its flags.
_ROLLER = re.compile(r"(?<!`)`dice(?:-mod|\+|-)?: *(?P<dice>[^`\n|\\]*)(?:\\?\|[^`\n]*)?`")
_ROLLED_COLUMN = re.compile(r"(?<=\|) *dice: *(?=[0-9]*d[0-9%])")


def replaced(pattern: str, replace: Callable[[re.Match[str]], str], text: str) -> str:
    """Like `re.sub`, but code is left alone."""
    parts, at = [], 0
    for match in outside_code(pattern, text):
        parts += [text[at : match.start()], replace(match)]
        at = match.end()
    return "".join(parts) + text[at:]


def common_markdown(text: str) -> str:
    text = _ROLLER.sub(lambda roller: "" if "[" in roller["dice"] else roller["dice"].strip(), text)
    text = _ROLLED_COLUMN.sub("", text) if "dice:" in text else text
    for sign, pattern, replace in (
        ("[[/", _INLINE_ROLL, lambda roll: roll["dice"]),
        ("[[", _LINK, _link),
        ("![", _SIZED, lambda m: f"![{m['words']}]{m['to']}{{width={m['size']}}}"),
        ("^", _BLOCK_ID, _blank),
        ("[!", _CALLOUT, _callout),
    ):
        text = replaced(pattern, replace, text) if sign in text else text
    return text


def _blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _link(link: re.Match[str]) -> str:
    """A note that is embedded becomes a link to it."""
    path, _, heading = link["to"].strip().partition("#")
    name, heading = PurePosixPath(path), "" if heading.startswith("^") else heading
    address = quote(path) + (f"#{quote(heading)}" if heading else "")
    if link["embed"] and name.suffix.lower() in PICTURE_SUFFIXES:
        size = re.search(r"(?:^|\|)([0-9]{1,5})(?:x[0-9]+)?$", label := link["label"] or "")
        words = (label[: size.start()] if size else label).rstrip("\\") or name.stem
        return f"![{words}]({address})" + (f"{{width={size[1]}}}" if size else "")
    heading = heading.rpartition("#")[2]
    return f"[{link['label'] or heading or name.name.removesuffix('.md')}]({address})"


def _callout(callout: re.Match[str]) -> str:
    title = callout["title"].replace("**", "").strip()
    return f" **{title or callout['kind'].partition('|')[0].capitalize()}**  "
