"""Messages and lists, as text and as HTML."""

import io

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.support import Translations
from markupsafe import Markup

from rulewright.i18n import html, language, translated
from rulewright.i18n.lists import format_list


def speaking(locale, messages):
    catalog, compiled = Catalog(locale, fuzzy=False), io.BytesIO()
    for english, text in messages.items():
        catalog.add(english, text)
    write_mo(compiled, catalog)
    return translated(Translations(io.BytesIO(compiled.getvalue())))


def test_a_list_follows_the_language():
    assert [format_list("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert format_list("abc", "or") == "a, b or c"
    with speaking("pt_BR", {}):
        assert language() == "pt-BR"
        assert (format_list("abc"), format_list("ab", "or")) == ("a, b e c", "a ou b")
    assert html.format_list(["<", Markup("<br>")]) == "&lt; and <br>"


def test_a_value_is_text_unless_it_is_markup():
    said = html.gettext("{name} in {table}", name="<i>{table}</i>", table=Markup("<a>Gear</a>"))
    assert said == "&lt;i&gt;{table}&lt;/i&gt; in <a>Gear</a>"


def test_words_of_a_message_can_be_a_link():
    link = html.tag("a", href='?{x}"')
    said = html.ngettext("<link>One rule</link>", "<link>{count} rules</link>", 2, link=link)
    assert said == '<a href="?{x}&#34;">2 rules</a>'


def test_a_translation_cannot_add_markup():
    with speaking("de", {"See <link>this</link>": "<script>x</script> <link>dies</link>"}):
        said = html.gettext("See <link>this</link>", link=html.tag("b"))
    assert said == "&lt;script&gt;x&lt;/script&gt; <b>dies</b>"
