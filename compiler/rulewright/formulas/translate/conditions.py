"""A formula's requirements and offers in words, for pages, print and `diff`."""

from rulewright.formulas.translate.readable import readable, readable_message
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.expressions import Comprehension, Conditional, Expression, ListOf, Node
from rulewright.model.formulas import Formula, Offer, Requirement
from rulewright.names import python_name


def requirement_words(book: Rulebook, requirement: Requirement) -> str:
    that = requirement.that
    if requirement.each:
        clauses = tuple(c._replace(items=_plain(c.items)) for c in requirement.clauses)
        that = Expression("", Comprehension(that.tree.type, that.tree, clauses))
    return readable(book, that)


def _plain(items: Node) -> Node:
    """A list without the empty one that stands in for it when it is left out."""
    match items:
        case Conditional(then=ListOf(items=())) if (
            items.test.operands[:1] == items.otherwise.operands[:1]
        ):
            return items.otherwise
    return items


def otherwise(book: Rulebook, requirement: Requirement) -> str:
    """What happens if it is not met."""
    message = readable_message(book, requirement)
    if requirement.warn:
        return gettext("Otherwise it only warns: {message}", message=message)
    return gettext("Otherwise: {message}", message=message)


def offer_title(book: Rulebook, formula: Formula, offer: Offer) -> str:
    titles, columns = [], list(formula.inputs.values())
    for name in offer.path:
        column = next(one for one in columns if python_name(one.name) == name)
        inner = book.formulas.get(column.result_of)
        columns = list(inner.inputs.values() if inner else column.fields)
        titles.append(column.title)
    return ", ".join(titles)
