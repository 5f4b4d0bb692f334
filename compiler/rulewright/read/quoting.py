"""The hint to put a value in quotes: where the value ends, and a spelling that reads the same."""

import re

_LONGEST = 70
# How far back an open bracket is looked for.
_REACH = 4000
_IN_WORDS = "Put the value in quotes, or write `>-` after the colon and the text below, indented"
_TOKEN = re.compile(
    r"""(?P<start>(?:^|[:-](?=\s)|[\[{,])[ \t]*+)(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+')?"""
    r"|(?P<close>[\]}])|(?<!\S)#.*",
    re.MULTILINE,
)
_PIECE = re.compile(r"  # |[\[\]{},\n]|\Z")
_LEAD = re.compile(r" *(?:- +)*")
_NEXT_LINE = re.compile(r"(?:  # .*)?\n(?: *(?:#.*)?\n)*+( *+)(\S)")


def quoting_hint(value: str) -> str:
    value = value.strip(" ")
    # A tab or an invisible character would not survive being copied from a terminal.
    if not 0 < len(value) <= _LONGEST or not value.isprintable():
        return _IN_WORDS
    if '"' in value or "\\" in value:
        return "Put it in quotes: '" + value.replace("'", "''") + "'"
    return f'Put it in quotes: "{value}"'


def quoting_hint_at(text: str, start: int) -> str:
    """A value that began before `start`, or goes on below, is not spelled out."""
    in_flow = in_flow_at(text, start)
    value = typed_at(text, start, in_flow=in_flow)
    line = text.rfind("\n", 0, start) + 1
    if text[line:start].rstrip()[-1:] not in ("", ":", "-", ",", "[", "{"):
        return _IN_WORDS
    after = start + len(value)
    below = _NEXT_LINE.match(text, after) or _NEXT_LINE.match(text, _end(text, start, in_flow))
    if below and in_flow and below[2] not in ",]}":
        return _IN_WORDS
    if below and not in_flow:
        lead = (_LEAD.match(text, line, start) or below).end() - line
        is_item = line + lead == start
        if len(below[1]) > lead or (is_item and len(below[1]) == lead) or below[2] in "]}":
            return _IN_WORDS
    return quoting_hint(value)


def typed_at(text: str, start: int, *, in_flow: bool) -> str:
    """Up to the end of the line or a comment, and inside brackets up to the end of the item."""
    return text[start : _end(text, start, in_flow)].rstrip(" ")


def _end(text: str, start: int, in_flow: bool) -> int:
    depth = 0
    for piece in _PIECE.finditer(text, start):
        if piece[0] in ("[", "{"):
            depth += 1
        elif piece[0] not in (",", "]", "}") or (in_flow and not depth):
            return piece.start()
        elif piece[0] != ",":
            depth -= 1
    return len(text)


def in_flow_at(text: str, at: int) -> bool:
    """Whether the place is inside [ ] or { }. The parser cannot say, where it has given up."""
    first = text.rfind("\n", 0, max(at - _REACH, 0)) + 1
    depth, value_start = 0, -1
    for token in _TOKEN.finditer(text, max(first, at - 2 * _REACH), at):
        opens = token[0][:1] in ("[", "{")
        # Outside brackets, only one that starts a value opens anything.
        if opens and (depth or token.start() == value_start):
            depth += 1
        elif token["close"] and depth:
            depth -= 1
        if token["start"] is not None and (depth or token[0][:1] not in ("[", "{", ",")):
            value_start = token.end("start")
    return depth > 0
