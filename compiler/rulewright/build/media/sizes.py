"""Sizes a built site's pictures for their use, and tells its pages of the sizes."""

import re
from collections.abc import Iterable, Mapping
from html import unescape
from posixpath import basename, dirname
from urllib.parse import quote, unquote

from rulewright.build.cache import Cache, digest
from rulewright.build.media.scaling import SUFFIXES, Dimensions, Encoding, dimensions, scaled
from rulewright.emit import Files
from rulewright.model.prose import picture_path

# In pixels: the widths of the copies for small screens, and the most that a page can use.
_SMALLER, _WIDEST = (240, 640, 1200), 1920
# In CSS pixels: a picture in a cell or the header, and the text of a page on a wide screen.
_THUMBNAIL, _TEXT = 80, 960
_IMG = re.compile(rb"""(<td\b[^<>]*>)?<img\b((?:[^<>"']|"[^"]*"|'[^']*')*?)\s*/?>""", re.I)
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_LINK = re.compile(
    rb"""<a\b[^<>]*?\shref=["']?([^"'<>?#]+)"""
    rb"|(?<!!)\[(?:[^\[\]]|!\[[^\[\]]*\])*\]\(<?([^\s()<>?#]+)"
)


def with_sized_pictures(
    site: Mapping[str, bytes], paths: Iterable[str], cache: Cache, *, scale: bool = True
) -> Files:
    """The files to add or to replace, given the `paths` of the author's own.

    A picture that a page links to, as one does to a map, keeps all its pixels at its own address.
    """
    found = ((p, dimensions(site[p])) for p in paths if p.lower().endswith(SUFFIXES) and p in site)
    sizes = {path: size for path, size in found if size}
    if not sizes:
        return {}
    pages = {path: site[path] for path in site if path.endswith((".html", ".md"))}
    showing = {p: html for p, html in pages.items() if p.endswith(".html") and b"<img" in html}
    shown = {_source(page, img) for page, html in showing.items() for img in _IMG.finditer(html)}
    large = scale and any(size.width > _WIDEST for size in sizes.values())
    linked = _linked_names(pages.values()) if large else set()
    files: Files = {}
    copies: dict[str, dict[int, str]] = {}
    for path, size in sizes.items():
        # The ending of each copy's address, by its width. A copy must save something.
        endings = {w: f".w{w}.webp" for w in (*_SMALLER, _WIDEST) if w * 1.2 < size.width}
        endings = endings if path in shown else {}
        if size.width > _WIDEST and basename(path) not in linked:
            endings[_WIDEST] = ""
        made = _copies(path, site[path], endings, cache) if scale and endings else {}
        files |= {path + endings[width]: data for width, data in made.items()}
        copies[path] = {width: endings[width] for width in made}
        if _WIDEST not in made:
            copies[path][size.width] = ""

    def described(page: str, img: re.Match[bytes]) -> bytes:
        path = _source(page, img)
        return _described(img, sizes[path], copies[path]) if path in sizes else img[0]

    for page, html in showing.items():
        files[page] = _IMG.sub(lambda img: described(page, img), html)  # noqa: B023
    return files


def _copies(path: str, data: bytes, endings: Mapping[int, str], cache: Cache) -> dict[int, bytes]:
    wanted: list[tuple[int, Encoding]] = [(w, "WEBP" if e else "same") for w, e in endings.items()]
    made = cache.files(f"sizes/{path}", digest(data, repr(wanted)), lambda: scaled(data, wanted))
    return {int(width): copy for width, copy in made.items() if len(copy) < len(data)}


def _linked_names(pages: Iterable[bytes]) -> set[str]:
    links = {html or markdown for page in pages for html, markdown in _LINK.findall(page)}
    return {basename(unquote(unescape(link.decode(errors="replace")))) for link in links}


def _attributes(img: re.Match[bytes]) -> dict[str, str]:
    found = _ATTRIBUTE.findall(img[2].decode(errors="replace"))
    return {name.lower(): unescape("".join(values)) for name, *values in found}


def _source(page: str, img: re.Match[bytes]) -> str:
    return picture_path(dirname(page), _attributes(img).get("src", ""))


def _described(img: re.Match[bytes], size: Dimensions, copies: Mapping[int, str]) -> bytes:
    """What the author has set is left as it is."""
    own, (width, height) = _attributes(img), size.at(min(size.width, _WIDEST))
    # Our tables' pictures come as lazy, and those of a table in Markdown do not.
    if (img[1] and "loading" in own) or own.get("alt") == "logo":
        width, height = size.at(max(min(width, _THUMBNAIL, _THUMBNAIL * width // height), 1))
    added: dict[str, object] = {"loading": "lazy"}
    if own.get("width", "").isdecimal() and len(own["width"]) < 6:
        width, added["height"] = size.at(int(own["width"]))
    elif not own.keys() & {"width", "height", "style"}:
        added |= {"width": width, "height": height}
    if any(copies.values()) and "srcset" not in own:
        address, across = quote(unquote(re.split("[?#]", own["src"])[0])), min(width, _TEXT)
        added["srcset"] = ", ".join(f"{address}{copies[w]} {w}w" for w in sorted(copies))
        added["sizes"] = f"(max-width: {across}px) 100vw, {across}px"
    more = "".join(f' {name}="{v}"' for name, v in added.items() if v and name not in own)
    return img[0][: img.end(2) - img.start()] + more.encode() + b">"
