"""Reads a built site with the standard library's HTML parser."""

import json
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

VOID = {"meta", "link", "input", "br", "hr", "img"}


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.parts = tag, dict(attributes), []

    def __getitem__(self, name):
        return self.attributes.get(name) or ""

    @property
    def children(self):
        return [part for part in self.parts if isinstance(part, Element)]

    @property
    def text(self):
        return "".join(part if isinstance(part, str) else part.text for part in self.parts)

    def walk(self):
        for child in self.children:
            yield child
            yield from child.walk()

    def all(self, name):
        """By tag or by `.class`."""
        return [e for e in self.walk() if name == e.tag or name[1:] in e["class"].split()]

    def by_id(self, wanted):
        (found,) = (element for element in self.walk() if element["id"] == wanted)
        return found


class _Tree(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", ())]

    def handle_starttag(self, tag, attributes):
        self.open[-1].parts.append(element := Element(tag, attributes))
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if tag not in VOID:
            assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].parts.append(data)


@cache
def parse(html):
    tree = _Tree()
    tree.feed(html)
    return tree.open[0]


def page(site, address):
    return parse((site / address / "index.html").read_text(encoding="utf-8"))


def table_cells(figure):
    """{row id: {column, or column.key: element}}."""
    names = [head["data-name"] for head in figure.all("th") if head["data-name"]]
    rows = [row for row in figure.all("tr") if row["id"] or row["data-id"]]
    return {r["id"] or r["data-id"]: dict(zip(names, r.children, strict=True)) for r in rows}


def own_cells(site, address):
    return table_cells(page(site, address).all(".rw-own")[0])


def leads_to(address, link):
    """Where a link on the page at `address` goes, from the site's root."""
    return unquote(urljoin(f"/{address}/", link["href"]))[1:]


def broken_links(site):
    """Each link, script or style that leads nowhere, and each id that a page holds twice."""
    pages = {path: parse(path.read_text(encoding="utf-8")) for path in site.rglob("index.html")}
    ids = {path: [e["id"] for e in tree.walk() if e["id"]] for path, tree in pages.items()}
    broken = [(path, "repeated id") for path, some in ids.items() if len(set(some)) < len(some)]
    for path, tree in pages.items():
        for element in tree.walk():
            url = urlsplit(typed := element["href"] or element["src"])
            if not typed or (url.scheme and element.tag == "a"):
                continue
            there = (path.parent / unquote(url.path)).resolve()
            there = there / "index.html" if there.is_dir() else there
            found = there.is_file() and there.is_relative_to(site.resolve()) and not url.netloc
            if not found or (url.fragment and unquote(url.fragment) not in ids.get(there, ())):
                broken.append((path, typed))
    return broken


def search_entries(site):
    """The name and the text of everything in the search's index, by its address."""
    groups, texts = (
        json.loads(next(site.glob(f"assets/search/{name}.*.json")).read_bytes())
        for name in ("names", "texts")
    )
    found = [
        (
            group["href"]
            + f"#{group['anchors'].get(str(n), name.lower().replace(' ', '-'))}" * bool(n),
            name,
        )
        for group in groups
        for n, name in enumerate(group["names"])
    ]
    return {href: (name, text) for (href, name), text in zip(found, texts, strict=True)}


def contents(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}
