"""Messages as HTML. A message is text, whoever translated it, and so is each value but Markup.

Words of a message that are a link, or stressed, stand between tags named after a value:
`gettext("See <link>the rulings</link>.", link=tag("a", href=address))`.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from markupsafe import Markup, escape

from rulewright import i18n
from rulewright.i18n import lists

_TAGGED = re.compile(r"&lt;(\w+)&gt;(.*?)&lt;/\1&gt;", re.DOTALL)


class Tag(NamedTuple):
    start: Markup
    end: Markup


def tag(name: str, /, **attributes: object) -> Tag:
    pairs = Markup().join(Markup(' {}="{}"').format(*pair) for pair in attributes.items())
    return Tag(Markup("<{}{}>").format(name, pairs), Markup("</{}>").format(name))


def gettext(message: str, /, **values: object) -> Markup:
    return _filled(i18n.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _filled(i18n.pgettext(context, message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    text = i18n.current().ngettext(singular, plural, count)
    return _filled(text, {"count": i18n.format_count(count)} | values)


def format_list(items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> Markup:
    texts = (str(escape(item)) for item in items)
    return Markup(lists.format_list(texts, conjunction))


def _filled(text: str, values: Mapping[str, object]) -> Markup:
    def element(found: re.Match[str]) -> str:
        name, words = found[1], _TAGGED.sub(element, found[2])
        is_tag = isinstance(values.get(name), Tag)
        return f"{{{name}.start}}{words}{{{name}.end}}" if is_tag else found[0]

    html = escape(text)
    return Markup(_TAGGED.sub(element, str(html))).format_map(values) if values else html


JINJA_GLOBALS = {
    "gettext": gettext,
    "ngettext": ngettext,
    "pgettext": pgettext,
    "format_list": format_list,
    "tag": tag,
}
