"""Respells a page so that MkDocs' Markdown reads it as CommonMark, and so the PDF, does.

MkDocs wants four spaces for each level and an empty line before each block, and pairs any two
stars. What only one of its extensions understands is left as it was typed.
"""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from rulewright.emit.site.shells import Shell
from rulewright.model.code import outside_code
from rulewright.model.dialect import TAB, page_parser
from rulewright.model.footnotes import Footnote, split_notes
from rulewright.model.markdown import escape

_REWRITTEN = (
    "paragraph", "heading", "bullet_list", "ordered_list", "blockquote", "table", "admonition",
    "fence", "hr", "print_break", "footnote_reference",
)  # fmt: skip
# These mean the same to both: `a * b`, `snake_case` and an abbreviation's `*[HP]:`.
_HARMLESS = re.compile(r"(?<!\S)\*(?!\S)|(?<=[^\W_])_(?=[^\W_])|^\*\[.*\]:", re.MULTILINE)
_ESCAPE = re.compile(r"""\\(?:(?P<unknown>["$%&',/:;<=?@^|~])|(?P<break>\n)|.)""")
# MkDocs would join two quotes, two lists, or a list and code, that nothing stands between.
_APART = "<!-- -->"
# MkDocs takes a fence for text if anything but a language and options follows it.
_FENCE_INFO = re.compile(r"""[\w#.+-]*(?: *\{.*\}$|(?: +\w+=(?:"[^"]*"|'[^']*'))*)""")
# A line that goes on with its paragraph in CommonMark, but would start a block in MkDocs.
_INTERRUPTION = re.compile(r"( *)\n\s*(?=[#>]|[0-9]+\. |[-+*] |[-=_*|: ]+$|```|~~~|!!! )", re.M)
# The two spaces of a line break would make this an empty line, a list's item or a rule.
_BARE_BREAK = re.compile(r"^([-+*_= ]*?|[0-9]+\.)  +\n", re.MULTILINE)
_RULES = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}


def page_source(shell: Shell) -> str:
    """What a site builder gets for a page."""
    if not shell.written:
        return shell.markdown
    # Without the empty line, MkDocs would take an opening `Note: …` or rule for front matter.
    return f"{shell.front_matter}\n{respelled(shell.markdown)}"


def respelled(text: str) -> str:
    env: dict[str, Any] = {"for_browser": True}
    tokens = page_parser().parse(text, env)
    nodes = SyntaxTreeNode(tokens).children
    writer, lines = _Writer(env.get("literal", {})), text.split("\n")
    written: list[str] = []
    at = 0
    for node in nodes:
        start, end = node.map or (at, at)
        written += [line if line.strip() else "" for line in lines[at:start]]
        if written and written[-1].strip():
            written.append("")
        written += [_APART, ""] if _would_join(node) else []
        if node.type not in _REWRITTEN:
            written += lines[start:end]
        elif node.meta.get("inside_html"):
            parser, (inner, _) = page_parser(), split_notes(node.to_tokens())
            written.append(parser.renderer.render(inner, parser.options, env))
        else:
            written += writer.block(node)
        at = end
    # MkDocs numbers the notes as they are listed, and would show those that have no mark.
    notes = [note for note in split_notes(tokens)[1] if note.number] if "^" in text else []
    return "\n".join([*written, *lines[at:], *(line for n in notes for line in writer.note(n))])


def _would_join(node: SyntaxTreeNode) -> bool:
    before = node.previous_sibling
    while before and before.type == "definition":
        before = before.previous_sibling
    if not before or node.meta.get("inside_html"):
        return False
    if node.type == "code_block":
        return before.type.endswith("_list") or before.type == "admonition"
    return node.type == before.type and node.type in ("blockquote", "bullet_list", "ordered_list")


def _indented(lines: list[str], margin: str = "    ") -> list[str]:
    return [margin + line if line else margin.rstrip() for line in lines]


class _Writer:
    def __init__(self, literal: dict[str, list[int]]) -> None:
        self.literal = literal

    def block(self, node: SyntaxTreeNode) -> list[str]:
        match node.type:
            case "paragraph":
                words = _INTERRUPTION.sub(_run_on, self._inline(node))
                words = _BARE_BREAK.sub(r"\1<br>", words)
                return re.sub("^#", r"\\#", words).split("\n")
            case "heading":
                words = re.sub(r"( *)\n", _run_on, self._inline(node))
                words = re.sub(r"(?<!\\)#$", r"\\#", words)
                words = re.sub(r"(?<!\\)((?:\\\\)*)\\$", r"\1&#92;", words)
                return [f"{'#' * int(node.tag[1])} {words}"]
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return _indented(self._blocks(node.children) or [_APART], "> ")
            case "admonition":
                opening = f"{node.markup} {node.info.strip()}".replace(TAB, "=== ")
                body = [child for child in node.children if child.type != "admonition_title"]
                return [opening, "", *_indented(self._blocks(body))]
            case "table":
                return self._table(node)
            case "fence":
                lines = node.content.removesuffix("\n").split("\n")
                return [node.markup + _FENCE_INFO.match(node.info.strip())[0], *lines, node.markup]  # type: ignore[index]
            case "code_block":
                return _indented(node.content.split("\n")[:-1])
            case "definition":
                title = f' "{node.meta["title"]}"' if node.meta["title"] else ""
                return [f"[{node.meta['label']}]: {node.meta['url']}{title}"]
            case "hr":
                return ["***"]
            case "print_break" | "footnote_reference":
                return [_APART]
        return node.content.rstrip("\n").split("\n")

    def note(self, note: Footnote) -> list[str]:
        nodes = SyntaxTreeNode(note.tokens).children
        lines = self._blocks(nodes)
        first = lines.pop(0) if nodes and nodes[0].type == "paragraph" else ""
        return ["", f"[^{note.name}]: {first}", *_indented(lines)]

    def _blocks(self, nodes: list[SyntaxTreeNode]) -> list[str]:
        return [line for node in nodes for line in ("", *self._apart(node))][1:]

    def _apart(self, node: SyntaxTreeNode) -> list[str]:
        return [_APART, "", *self.block(node)] if _would_join(node) else self.block(node)

    def _list(self, node: SyntaxTreeNode) -> list[str]:
        lines: list[str] = []
        tight = all(
            child.hidden or (place == 1 and child.type.endswith("_list"))
            for item in node.children
            for place, child in enumerate(item.children)
        )
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            blocks = [self._apart(child) for child in item.children]
            if not blocks or item.children[0].type != "paragraph":
                # MkDocs reads no other block on the line of an item's marker.
                blocks = [[_APART, ""], *blocks] if blocks else [[_APART]]
            # An empty line within a list at any depth makes MkDocs end the item there.
            loose = not tight or any("" in block for block in blocks)
            body = [line for block in blocks for line in ((*block, "") if loose else block)] or [""]
            marker = f"{number}." if node.type == "ordered_list" else "-"
            marker += {True: " [x]", False: " [ ]", None: ""}[item.meta.get("checked")]
            lines += [f"{marker} {body[0]}", *_indented(body[1:])]
        return lines[:-1] if lines[-1] == "" else lines

    def _table(self, node: SyntaxTreeNode) -> list[str]:
        def line(cells: list[str]) -> str:
            return f"| {' | '.join(cells)} |"

        head, *body = (row.children for part in node.children for row in part.children)
        rule = line([_RULES.get(str(cell.attrs.get("style")), "---") for cell in head])
        first, *rest = (line([self._cell(cell) for cell in row]) for row in (head, *body))
        return [first, rule, *rest]

    def _cell(self, node: SyntaxTreeNode) -> str:
        text = self._inline(node)
        for bar in reversed(list(outside_code(r"\|", text))):
            text = f"{text[: bar.start()]}\\{text[bar.start() :]}"
        return text

    def _inline(self, parent: SyntaxTreeNode) -> str:
        text = source = parent.children[0].content
        stars = (at for at in self.literal.get(source, ()) if source.count(source[at]) > 1)
        escaped = [at for at in stars if not _HARMLESS.match(source, at)]
        edits = [(at, at, "\\") for at in (*escaped, *parent.children[0].meta["literal"])]
        for start, end, new in sorted([*edits, *_as_tags(parent.children[0])], reverse=True):
            text = text[:start] + new + text[end:]
        # Every other piece is a code span, in which a backslash is only a backslash.
        pieces = re.split(r"((?<!\\)`+[^`]*`+)", text) if "\\" in source else []
        pieces[::2] = [_ESCAPE.sub(_respelled_escape, piece) for piece in pieces[::2]]
        return "".join(pieces) or text


def _as_tags(inline: SyntaxTreeNode) -> Iterator[tuple[int, int, str]]:
    """MkDocs' extensions for `==` and `~~` pair them by other rules."""
    for token in (inline.token and inline.token.children) or ():
        if token.nesting and (at := token.meta.get("pair_at")) is not None:
            yield at, at + 2, f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>"


def _run_on(match: re.Match[str]) -> str:
    return "<br>" if len(match[1]) > 1 else " "


def _respelled_escape(match: re.Match[str]) -> str:
    return escape(match["unknown"]) if match["unknown"] else "  \n" if match["break"] else match[0]
