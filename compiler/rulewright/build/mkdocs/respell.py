"""Respells a page so that MkDocs' Markdown reads it as CommonMark, and so the PDF, does.

MkDocs wants four spaces for each level and an empty line before each block, and pairs any two
stars. What only one of its extensions understands is left as it was typed.
"""

import re
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from rulewright.model.dialect import TAB, page_parser
from rulewright.model.markdown import escape, outside_code

_REWRITTEN = (
    "paragraph", "heading", "bullet_list", "ordered_list", "blockquote", "table", "admonition",
)  # fmt: skip
# These mean the same to both: `a * b`, `snake_case` and an abbreviation's `*[HP]:`.
_HARMLESS = re.compile(r"(?<!\S)\*(?!\S)|(?<=[^\W_])_(?=[^\W_])|^\*\[.*\]:", re.MULTILINE)
_ESCAPE = re.compile(r"""\\(?:(?P<unknown>["$%&',/:;<=?@^|~])|(?P<break>\n)|.)""")
_RULES = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}


def respelled(text: str) -> str:
    env: dict[str, Any] = {}
    nodes = SyntaxTreeNode(page_parser().parse(text, env)).children
    writer, lines = _Writer(env.get("literal", {})), text.split("\n")
    written: list[str] = []
    at = 0
    for node in nodes:
        start, end = node.map or (at, at)
        written += lines[at:start]
        written += [""] * bool(written and written[-1].strip())
        if node.type not in _REWRITTEN:
            written += lines[start:end]
        elif node.meta.get("inside_html"):
            parser = page_parser()
            written.append(parser.renderer.render(node.to_tokens(), parser.options, env))
        else:
            written += writer.block(node)
        at = end
    return "\n".join(written + lines[at:])


def _indented(lines: list[str], margin: str = "    ") -> list[str]:
    return [margin + line if line else margin.rstrip() for line in lines]


class _Writer:
    def __init__(self, literal: dict[str, list[int]]) -> None:
        self.literal = literal

    def block(self, node: SyntaxTreeNode) -> list[str]:
        match node.type:
            case "paragraph":
                return re.sub("(?m)^#", r"\\#", self._inline(node)).split("\n")
            case "heading":
                words = re.sub(r"(?<!\\)#$", r"\\#", self._inline(node).replace("\n", " "))
                return [f"{'#' * int(node.tag[1])} {words}"]
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return _indented(self._blocks(node.children), "> ")
            case "admonition":
                opening = f"{node.markup} {node.info.strip()}".replace(TAB, "=== ")
                body = [child for child in node.children if child.type != "admonition_title"]
                return [opening, "", *_indented(self._blocks(body))]
            case "table":
                return self._table(node)
            case "fence":
                return [node.markup + node.info, *node.content.split("\n")[:-1], node.markup]
            case "code_block":
                return _indented(node.content.split("\n")[:-1])
            case "definition":
                title = f' "{node.meta["title"]}"' if node.meta["title"] else ""
                return [f"[{node.meta['label']}]: {node.meta['url']}{title}"]
            case "hr":
                return ["***"]
        return node.content.rstrip("\n").split("\n")

    def _blocks(self, nodes: list[SyntaxTreeNode]) -> list[str]:
        return [line for node in nodes for line in ("", *self.block(node))][1:]

    def _list(self, node: SyntaxTreeNode) -> list[str]:
        lines: list[str] = []
        tight = all(
            child.hidden or (place == 1 and child.type.endswith("_list"))
            for item in node.children
            for place, child in enumerate(item.children)
        )
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            blocks = [self.block(child) for child in item.children]
            # An empty line within a list at any depth makes MkDocs end the item there.
            loose = not tight or any("" in block for block in blocks)
            body = [line for block in blocks for line in (*block, *[""] * loose)] or [""]
            marker = f"{number}." if node.type == "ordered_list" else "-"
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
        for at in reversed(self.literal.get(source, ())):
            if source.count(source[at]) > 1 and not _HARMLESS.match(source, at):
                text = f"{text[:at]}\\{text[at:]}"
        # Every other piece is a code span, in which a backslash is only a backslash.
        pieces = re.split(r"((?<!\\)`+[^`]*`+)", text) if "\\" in source else []
        pieces[::2] = [_ESCAPE.sub(_respelled_escape, piece) for piece in pieces[::2]]
        return "".join(pieces) or text


def _respelled_escape(match: re.Match[str]) -> str:
    return escape(match["unknown"]) if match["unknown"] else "  \n" if match["break"] else match[0]
