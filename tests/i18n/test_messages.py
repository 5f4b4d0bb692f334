"""Messages and lists, as text and as HTML."""

from babel.messages.catalog import Catalog
from markupsafe import Markup
from tests.i18n.pseudo import compiled
from tests.projects import write_files

from rulewright.formulas.translate.readable import readable
from rulewright.i18n import html, language, translated
from rulewright.i18n.lists import format_list
from rulewright.load import load
from rulewright.views.units import unit_after


def speaking(locale, messages):
    catalog = Catalog(locale, fuzzy=False)
    for english, text in messages.items():
        catalog.add(english, text)
    return translated(compiled(catalog))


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


def test_english_grammar_leaves_another_languages_words_alone(project):
    root = project(
        {
            "gear.yaml": "columns: {name: text, Gewicht: integer}\nrows: [{name: Axt, Gewicht: 1}]",
            "formulas.yaml": """
                load:
                  inputs: {Waffe: {type: ref, to: gear}, count: integer}
                  result: Waffe.Gewicht
                  requires: [{that: count > 0, message: "{count} Bonbon(s)"}]
            """,
        }
    )

    def words():
        book, _ = load(root)
        formula = book.formulas["g/load"]
        ending = formula.requires[0].message[-1]
        return (
            readable(book, formula.result.value),
            unit_after(1, "Bonbons"),
            ending == " Bonbon(s)",
        )

    assert words() == ("Waffe’s gewicht", "Bonbon", False)
    write_files(root, {"tables/rulebook.yaml": "language: de"})
    with speaking("de", {"the {column} of {row}": "{column} von {row}"}):
        assert words() == ("Gewicht von Waffe", "Bonbons", True)
