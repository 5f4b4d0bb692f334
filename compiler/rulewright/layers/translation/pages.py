"""A written page in another language, paragraph by paragraph. All between them stays as it is."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulewright.layers.translation.texts import Texts, Use
from rulewright.model.dialect import page_parser
from rulewright.model.headings import heading_anchors
from rulewright.read.pages import page_parts

_ATTRIBUTES = re.compile(r"\s*\{:? ?(?P<inner>[#.][^{}\n]*)\}$")
# Lines of a paragraph that mean something only on a line of their own.
_OWN_LINE = re.compile(r"!\[\[[^\[\]]*\]\]$|\{.*\}$|\\(?:page|column)$")
_STARTS_LINE = re.compile(r"[:|]|\[\^[^\]]+\]:|\*\[")
_OPENS_BLOCK = re.compile(r"^([0-9]+(?=[.)] )|(?=[-+*] |[>#]|```|~~~|!!! |[-=]+ *$))", re.MULTILINE)
_KINDS = {"heading_open": "heading", "th_open": "table cell", "td_open": "table cell"}


class _Block(NamedTuple):
    kind: str
    text: str
    # Its lines in the page.
    start: int
    end: int


def translated_page(path: str, source: str, texts: Texts) -> str:
    front, body, _ = page_parts(source)
    use = Use(f"docs/{path}", path.rpartition("/")[2], "")
    head = _front_matter(source[: front.end], front.values, use, texts)
    lines, blocks = body.split("\n"), list(_blocks(body))
    outline = "\n".join(f"# {_one_line(b.text)}" for b in blocks if b.kind == "heading")
    anchors, under = iter(dict.fromkeys(heading_anchors(outline).values())), ""
    # By line, how many characters at its end come after the last block. A row has several cells.
    left: dict[int, int] = {}
    changes: list[tuple[_Block, int, str, str]] = []
    for block in blocks:
        line = lines[block.start]
        typed = block.text.partition("\n")[0]
        if block.kind == "table cell":
            typed = typed.replace("|", "\\|")
        at = line.find(typed, len(line) - left.get(block.start, len(line)))
        if block.kind == "title":
            at = line.find(f'"{typed}"') + 1 or -1
        elif block.kind == "paragraph":
            at = line.rfind(typed.rstrip())
        here = use.being(f"{block.kind}{under}")
        if block.kind == "heading":
            said = _heading(block.text, next(anchors, ""), use.being("heading"), texts)
            under = f" under {_ATTRIBUTES.sub('', block.text)}"
        elif at >= 0:
            text = _unwrapped(block.text) if block.kind == "paragraph" else block.text
            said = texts.say(text, here)
            said = "" if said == text else _fitted(said, block.kind)
        if at >= 0:
            left[block.start] = len(line) - at - len(typed)
            changes += [(block, at, typed, said)] if said else []
    for block, at, typed, said in reversed(changes):
        before = lines[block.start][:at]
        if block.kind in ("paragraph", "HTML"):
            margin = re.sub(r"[^>\t]", " ", before)
            lines[block.start : block.end] = [before + said.replace("\n", f"\n{margin}")]
        else:
            last = block.start + block.text.count("\n")
            lines[block.start : last + 1] = [before + said + lines[block.start][at + len(typed) :]]
    return head + "\n".join(lines)


def _blocks(body: str) -> Iterator[_Block]:
    tokens, row = _block_tokens(body), [0, 0]
    for before, token in zip([Token("", "", 0), *tokens], tokens, strict=False):
        row = token.map or row
        if token.type == "html_block" and not re.match(
            r"\s*<(?:script|style)", token.content, re.I
        ):
            yield _Block("HTML", token.content.rstrip("\n"), *row)
        elif token.type == "inline" and token.content:
            kind = "title" if "title" in before.type else _KINDS.get(before.type, "paragraph")
            yield _Block(kind, token.content, *row)


def _block_tokens(body: str) -> list[Token]:
    """Without the rules for what is within a block, which would alter its text."""
    parser = page_parser()
    state, ruler = StateCore(body, parser, {"for_browser": True}), parser.core.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        rule(state)
        if name == "block":
            break
    return state.tokens


def _unwrapped(paragraph: str) -> str:
    """On one line, but for the breaks that mean something."""
    first, *rest = paragraph.split("\n")
    lines = [first]
    for line in map(str.lstrip, rest):
        is_hard = lines[-1].endswith(("  ", "\\")) or _OWN_LINE.match(lines[-1])
        if is_hard or _OWN_LINE.match(line) or _STARTS_LINE.match(line):
            lines.append(line)
        else:
            lines[-1] = f"{lines[-1].rstrip()} {line}"
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return re.sub(r"\s*\n\s*", " ", text)


def _fitted(said: str, kind: str) -> str:
    """So that it stays the one block that the original is."""
    if kind == "table cell":
        return re.sub(r"\\?\|", r"\\|", _one_line(said))
    if kind == "paragraph":
        # "1. Mai" and "- dit-il" would start a list.
        return _OPENS_BLOCK.sub(r"\1\\", re.sub(r"\n\s+", "\n", said))
    return said if kind == "HTML" else _one_line(said)


def _heading(text: str, anchor: str, use: Use, texts: Texts) -> str:
    """With the original's anchor. Empty if it has no translation."""
    words, own = _ATTRIBUTES.sub("", text), _ATTRIBUTES.search(text)
    if (said := texts.say(words, use)) == words:
        return ""
    attributes = own["inner"].split() if own else []
    if anchor and not any(one.startswith("#") for one in attributes):
        attributes.insert(0, f"#{anchor}")
    return f"{_one_line(said)} {{{' '.join(attributes)}}}" if attributes else _one_line(said)


def _front_matter(head: str, values: object, use: Use, texts: Texts) -> str:
    for key in ("title", "description"):
        text = values.get(key) if isinstance(values, dict) else None
        if isinstance(text, str) and (said := texts.say(text, use.being(key))) != text:
            value = json.dumps(said, ensure_ascii=False).replace("\\", "\\\\")
            head = re.sub(rf"(?m)^({key} *[:=]).*(?:\n[ \t]+\S.*)*", rf"\1 {value}", head, count=1)
    return head
