"""YAML's traps, explained to someone who only wanted to type a cell."""

import re
from collections.abc import Iterable

from rulewright.names import nearest
from rulewright.problems import BadValueError, position_in, quoted
from rulewright.problems.codes import Code
from rulewright.read.quoting import in_flow_at, quoting_hint, quoting_hint_at, typed_at

FOLD_HINT = "Write `>-` after the colon and the expression on the next line, indented."
_TWO_SPACES = "For a comment, put two spaces before the # and one after it."
_CUT_END = re.compile(r"(?<=\S)(?= #|[ \t]+#\S|[ \t]*\n +#)|(?<=[0-9])(?=,[0-9])")
_COMMENT = re.compile(r" #(?!\S)|[ \t]*\n(?P<indent> +)(?P<line>#.*)")
_NUMBER = re.compile(r"[-+−]?[0-9.,/ ¼-¾⅐-⅞]+%?")
_LEAD = re.compile(r" *(?:- +)*")
_HASH_AFTER_KEY = re.compile(r": (?P<hash>#.*)\n +")
_BLOCK_HEADER = re.compile(r"[>|][-+]?(?P<digit>[0-9])?[-+]?")
_GLUED_LINE = re.compile(r"\n +([^\W\d][\w-]*+):([^\s/](?:[^\n]*[^\s])?)")
_REST_OF_LINE = re.compile(r"[^\n]*")
_REST_OF_NUMBER = re.compile(r"(?:,[0-9][^\n,\]}]*)+")
_HASH_IN_ITEM = re.compile(r"""(?:[:,] +|[\[{] *)(?P<item>\w[^:,\n\[\]{}"']{0,80} #)\S""")
_HARD_SPACE = re.compile("(?:^ *|:|^ *-)\u00a0", re.MULTILINE)
_ENTRY = re.compile(r"(?P<lead> *(?:- +)*[^\s:{\[#][^:]{0,80}: +)(?P<value>\S.*)")
_SPECIAL = {
    "[[": "a value that starts with [[ is read as a list",
    "[": "a value that starts with [ is read as a list",
    "{": "a value that starts with { is read as a mapping",
    "-": "a bare - starts a list item",
    "*": "a value that starts with * is read as an alias",
    **{sign: f"a value cannot start with {sign} unless it is in quotes" for sign in "@`%|>!&?,]}"},
}


def rest_of_line(text: str, start: int) -> str:
    return _match(_REST_OF_LINE, text, start)


def _match(pattern: re.Pattern[str], text: str, start: int) -> str:
    match = pattern.match(text, start)
    return match[0] if match else ""


def cut_ends(text: str) -> set[int]:
    """The offsets where the end of an unquoted cell suggests that YAML has misread it."""
    ends = {match.end() for match in _GLUED_LINE.finditer(text)}
    if "#" in text or re.search(",[0-9]", text):
        ends |= {match.start() for match in _CUT_END.finditer(text)}
    return ends


def cut_starts(text: str) -> dict[int, int]:
    """For each `key: #…` line: the offset of the next line's text, and the offset of the #."""
    return {m.end(): m.start("hash") for m in _HASH_AFTER_KEY.finditer(text)}


def lost_first_line(text: str, start: int, rest: str) -> BadValueError:
    return _lost_hash(f"{rest_of_line(text, start).strip()} {rest}", start, _TWO_SPACES)


def lost_block_header(text: str, start: int, value: str) -> BadValueError | None:
    """`>5` and a lone `>` or `|` are the start of a block of text to YAML."""
    header = _BLOCK_HEADER.match(text, start)
    if not header or (value.strip() and not (header["digit"] and header[0][0] == ">")):
        return None
    if header[0] in (">-", "|-"):
        return None
    message = f"YAML takes {quoted(header[0])} for the start of a block of text and drops it"
    return BadValueError(
        Code.CUT_CELL, message, quoting_hint(f"{header[0]} {value.strip()}"), start
    )


def _lost_hash(meant: str, start: int, comment: str) -> BadValueError:
    message = f"YAML takes the # in {quoted(meant)} for a comment and drops the rest"
    return BadValueError(Code.CUT_CELL, message, f"{quoting_hint(meant)}. {comment}", start)


def _is_wrapped(text: str, start: int, indent: int, in_flow: bool) -> bool:
    """Whether a line with this indent would go on with the cell at `start`, but for its #."""
    line = text.rfind("\n", 0, start) + 1
    lead = len(_match(_LEAD, text, line))
    return indent > lead or (indent == lead == start - line and not in_flow)


def cut_cell(
    text: str, start: int, end: int, in_flow: bool
) -> tuple[BadValueError, str, int] | None:
    """For a cell that YAML ends at `end`: the fault, the cell as meant and its last offset."""
    if not _CUT_END.match(text, end):
        line = _GLUED_LINE.match(text, max(text.rfind("\n", start, end), start))
        if not line or line.end() != end:
            return None
        message = "YAML takes this line for more of the value above it"
        hint = f"For a cell of its own, write {line[1]}: {line[2]} and line it up with the last."
        return (
            BadValueError(Code.CUT_CELL, message, hint, line.start(1)),
            text[start : line.start()],
            -1,
        )
    if text[end] == ",":
        if not in_flow:
            return None
        meant = text[start:end] + _match(_REST_OF_NUMBER, text, end).rstrip()
        message = f"inside [ ] or {{ }}, the comma splits {quoted(meant)} in two"
        hint = f"{quoting_hint(meant)}. For separate values, put a space after the comma."
        return BadValueError(Code.CUT_CELL, message, hint, start), meant, start + len(meant) - 1
    comment = _COMMENT.match(text, end)
    if comment and _NUMBER.fullmatch(text, start, end):
        return None
    if comment and comment["line"]:
        if start == end or not _is_wrapped(text, start, len(comment["indent"]), in_flow):
            return None
        meant = " ".join(f"{text[start:end]} {comment['line']}".split())
        return _lost_hash(meant, start, "For a comment, indent the # line less."), meant, -1
    meant = re.sub(" *\n *", " ", text[start:end]) + typed_at(text, end, in_flow=in_flow)
    return _lost_hash(meant, start, _TWO_SPACES), meant, -1


def lacks_colon(text: str, at: int) -> bool:
    """Whether the empty value at `at` follows its key with no colon between."""
    return not text[max(at - 1000, 0) : at].rstrip().endswith(":")


def lone_piece(piece: str, start: int, before: str) -> tuple[BadValueError, str, str]:
    """The fault, and the key and the value that were meant. `before` is the key before it."""
    if glued := re.fullmatch(r"([\w-]+)[:=](\S.*)", piece):
        message, hint = "a name needs a colon and a space after it", f"Write {glued[1]}: {glued[2]}"
        return BadValueError(Code.YAML_SYNTAX, message, hint, start), glued[1], glued[2]
    message = f"inside {{ }} a comma ends a value, so {quoted(piece)} stands alone"
    hint = f"If it belongs to `{before}`, put that whole value in quotes; if not, add a colon."
    if before in ("formula", "value", "that", "result"):
        hint = f"Take it out of the {{ }}. {FOLD_HINT}"
    elif not before:
        message, hint = f"{quoted(piece)} has no name before it", "Write it as `name: value`."
    return BadValueError(Code.CUT_CELL, message, hint, start), before, piece


def lost_tag(text: str, start: int) -> BadValueError:
    message = "YAML takes a word that starts with ! for a tag and drops it"
    return BadValueError(Code.CUT_CELL, message, quoting_hint_at(text, start), start)


def lost_anchor(text: str, start: int) -> BadValueError:
    message = "YAML takes a word that starts with & for an anchor and drops it; no alias uses it"
    return BadValueError(Code.CUT_CELL, message, quoting_hint_at(text, start), start)


def unknown_alias(text: str, start: int, name: str, anchors: Iterable[str]) -> BadValueError:
    message = f"{_SPECIAL['*']}, and no anchor &{name[:40]} comes before it"
    close = nearest(name, anchors)
    hint = f"Did you mean *{close}?" if close else quoting_hint_at(text, start)
    return BadValueError(Code.YAML_SYNTAX, message, hint, start)


def not_a_key(text: str, start: int) -> BadValueError:
    entry = _ENTRY.match(
        text, text.rfind("\n", 0, start) + 1, start + len(rest_of_line(text, start))
    )
    hint = "Write each entry as `name: value`."
    if entry:
        hint = quoting_hint_at(text, entry.start("value"))
    return BadValueError(Code.YAML_SYNTAX, "YAML expects a name before a colon here", hint, start)


def explain(error: Exception, text: str) -> BadValueError:
    """Say what a parser's error most likely means, and how to type it instead."""
    mark = getattr(error, "problem_mark", None) or getattr(error, "context_mark", None)
    if mark is None:
        character = getattr(error, "character", None)
        if isinstance(character, int):
            message = f"the file holds an invisible control character (U+{character:04X})"
            return BadValueError(
                Code.YAML_SYNTAX, message, "Delete it.", getattr(error, "position", 0)
            )
        return BadValueError(Code.YAML_SYNTAX, f"this is not valid YAML: {error}", "", 0)
    at = min(mark.index, len(text))
    here = position_in("", text, at)
    if text[at : at + 1] == "\t" or here.text.lstrip(" ").startswith("\t"):
        hint = "Replace it with spaces; two for each level is usual."
        return BadValueError(Code.YAML_SYNTAX, "YAML does not allow a tab here", hint, at)
    if here.text.lstrip().startswith("```"):
        return BadValueError(Code.YAML_SYNTAX, "this line is Markdown, not YAML", "Delete it.", at)
    above = text.rfind("\n", 0, max(at - here.column, 0)) + 1
    if odd := _HARD_SPACE.search(text, above, at - here.column + 1 + len(here.text)):
        message = "this is a no-break space, which YAML does not take for a space"
        return BadValueError(Code.YAML_SYNTAX, message, "Type an ordinary one.", odd.end() - 1)
    context = getattr(error, "context", None) or ""
    opened = getattr(error, "context_mark", None)
    if opened and ("quoted scalar" in context or "flow" in context):
        return _unclosed(text, opened.index, at, context, getattr(error, "problem", ""))
    if "simple key" in context and opened:
        hint = "Write each entry as `name: value`, with a space after the colon."
        return BadValueError(Code.YAML_SYNTAX, "this line has no `: `", hint, opened.index)
    start = opened.index if opened and context.endswith(("tag", "alias", "anchor")) else at
    if in_flow_at(text, start) and (cause := _SPECIAL.get(text[start : start + 1])):
        return BadValueError(Code.YAML_SYNTAX, cause, quoting_hint_at(text, start), start)
    entry = _ENTRY.match(here.text)
    if entry and here.column > entry.end("lead") and (cause := _cause(entry["value"])):
        start = at - here.column + 1 + entry.end("lead")
        hint = quoting_hint_at(text, start)
        if entry["value"][0] in "['\"" and not entry["value"].startswith("[["):
            hint += ". Or write `>-` after the colon, and the value indented on the next line."
        if entry["value"].strip() == "-":
            hint += ". For a cell that does not apply, leave the whole line out."
        return BadValueError(Code.YAML_SYNTAX, cause, hint, start)
    if bare := re.match(r" *- +(\{[^:{}]*\}.+)", here.text):
        start = at - here.column + 1 + bare.start(1)
        return BadValueError(Code.YAML_SYNTAX, _cause(bare[1]), quoting_hint_at(text, start), start)
    hint = "Entries that belong together must start in the same column; check the line above too."
    return BadValueError(Code.YAML_SYNTAX, "this line does not fit the ones before it", hint, at)


def _cause(value: str) -> str:
    for start, cause in _SPECIAL.items():
        if value.startswith(start) and (start != "-" or value[1:2] in ("", " ")):
            return cause
    if value[0] in "'\"":
        return "the value goes on after its closing quote"
    return "a colon inside a value is read as the start of another" if ":" in value else ""


def _unclosed(text: str, opened: int, at: int, context: str, problem: str) -> BadValueError:
    if "escape" in problem or "hexdecimal" in problem:
        message = "inside double quotes, a backslash starts an escape"
        return BadValueError(Code.YAML_SYNTAX, message, "Use 'single quotes' instead.", at)
    if "quoted" in context:
        hint = quoting_hint_at(text, opened)
        return BadValueError(Code.YAML_SYNTAX, "this quote is never closed", hint, opened)
    if hashed := _HASH_IN_ITEM.search(text, opened, at):
        start = hashed.start("item")
        return _lost_hash(typed_at(text, start, in_flow=True), start, _TWO_SPACES)
    if "\n" in text[opened:at] or at == len(text):
        message = "this bracket is not closed, or a comma is missing inside it"
        return BadValueError(Code.YAML_SYNTAX, message, "", opened)
    hint = "Inside [ ] or { }, put quotes around a value that holds any of , : [ ] { }"
    return BadValueError(
        Code.YAML_SYNTAX, "YAML expects a comma or a closing bracket here", hint, at
    )
