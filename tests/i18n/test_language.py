"""A project's own language: its setting, its interface, and how its cells are read and shown."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import book_of, problems_of, write_files

from rulewright.columns.numbers import exact_text, parse_integer, parse_number, show_number
from rulewright.columns.parsers import parse_boolean, parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.i18n import gettext, ngettext, po
from rulewright.model.language import Language
from rulewright.problems import BadValueError
from rulewright.runtime.values import Range

GERMAN = Language("de")
TABLE = {"t.yaml": "columns: {name: text}\nrows: [Axt]"}


def with_words(root, tag, entries):
    files = {
        "tables/rulebook.yaml": f"language: {tag}",
        f"translations/interface/{tag}.po": entries,
    }
    return write_files(root, TABLE | files)


@pytest.mark.parametrize(("entered", "tag"), [("de", "de"), ("pt_br", "pt-BR"), ("no", "no")])
def test_a_language_is_named_by_its_code(project, entered, tag):
    root = project(TABLE | {"tables/rulebook.yaml": f"language: {entered}"})
    assert book_of(root).language.tag == tag


@pytest.mark.parametrize(("entered", "hint"), [("German", "`de`"), ("de fr", "such as de")])
def test_anything_else_is_refused(project, entered, hint):
    [problem] = problems_of(project(TABLE | {"tables/rulebook.yaml": f"language: {entered}"}))
    assert (problem.code, problem.position.column) == ("bad-value", 11)
    assert hint in problem.hint


def test_an_author_is_told_how_much_is_still_english(tmp_path):
    entries = 'msgid "Yes"\nmsgstr "Ja"\n\n#, fuzzy\nmsgid "No"\nmsgstr "Nej"\n'
    [warning] = problems_of(with_words(tmp_path, "sv", entries))
    total = len(po.messages())
    assert warning.message.startswith(f"{total - 1} of the interface's {total} messages")
    with book_of(tmp_path).language.in_force():
        assert (gettext("Yes"), gettext("No")) == ("Ja", "No")


def test_an_authors_words_come_before_ours():
    entries = 'msgid "Yes"\nmsgstr "Jo"\n\nmsgctxt "the letter of a die, as in 2d6"\n'
    with Language("de", entries + 'msgid "d or another"\nmsgstr "d"\n').in_force():
        assert (gettext("Yes"), gettext("No"), str(parse_dice("2W6"))) == ("Jo", "Nein", "2d6")
        assert ngettext("{count} row", "{count} rows", 1500) == "1.500 Zeilen"


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('msgid "Chapter {number}"\nmsgstr "Kapitel {nummer}"', "has {nummer}"),
        ('msgid "Chapter {number}"\nmsgstr "Kapitel {number.real}"', "has {number.real}"),
        ('msgid "Chapter {number}"\nmsgstr "Kapitel"', "lacks {number}"),
        ('msgid "Chapter {number}"\nmsgstr "Kapitel {number"', "without its partner"),
        (
            'msgctxt "the letter of a die, as in 2d6"\nmsgid "d or another"\nmsgstr "]"',
            "one letter",
        ),
        ("Kapitel", "not in the PO format"),
        ('msgid "No"\nmsgstr "Nej', "not in the PO format"),
        ('msgid "Yes"\nmsgstr "Jo"', "on line 1 too"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/n;\\n"', "rule of plurals"),
    ],
)
def test_a_fault_in_the_interface_is_an_error_at_its_line(tmp_path, entry, said):
    problems = problems_of(with_words(tmp_path, "sv", f'msgid "Yes"\nmsgstr "Ja"\n\n{entry}\n'))
    [error] = (problem for problem in problems if problem.severity == "error")
    assert (error.code, error.position.file) == ("bad-interface", "translations/interface/sv.po")
    assert error.position.line in (4, 5, 6)
    assert said in error.message


def test_updating_an_interface_keeps_its_work():
    once = po.updated("pl", "").replace('msgid "Yes"\nmsgstr ""', 'msgid "Yes"\nmsgstr "Tak"')
    assert po.updated("pl", once) == once
    assert len(po.untranslated("pl", once)) == len(po.messages()) - 1


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "1,5": "3/2",
        "1.5": "3/2",
        "-0,500": "-1/2",
        "1,1250": "9/8",
        "1 500": "1500",
        "1.500,25": "1500.25",
        "1.500.000": "1500000",
        "1234,567": "1234.567",
        "1 1/2": "3/2",
    }.items(),
)
def test_a_decimal_comma(text, number):
    with GERMAN.in_force():
        assert parse_number(text) == Fraction(number)


@pytest.mark.parametrize("parse", [parse_number, parse_integer, parse_range])
@pytest.mark.parametrize("text", ["1.500", "1,500", "-12,345"])
def test_a_figure_that_reads_two_ways_is_refused(parse, text):
    with GERMAN.in_force(), pytest.raises(BadValueError) as raised:
        parse(text)
    assert raised.value.code == "ambiguous-number"


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.decimals(-5000, 5000, places=3).map(Fraction))
def test_a_number_that_we_write_reads_back(number):
    with GERMAN.in_force():
        assert parse_number(exact_text(number)) == number


def test_a_translation_reads_cells_as_its_source_does_and_shows_them_in_its_own_way():
    grouped = frozenset({"grouped"})
    with Language("de", source=Language()).in_force():
        assert show_number(parse_number("1,500.25"), grouped) == "1.500,25"
        assert str(parse_dice("2d6")) == "2W6"
    with Language("en", source=GERMAN).in_force():
        assert show_number(parse_number("1.500,25"), grouped) == "1,500.25"
        assert (str(parse_dice("2W6")), parse_boolean("ja")) == ("2d6", True)
        assert (parse_boolean("WAHR"), parse_boolean("FALSCH")) == (True, False)
        assert str(parse_range("3 oder weniger")) == "3 or less"


@pytest.mark.parametrize(
    ("tag", "typed", "shown", "notation"),
    [
        ("de", "2w6 + 1W4x10", "2W6+1W4x10", "2d6+1d4x10"),
        ("de", "4W6d1", "4W6d1", "4d6d1"),
        ("de", "{W8,d6}kh1", "{W8,W6}kh1", "{d8,d6}kh1"),
        ("sv", "t%", "T%", "d%"),
        ("pl", "4k6k3", "4k6k3", "4d6k3"),
        ("pl", "4kFkh2", "4kFkh2", "4dFkh2"),
        ("ru", "2Д6", "2к6", "2d6"),
    ],
)
def test_the_dies_letter(tag, typed, shown, notation):
    with Language(tag).in_force():
        dice = parse_dice(typed)
        assert (str(dice), dice.notation) == (shown, notation)
        assert parse_dice(shown) == dice


def test_english_refuses_another_letter_even_after_a_german_project_has_read_it():
    with GERMAN.in_force():
        parse_dice("2W6")
    with pytest.raises(BadValueError) as raised:
        parse_dice("2W6")
    assert "set `language` in tables/rulebook.yaml to de" in raised.value.hint


@pytest.mark.parametrize("tag", po.shipped_languages())
def test_a_range_reads_back_as_it_is_shown(tag):
    spans = [Range(None, 3), Range(None, -3), Range(-2, 4), Range(2, 4), Range(9, None)]
    with Language(tag).in_force():
        assert "or less" not in str(spans[0])
        assert [parse_range(str(span)) for span in spans] == spans
