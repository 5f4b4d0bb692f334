"""Reads a PDF back with pypdf: its tables by their tags, and where its text and links are."""

import io
import re
from collections import defaultdict
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from pypdf import PageObject, PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

from rulewright.build.cache import Cache
from rulewright.build.typesetter import Typesetter, TypstCompiler
from rulewright.build.typst import make_pdfs
from rulewright.emit.print import documents, downloads
from rulewright.load import load
from rulewright.views.secrets import with_marks

# Most of a page's operators set colours, fill stripes or draw the dots of the contents' leaders.
_COLOUR = re.compile(rb"(?<= cm)/c\d+ cs [\d. ]+ scn")
_FILL = re.compile(rb"^q [-\d. ]+ cm [-\d. ml]+\nh\nf\nQ\n", re.MULTILINE)
_LEADER = re.compile(
    rb"^(q 1 0 0 -1 [\d.]+( [\d.]+ cm\nBT [^\n(]+\((?:\\\d{3}){2}\)Tj\nET\nQ\n))"
    rb"(q 1 0 0 -1 [\d.]+\2){10,}",
    re.MULTILINE,
)


class Piece(NamedTuple):
    """Text on one line and in one style, with where it starts."""

    page: int
    x: float
    y: float
    text: str
    raised: bool


def printed(root, cache=None):
    book, _ = load(root)
    cache = cache or Cache(None)
    made = make_pdfs(root, book, cache)
    cache.save()
    return made


def unreferenced(text):
    """The text without its page references."""
    return re.sub(r"\s*\(page\s\d+\)", "", text)


def only(root, *paths):
    """These PDFs of a project, without the time that its others take."""
    book = with_marks(load(root).book)
    compiler = TypstCompiler(root, Cache(None))
    wanted = (download for download in downloads(book) if download.path in paths)
    (game,) = (book.games[name] for name in {download.game for download in wanted})
    typesetter = Typesetter(compiler, game, book.attachments)
    jobs = (job for job in documents(book, game, typesetter) if job.download.path in paths)
    made = {job.download.path: typesetter.pdf(job)[0] for job in islice(jobs, len(paths))}
    return [Pdf(made[path]) for path in paths]


def reference(root):
    return only(root, "g.pdf")[0]


@cache
def shared_pdf(path):
    """A PDF of the `built` fixture's. Extracting a book's text is slow, so tests share it."""
    return Pdf(path.read_bytes())


def squeezed(text):
    return "".join(text.split())


def words(pieces):
    """The text without the raised marks of notes and rulings."""
    text, last = "", None
    for piece in (piece for piece in pieces if not piece.raised):
        wrapped = last and abs(last.y - piece.y) > 1 and last.text[-1] not in "-–/"
        text, last = text + (" " if wrapped else "") + piece.text, piece
    return " ".join(text.split())


def _said(rows):
    return [[words(cell) for cell in row] for row in rows]


def _text_only(page):
    """A copy that pypdf reads faster. A leader keeps its first and last dot."""
    content = _FILL.sub(b"", _COLOUR.sub(b"", page.get_contents().get_data()))
    copy, stream = PageObject(page.pdf), DecodedStreamObject()
    stream.set_data(_LEADER.sub(rb"\1\3", content))
    copy.update(page | {NameObject("/Contents"): stream})
    return copy


class Page(NamedTuple):
    text: str
    pieces: list[Piece]
    # The pieces by the id of their marked content.
    marked: dict[int | None, list[Piece]]


class Pdf:
    """A page's text is extracted only when it is needed, since that takes most of a test's time."""

    def __init__(self, data):
        self.reader = PdfReader(io.BytesIO(data))
        self._page = cache(self._read)

    @cached_property
    def pages(self):
        return [self._page(n).text for n in range(len(self.reader.pages))]

    @cached_property
    def pieces(self):
        return [piece for n in range(len(self.reader.pages)) for piece in self._page(n).pieces]

    @cached_property
    def text(self):
        return squeezed("".join(self.pages))

    def _read(self, number):
        open_marks, pieces, marked = [], [], defaultdict(list)

        def operator(name, operands, *_):
            if name in (b"BDC", b"BMC"):
                open_marks.append(operands[1].get("/MCID") if operands[1:] else None)
            elif name == b"EMC":
                open_marks.pop()

        def show(text, cm, tm, font, size):
            if text := text.replace("\n", ""):
                x, y = (tm[4] * cm[n] + tm[5] * cm[n + 2] + cm[n + 4] for n in (0, 1))
                raised = size < 6.9 and "Mono" not in font["/BaseFont"]
                pieces.append(Piece(number, x, y, text, raised))
                mark = next((mark for mark in open_marks if mark is not None), None)
                marked[mark].append(pieces[-1])

        page = _text_only(self.reader.pages[number])
        text = page.extract_text(visitor_operand_before=operator, visitor_text=show)
        return Page(text, pieces, marked)

    def _children(self, node):
        kids = node["/K"] if "/K" in node else []  # noqa: SIM401 (get does not follow references)
        return [kid.get_object() for kid in (kids if isinstance(kids, list) else [kids])]

    def _tagged(self, node, *tags):
        for kid in self._children(node):
            if isinstance(kid, dict):
                yield from [kid] if kid.get("/S") in tags else self._tagged(kid, *tags)

    def _pieces(self, node):
        found = []
        for kid in self._children(node):
            if isinstance(kid, int) or "/MCID" in kid:
                parent = node if isinstance(kid, int) or "/Pg" not in kid else kid
                mark = kid if isinstance(kid, int) else kid["/MCID"]
                found += self._page(self.reader.get_page_number(parent["/Pg"])).marked[mark]
            else:
                found += self._pieces(kid)
        return found

    def tables(self):
        """By the heading above it, each part of a table as rows of cells of pieces.

        What follows a break or a fold is joined to the part that has the same headings.
        """
        found, above = defaultdict(list), {}
        root = self.reader.root_object["/StructTreeRoot"]
        for node in self._tagged(root, "/H1", "/H2", "/H3", "/H4", "/Table"):
            if node["/S"] != "/Table":
                above = node
                continue
            title = re.sub(r"( R\d+)+$", "", words(self._pieces(above)))
            heads, body = (
                [
                    [self._pieces(cell) for cell in self._tagged(row, "/TD", "/TH")]
                    for row in self._tagged(node, "/TR")
                    if any(self._tagged(row, "/TH")) == heading
                ]
                for heading in (True, False)
            )
            last = found[title][-1] if found[title] else []
            if last and _said(last[: len(heads)]) == _said(heads):
                last += body
            else:
                found[title].append(heads + body)
        return found

    def headings(self):
        """Each heading's words and first piece, in reading order."""
        root = self.reader.root_object["/StructTreeRoot"]
        found = (self._pieces(node) for node in self._tagged(root, "/H1", "/H2", "/H3", "/H4"))
        return [(words(pieces), pieces[0]) for pieces in found]

    def under(self, tag):
        """By each heading of this level: its words and all that follow, up to the next such."""
        root = self.reader.root_object["/StructTreeRoot"]
        titles = {id(p): words(ps) for ps in map(self._pieces, self._tagged(root, tag)) for p in ps}
        found, title = defaultdict(str), ""
        for piece in self._pieces(root):
            title = titles.get(id(piece), title)
            found[title] += f" {piece.text}"
        return found

    def descriptions(self):
        """Of each picture."""
        root = self.reader.root_object["/StructTreeRoot"]
        return [node.get("/Alt") for node in self._tagged(root, "/Figure")]

    def page_of(self, text):
        """The number of the one page that holds the text."""
        (number,) = (n for n, page in enumerate(self.pages, 1) if squeezed(text) in squeezed(page))
        return number

    def links(self):
        """For each link: the text that it covers, and the text where it lands or its address."""
        for number, page in enumerate(self.reader.pages):
            here = [piece for piece in self.pieces if piece.page == number]
            for link in (note.get_object() for note in page.get("/Annots", ())):
                left, bottom, right, top = link["/Rect"]
                text = "".join(
                    p.text for p in here if left - 1 <= p.x < right - 1 and bottom - 1 <= p.y <= top
                )
                yield text.strip(), link["/A"]["/URI"] if "/A" in link else self._at(link["/Dest"])

    def _at(self, destination):
        if isinstance(destination, str):
            destination = self.reader.named_destinations[destination].dest_array
        page, _, left, top = destination[:4]
        number = self.reader.get_page_number(page.get_object())
        near = (p for p in self.pieces if p.page == number and p.x >= left - 1)
        return " ".join("".join(p.text for p in near if top - 32 < p.y <= top - 8).split())

    def bookmarks(self, entries=None):
        for entry in self.reader.outline if entries is None else entries:
            if isinstance(entry, list):
                yield from self.bookmarks(entry)
            else:
                yield entry.title, self.reader.get_destination_page_number(entry)
