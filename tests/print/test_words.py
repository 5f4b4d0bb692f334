"""Every word of a PDF is either the game's own or the catalogue's."""

import re
from gettext import NullTranslations

from tests.print.pdfs import Pdf, printed, reference, squeezed

from rulewright.build.cache import Cache
from rulewright.i18n import translated

# All that a reader sees of this game is in Greek.
GAME = {
    "game.yaml": """
        title: Παίγνιο
        screen: [gear, pets]
        cards: [pets]
        print: {parts: [cover, contents, chapters, tables, formulas, working, rulings, index]}
    """,
    "gear.yaml": """
        title: Σκεύη
        columns:
          name: {type: text, title: Όνομα}
          size: {type: integer, title: Βάρος}
          half: {type: number, title: Μισό, formula: size / 2}
        rows: [{id: rope, name: Σχοινί, size: 4, aliases: [Κάλως]}]
    """,
    "pets.yaml": """
        title: Ζώα
        columns: {name: {type: text, title: Όνομα}}
        rows: [{id: cat, name: Γάτα}]
    """,
    "rulings.yaml": "[{title: Κρίση, about: [gear], printed: Ένα, ruling: Δύο, reason: Τρία}]",
    "formulas.yaml": """
        load:
          title: Φορτίο
          inputs:
            count: {type: integer, title: Πλήθος, minimum: 1, maximum: 9, default: 2}
            item: {type: ref, to: gear, title: Σκεύος, optional: true}
          steps: {total: {title: Σύνολο, value: count * 2}}
    """,
    "sheet.yaml": """
        hero:
          title: Ήρωας
          formula: load
          sections: [{fields: [{track: count, of: 9}]}]
    """,
    "docs/g/a.md": "# Άλφα\n\n[[pets]]\n\n![[gear]]\n\n" + ("λόγος " * 100 + "\n\n") * 12,
    "docs/g/b.md": "# Βήτα\n\n![[gear]]",
}


class Cyrillic(NullTranslations):
    """Replaces each Latin letter outside a placeholder."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def english(files):
    """The Latin words in the text, the bookmarks and the title of each PDF on A4."""
    found = set()
    for pdf in (Pdf(data) for path, data in files.items() if not path.startswith("letter/")):
        texts = [*pdf.pages, *dict(pdf.bookmarks()), pdf.reader.metadata.title]
        found.update(re.findall("[A-Za-z]{2,}|R[0-9]", " ".join(texts)))
    return found


def test_no_english_is_left_in_a_translated_pdf_even_after_an_english_build(project, tmp_path):
    root, cache = project(GAME), Cache(tmp_path / "out")
    words = english(printed(root, cache)[0])
    assert words >= {"page", "See", "R1", "marks", "cards", "blank", "now", "default", "Index"}
    with translated(Cyrillic()):
        assert english(printed(root, cache)[0]) == set()


def test_a_translation_may_move_a_link_and_a_page_s_number(project):
    class Reordered(NullTranslations):
        def gettext(self, message):
            ours = {"See {link}.": "{link} sanshō.", "(page\u00a0{number})": "[{number}/1000]"}
            return ours.get(message, message)

    with translated(Reordered()):
        assert squeezed("Σκεύη [3/1000] sanshō.") in reference(project(GAME)).text
