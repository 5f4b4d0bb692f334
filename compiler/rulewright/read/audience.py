"""How a value or a page says that it is for the game master alone."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue

KEY = "audience"
# Other tools use `audience` in front matter too, so only what is surely meant for us is refused.
_MEANT_AS_GM = re.compile(
    r"(the)?(gm|dm|mj|sl|(game|dungeon)?master|keeper|referee|secret)s?(only)?"
)


def is_secret(located: LocatedValue) -> bool:
    """Of a table, a column, a formula, a sheet or a ruling."""
    return located[KEY].text.lower() == "gm"


def is_secret_row(row: Any, columns: LocatedValue) -> bool:
    """A column that is called `audience` keeps its cells."""
    said = row.get(KEY) if isinstance(row, dict) else None
    return isinstance(said, str) and said.strip().lower() == "gm" and not columns[KEY]


def row_numbers(secret: Iterable[bool]) -> Iterator[str]:
    """The ids of rows that are known by their places, given which of them are secret.

    The secret ones are counted apart, so that a number means one row in both editions.
    """
    public, others = count(1), count(1)
    return (f"gm-{next(others)}" if one else str(next(public)) for one in secret)


def is_secret_page(front_matter: Mapping[str, Any]) -> bool:
    """Raises BadValueError for another word for the game master, which would publish the page."""
    said = [
        str(one).strip()
        for key, value in front_matter.items()
        if key.strip().lower() == KEY
        for one in (value if isinstance(value, list) else [value])
    ]
    if "gm" in map(str.lower, said):
        return True
    for word in said:
        if _MEANT_AS_GM.fullmatch(re.sub(r"[\W_]", "", word.lower())):
            message = f"`audience` is {quoted(word)}, which would not keep this page from players"
            raise BadValueError(Code.BAD_FRONT_MATTER, message, "Write `audience: gm`.", 0)
    return False
