"""Where each thing is on the site, and the relative link to it from a given page."""

from collections.abc import Mapping
from urllib.parse import quote

from rulewright.model.keys import Target

# A page's folders from the site's root; the home page has none.
Address = tuple[str, ...]

# Our anchors contain a dot. Row and ruling ids cannot, so the two never collide.
TOP = "page.top"


def address(target: Target) -> Address:
    match target.kind:
        case "game":
            return (target.game,)
        case "formula":
            return (target.game, "formulas", target.name)
        case "sheet":
            return (target.game, *target.name.split("/"))
        case "rulings":
            return (target.game, target.kind)
        case "table" | "chapter":
            return (target.game, target.name)


def anchor(row_id: str) -> str:
    """The id itself, unless it begins as the theme's own ids do."""
    return f"row.{row_id}" if row_id.startswith("__") else row_id


def url(place: Address) -> str:
    return "".join(f"{quote(folder, safe='')}/" for folder in place)


def written_address(path: str) -> Address:
    """Where a Markdown file under docs/ is published."""
    *folders, file = path.split("/")
    stem = file.rpartition(".")[0]
    return (*folders,) if stem in ("index", "README") else (*folders, stem)


class Links:
    """Links as the page at `here` writes them. Each is safe inside an attribute's quotes."""

    def __init__(self, here: Address, homes: Mapping[Address, Address] | None = None) -> None:
        """`homes` has the pages that are not made, each with the one that stands for it."""
        self.here = here
        self._homes = homes or {}
        self._pages: dict[Address, str] = {}

    def page(self, there: Address) -> str:
        there = self._homes.get(there, there)
        if there not in self._pages:
            shared = 0
            while shared < len(self.here) and self.here[: shared + 1] == there[: shared + 1]:
                shared += 1
            self._pages[there] = "../" * (len(self.here) - shared) + url(there[shared:]) or "./"
        return self._pages[there]

    def within(self, there: Address) -> str:
        """The link to a page, up to and including the #."""
        return "#" if there == self.here else f"{self.page(there)}#"

    def to(self, target: Target) -> str:
        there = address(target)
        if target.site is not None:
            return target.web_address or self.page(there[:1])
        if target.heading:
            return self.within(there) + quote(target.heading)
        if target.column:
            # The table's script keeps that column in view, and marks the cell.
            name = quote(".".join(filter(None, (target.column, target.key))), safe="")
            fragment = f"#{anchor(target.row)}" if target.row else ""
            return f"{self.page(there)}?cell={name}{fragment}"
        return self.within(there) + anchor(target.row) if target.row else self.page(there)

    def file(self, path: str) -> str:
        """A file, by its path from the site's root."""
        return "../" * len(self.here) + quote(path)
