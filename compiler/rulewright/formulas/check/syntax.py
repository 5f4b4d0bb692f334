"""Parses an expression with Python's parser, and lets through only the constructs on a list."""

import ast
import keyword
import re
import warnings

from rulewright import limits
from rulewright.problems import BadValueError
from rulewright.problems.codes import Code

_ALLOWED = (
    ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.keyword,
    ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.List, ast.ListComp,
    ast.GeneratorExp, ast.comprehension, ast.Load, ast.Store, ast.And, ast.Or, ast.cmpop,
    ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.UAdd, ast.USub,
    ast.Not,
)  # fmt: skip
_STRING = re.compile("'[^']*'|\"[^\"]*\"")
_STRING_OR_COMMENT = re.compile(
    r"""(?P<string>("{3}|'{3}|["'])(?:\\.|[^\\])*?\2)|#[^\r\n]*""", re.DOTALL
)
_THOUSANDS = re.compile(r"(?<![\w.])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])")
_OURS = {"if", "else", "for", "in", "and", "or", "not", "is", "True", "False", "None"}
# What people type, with what to write instead. The first that is found gives the hint.
_SLIPS = (
    (r"\b([0-9]+d[0-9]+)", r'In a formula, dice are written dice("\1").'),
    (r"×|[\w)] x [\w(]|[0-9]x[0-9]", "To multiply, write *."),
    (r"[÷−–—≥≤≠“”]", 'Use the signs of a keyboard: / - >= <= != ".'),
    (r"\bthen\b|^if\b", "Write `value if condition else other`."),
    (r"(?<![\w.])0+([1-9][0-9]*)", r"Leave out the zeros in front: \1."),
    (
        rf"\b({'|'.join(k for k in keyword.kwlist if k not in _OURS)})\b",
        r"If `\1` is a name of yours, write it `\1_`.",
    ),
    (
        rf"\b(?!(?:{'|'.join(_OURS)})\b)([^\W\d]\w*) (?!(?:{'|'.join(_OURS)})\b)([^\W\d]\w*)",
        r"In a formula, a name has _ for each space: \1_\2.",
    ),
    (r"^[^(]*[^=!<>]=[^=]", "To compare, write ==."),
    (r"^(?!.*\belse\b)(?!.*\bfor\b).*\bif\b", "An `if` needs an `else`."),
)
_INSTEAD = {
    ast.Tuple: "Write a list as [a, b]. A comprehension has one variable.",
    ast.Dict: "Write record(a=1, b=2).",
    ast.DictComp: "Write a list of records, as in [record(key=x, value=1) for x in items].",
    ast.Set: "Write a list as [a, b]. A name needs no braces here.",
    ast.SetComp: "Write a list, as in [x for x in items]. For no repeats, put it in unique(…).",
    ast.JoinedStr: 'Join text with +, as in "Level " + text(level).',
    ast.BitXor: "For a power, write **.",
    ast.BitAnd: "Write `and`.",
    ast.BitOr: "Write `or`.",
    ast.NamedExpr: "Give the value a step of its own.",
    ast.Lambda: "Write another formula, and call it.",
}


def uncommented(text: str) -> str:
    """An expression as outputs may show it. YAML keeps a `#` that is in quotes or in a block."""
    return _STRING_OR_COMMENT.sub(lambda match: match["string"] or "", text)


class Source:
    """An expression's text and tree. Raises BadValueError if it is not in the language."""

    def __init__(self, text: str) -> None:
        self.text = text
        if len(text) > limits.EXPRESSION_CHARACTERS:
            message = f"an expression may be at most {limits.EXPRESSION_CHARACTERS:,} characters"
            raise BadValueError(Code.TOO_LARGE, message, "Split it into steps.")
        # The brackets let it run over several lines.
        self._lines = re.split("[\r\n]", f"({text}\n)")
        if grouped := _THOUSANDS.search(_STRING.sub(lambda match: " " * len(match[0]), text)):
            hint = (
                f"Write {grouped[0].replace(',', '')}. For two values, put a space after the comma."
            )
            raise BadValueError(
                Code.CUT_CELL, f"the comma splits {grouped[0]} in two", hint, grouped.start()
            )
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse("\n".join(self._lines), mode="eval").body
        except SyntaxError as error:
            raise self._syntax_error(error) from None
        except (RecursionError, MemoryError):
            raise _too_deep() from None
        except ValueError as error:
            raise BadValueError(
                Code.FORMULA_SYNTAX, f"this is not an expression: {error}"
            ) from None
        self._admit(self.tree, self.tree, 1)
        at_our_bracket = (self.tree.lineno, self.tree.col_offset) == (1, 0)
        if at_our_bracket and not isinstance(self.tree, ast.GeneratorExp):
            raise BadValueError(
                Code.FORMULA_SYNTAX, "a bracket is closed before it is opened", "", 0
            )

    def error(self, node: ast.AST, code: Code, message: str, hint: str = "") -> BadValueError:
        line, start = getattr(node, "lineno", 1), getattr(node, "col_offset", 0)
        if (
            code != Code.WRONG_TYPE
            and isinstance(node, ast.Attribute)
            and node.end_lineno
            and node.end_col_offset
        ):
            line, start = node.end_lineno, node.end_col_offset - len(node.attr.encode())
        error = BadValueError(code, message, hint, self._offset_of_byte(line, start))
        if isinstance(node, ast.expr | ast.keyword) and node.end_lineno and node.end_col_offset:
            error.end = self._offset_of_byte(node.end_lineno, node.end_col_offset - 1) + 1
        return error

    def _offset_of_byte(self, line: int, byte: int) -> int:
        before = self._lines[line - 1].encode()[:byte].decode(errors="ignore")
        return self._offset(line, len(before))

    def segment(self, node: ast.Constant) -> str:
        """A number as it was typed."""
        return self._lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()

    def _offset(self, line: int, column: int) -> int:
        offset = sum(len(text) + 1 for text in self._lines[: line - 1]) + column - 1
        return max(min(offset, len(self.text) - 1), 0)

    def _syntax_error(self, error: SyntaxError) -> BadValueError:
        if "too many nested" in error.msg:
            return _too_deep()
        offset = self._offset(error.lineno or 1, (error.offset or 1) - 1)
        bare = _STRING.sub('""', self.text)
        slips = ((re.search(pattern, bare), advice) for pattern, advice in _SLIPS)
        hint = next((found.expand(advice) for found, advice in slips if found), "")
        message = "the expression cannot be read from here on"
        if "never closed" in error.msg or "unterminated" in error.msg or "match" in error.msg:
            message = "a bracket or a quote has no partner"
        elif offset == len(self.text) - 1 and not hint:
            message = "the expression breaks off"
        return BadValueError(Code.FORMULA_SYNTAX, message, hint, offset)

    def _admit(self, node: ast.AST, placed: ast.AST, depth: int) -> None:
        placed = node if hasattr(node, "lineno") else placed
        if depth > limits.EXPRESSION_NESTING:
            raise _too_deep()
        unusual = (
            (isinstance(node, ast.Constant) and type(node.value) in (bytes, complex, type(...)))
            or (isinstance(node, ast.keyword) and node.arg is None)
            or (isinstance(node, ast.comprehension) and node.is_async)
            or (isinstance(node, ast.Slice) and node.step is not None)
        )
        if unusual or not isinstance(node, _ALLOWED):
            hint = _INSTEAD.get(type(node), "")
            raise self.error(placed, Code.FORBIDDEN_CONSTRUCT, "a formula cannot do this", hint)
        for child in ast.iter_child_nodes(node):
            self._admit(child, placed, depth + 1)


def _too_deep() -> BadValueError:
    message = f"this expression is nested more than {limits.EXPRESSION_NESTING} deep"
    return BadValueError(Code.TOO_DEEP, message, "Split it into steps, or use sum([a, b, c]).")
