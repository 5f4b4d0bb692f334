"""Front matter is parsed, so a draft is one however it is spelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulewright.problems import BadValueError
from rulewright.read.front_matter import front_matter, is_draft

YES, NO = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")
CASES = st.sampled_from([str.lower, str.upper, str.title])
YAML = (
    "---\n{}: {}\n---\n",
    "---\ntitle: A\n'{}' :  \"{}\" # why\n...\n",
    "\n---\n\n{}: {}\n---\n",
)
OTHERS = ("---\n{{{}: {}}}\n---\n", "---\n{}:\n  {}\n---\n", '+++\n{} = "{}"\n+++\n')


@given(
    st.sampled_from(["draft", "publish", "published"]),
    st.sampled_from(YES + NO),
    CASES,
    CASES,
    st.sampled_from(YAML + OTHERS),
)
def test_a_draft_is_one_in_every_spelling(key, word, key_case, word_case, layout):
    text = layout.format(key_case(key), word_case(word)) + "# Page\n"
    front = front_matter(text)
    assert text[front.end :] == "# Page\n"
    assert is_draft("a.md", front.values) == ((word in YES) == (key == "draft"))


def test_values_are_text_as_typed():
    assert front_matter("---\na: 010\nb: [no, 1.50]\nc:\n---\n").values == {
        "a": "010", "b": ["no", "1.50"], "c": ""
    }  # fmt: skip
    assert front_matter("+++\na = true\nb = 1.50\n+++\n").values == {"a": "true", "b": "1.50"}


def test_a_repeated_key_keeps_each_value_and_any_of_them_makes_a_draft():
    values = front_matter("---\na: x\na: x\npublished: no\npublished: yes\n---\n").values
    assert values == {"a": "x", "published": ["no", "yes"]} and is_draft("a.md", values)


def test_only_the_pages_own_keys_and_folders_count():
    assert is_draft("g/_Drafts/a.md", {})
    assert not is_draft("g/_drafts.md", {"extra": {"draft": "true"}, "published": "2020-01-01"})


@pytest.mark.parametrize(
    "inner",
    ["\n# Rules\n\nSome prose.\n\n", "# Rules\n", "- a\n", "\nNote: this\n\n", "It: a: b\n"],
)
def test_two_rules_round_prose_are_no_front_matter(inner):
    assert front_matter(f"---\n{inner}---\nMore.\n").end == 0


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: A: b\ndraft: true\n---\n",
        "---\ndraft:true\n---\n",
        "---\ndraft: true\n\n# Page\n",
        "---\na: &a [*a]\n---\n",
        "---\ndraft: maybe\n---\n",
        "+++\ndraft = True\n+++\n",
        f"---\na: &a [{'x, ' * 200}]\nb: [{'*a, ' * 200}]\n---\n",
    ],
)
def test_what_may_be_a_draft_is_refused(text):
    with pytest.raises(BadValueError):
        is_draft("a.md", front_matter(text).values)
