"""Puts a rule cell into words, as a book would print it in a table."""

from dataclasses import replace
from fractions import Fraction

from rulewright.columns.numbers import show_number, style_of
from rulewright.formulas import functions as fn
from rulewright.formulas.translate.readable import Titled, readable
from rulewright.i18n import gettext
from rulewright.model.columns import RuleDeclaration
from rulewright.model.expressions import (
    Call,
    Comparison,
    Constant,
    Expression,
    ListOf,
    Logic,
    NamedRow,
    NamedTable,
    Node,
    Not,
    Variable,
    with_operands,
)
from rulewright.model.runs import Rollable, TextRun, Words
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import RuleError


def rule_run(book: Titled, declared: RuleDeclaration, expression: Expression) -> TextRun:
    """A plain value reads as a cell of its type would, and a plain roll as its dice."""
    gives, tree = declared.gives, expression.tree
    match tree:
        case Constant(value=str(text)) if gives.type.free_text:
            return Words(tree.label or text)
        case Constant(value=True) if declared.sees:
            # Translators: a prerequisite that is always met. "Needs: Yes" would say the opposite.
            return Words(gettext("No condition"))
        case Constant(value=False) if declared.sees:
            # Translators: a prerequisite that is never met.
            return Words(gettext("Never"))
        case Constant(value=value) if value is not None and not gives.type.links:
            if gives.type.is_number and not gives.show:
                gives = replace(gives, show=style_of([expression.source]))
            return gives.type.run(value, gives, book)
        case NamedRow() if gives.to:
            return gives.type.run(tree.id, gives, book)
        case NamedTable() if gives.type.next_roll:
            return gives.type.run(tree.type.key, gives, book)
    if dice := _dice(tree):
        return Rollable(str(dice))
    return Words(readable(book, expression._replace(tree=_prerequisites(book, declared, tree))))


def _dice(tree: Node) -> Dice | None:
    """The dice whose roll it is, if there are such."""

    def notation(node: Node) -> str | None:
        match node:
            case Call(function=fn.ROLL, items=(Constant(value=Dice() as dice),)):
                return str(dice)
            case Constant(value=int(number)) if number >= 0:
                return str(number)
            case Call(function=fn.ADD | fn.SUBTRACT, items=(left, right)):
                first, second = notation(left), notation(right)
                adds = node.function is fn.ADD
                # A minus sign would reach only the first of several terms.
                if first and second and (adds or second.isalnum()):
                    return f"{first}{'+' if adds else '-'}{second}"
        return None

    try:
        dice = Dice(text) if (text := notation(tree)) else None
        return dice if dice and dice.tree.count else None
    except RuleError:
        return None


def _prerequisites(book: Titled, declared: RuleDeclaration, node: Node) -> Node:
    """In a rule's conditions, "Level 3" is at least that, and a row's name is having or being it.

    Each of these becomes a variable, since that reads as its title.
    """

    def is_only(row: Node) -> bool:
        """With two inputs of its table, a name alone would not say which is meant."""
        return isinstance(row, NamedRow) and sum(s.to == row.type.key for s in declared.sees) == 1

    def named(row: Node) -> Node:
        return Variable(node.type, "", readable(book, Expression("", row)))

    match node:
        case Logic():
            return with_operands(node, [_prerequisites(book, declared, n) for n in node.items])
        case Comparison(
            signs=(">=",),
            items=(Variable() as seen, Constant(value=int() | Fraction() as least)),
        ):
            # Translators: a prerequisite, such as "Level 3": that much or more.
            words = gettext("{title} {least}", title=seen.title, least=show_number(least))
            return Variable(node.type, "", words)
        case Call(function=fn.CONTAINS, items=(row, Call(items=(Variable(),)))) if is_only(row):
            return named(row)
        case Comparison(signs=("==",), items=(Variable(), row)) if is_only(row):
            return named(row)
        case Call(function=fn.CONTAINS, items=(Variable(), ListOf(items=rows))) if rows and all(
            map(is_only, rows)
        ):
            return Logic(node.type, tuple(map(named, rows)), "or") if rows[1:] else named(rows[0])
        case Not(
            test=Call(function=fn.CONTAINS, items=(NamedRow() as row, Call(items=(some,))))
        ) if isinstance(some, Variable):
            name = book.row_name(row.type.key, row.id)
            # Translators: a prerequisite, such as "Options without Shields".
            words = gettext("{list} without {row}", list=some.title, row=name)
            return Variable(node.type, "", words)
    return node
