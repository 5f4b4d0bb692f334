"""`diff` for players says nothing of what has become secret, and the master's says that it has."""

from tests.projects import run
from tests.withheld.outputs import commit

BEASTS = """
    columns: {name: text, hp: integer, description: {type: text, default: a, HIDDEN}}
    rows: [{name: Rat, hp: 1}, {name: Old lich, hp: 9, HIDDEN}, {name: Ghoul, hp: 4, HIDDEN}]
    """


def changes(project, before, after, *options):
    commit(root := project({name: text.replace(", HIDDEN", "") for name, text in before.items()}))
    project({n: t.replace("HIDDEN", "audience: gm") for n, t in (before | after).items()})
    result = run("diff", "HEAD", root, *options)
    assert result.exit_code == 0, result.output
    return [line.strip() for line in result.stdout.splitlines() if ": " in line]


def test_an_old_value_loses_a_name_that_only_a_secret_has_today(project):
    lairs = """
        about: %s
        columns: {name: text, owner: {type: ref, to: beasts}, says: markdown}
        rows:
          - {name: Crypt, owner: %s, says: "Beware %s."}
          - {name: Ghoul hill, owner: %s, says: Dark}
        """
    rule = "f: {result: 'beasts[\"%s\"].hp'}"
    before = {
        "beasts.yaml": BEASTS,
        "lairs.yaml": lairs % ("Few", "old-lich", "[[beasts/old-lich]]", "ghoul"),
        "formulas.yaml": rule % "old-lich",
    }
    after = {"lairs.yaml": lairs % ("Many", "rat", "it", "rat"), "formulas.yaml": rule % "rat"}
    *lines, formula = changes(project, before, after)
    assert lines == [
        "Lairs: description “Few” to “Many”",
        "Crypt: owner […] to Rat, says “Beware […].” to “Beware it.”",
        "Ghoul hill: owner Ghoul to Rat",
    ]
    assert "[…]" in formula and "lich" not in formula


def test_a_row_that_is_renamed_as_it_becomes_secret_is_not_reported(project):
    renamed = BEASTS.replace("Old lich", "Lich king, aliases: [old-lich]")
    assert changes(project, {"beasts.yaml": BEASTS}, {"beasts.yaml": renamed}) == []


def test_numbered_rows_are_known_by_their_cells_when_one_goes(project):
    names = (
        "roll: columns\ncolumns: {a: text, b: text}\nrows: [%s{a: C, b: D, HIDDEN}, {a: E, b: F}]"
    )
    before, after = ({"names.yaml": names % first} for first in ("{a: A, b: B}, ", ""))
    assert changes(project, before, after) == ["A: removed"]


def test_the_masters_report_tells_what_has_become_secret(project):
    assert changes(project, {"beasts.yaml": BEASTS}, {}, "--audience", "gm") == [
        f"{name}: now hidden from players" for name in ("Column Description", "Old lich", "Ghoul")
    ]
