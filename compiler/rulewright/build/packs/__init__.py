"""`export pack`: each of a project's own games as one zip file, for other projects to build on."""

import io
import json
import zipfile
from pathlib import Path

from rulewright import limits
from rulewright.analysis import Analysis, analyse
from rulewright.build.media import packed_pictures, published_bytes
from rulewright.build.media.scaling import dimensions, refuse_huge_pictures, scaled
from rulewright.build.packs.sources import game_sources
from rulewright.build.packs.spelling import as_yaml
from rulewright.emit import Files
from rulewright.layers.audience import files_of
from rulewright.model.book import Game
from rulewright.problems import Position, Problem, ProblemsError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.attachments import nearest_pictures, pictures_of, text_of
from rulewright.read.document import Document
from rulewright.read.mentions import Mentions
from rulewright.read.pack import MANIFEST, PICTURES, SETTINGS, WEB_ADDRESS, is_packable, pack_of
from rulewright.read.sources import Sources
from rulewright.views.credit import credit_text
from rulewright.views.dependencies import games_used

# In pixels: enough for 300 dpi across a Letter page, in the book of a supplement.
_PICTURE_WIDTH = 2600


def pack_files(analysis: Analysis, root: Path, warnings: list[Problem]) -> Files:
    book = analysis.book
    own = [game for game in book.games.values() if not game.pack]
    edition = "-gm" if book.audience == "gm" else ""
    packs = {f"{g.name}-{g.version}{edition}.zip": _pack(analysis, g, root) for g in own}
    if not _address(analysis) and any(game.chapters for game in own):
        message = "the pack has no address, so links from a supplement cannot lead to your chapters"
        hint = "Set `site_url` to the address of your site, as https://example.org/my-game/."
        place = Position(analysis.files.sources.site.name or "mkdocs.yml", 0)
        warnings.append(Problem(place, Code.NO_ADDRESS, message, hint, "warning"))
    _check_readable(packs, analysis)
    return packs


def _address(analysis: Analysis) -> str:
    address = analysis.book.settings.site_address.strip()
    return address if WEB_ADDRESS.fullmatch(address) else ""


def _pack(analysis: Analysis, game: Game, root: Path) -> bytes:
    book = analysis.book
    texts = game_sources(book, game, analysis.edition)
    pictures = _pictures(analysis, game, texts, root)
    texts[SETTINGS] = as_yaml({"language": book.language.tag, "version": game.version})
    if book.translations:
        from rulewright.layers.translation.command import packed_translations

        texts |= packed_translations(game.name, book, analysis.edition)
    contents = {name: text.encode() for name, text in texts.items()}
    if refused := [path for path in pictures if not is_packable(path)]:
        message = "a pack cannot hold a picture at this path"
        place, hint = Position(f"docs/{refused[0]}", 0), f"Move it to docs/{game.name}/."
        raise ProblemsError([Problem(place, Code.BAD_PICTURE, message, hint)])
    contents |= {f"docs/{path}": data for path, data in pictures.items()}
    manifest = {
        "format": limits.PACK_FORMAT,
        "game": game.name,
        "title": game.title,
        "version": game.version,
        "credit": credit_text(game.credit),
        "licence": game.licence.source if game.licence else "",
        "address": _address(analysis),
        "language": book.language.tag,
        "uses": games_used(game),
        "files": sorted(contents),
    }
    listing = json.dumps(manifest, indent=2, ensure_ascii=False) + "\n"
    return _zipped({MANIFEST: listing.encode()} | dict(sorted(contents.items())))


def _pictures(analysis: Analysis, game: Game, texts: dict[str, str], root: Path) -> Files:
    """Those that its tables use, but for those that the pack of a base has."""
    packed = packed_pictures(analysis.book) if game.bases else {}
    paths = [p for p in (*analysis.book.attachments, *packed) if p.lower().endswith(PICTURES)]
    mentions, lineage = Mentions(paths), (game.name, *reversed(game.bases))
    tables = (Document(name, text, []) for name, text in texts.items() if name[:7] == "tables/")
    named = (text_of(table.data) for table in tables if mentions.might_be_in(table.text))
    wanted = {path for text in named for path in nearest_pictures(mentions, text, lineage)}
    for base in game.bases if wanted else ():
        wanted -= set(pictures_of(base, files_of(base, analysis.edition), paths))
    refuse_huge_pictures(root, sorted(wanted - packed.keys()))
    return {p: packed.get(p) or _sized(published_bytes(root, f"docs/{p}")) for p in sorted(wanted)}


def _sized(picture: bytes) -> bytes:
    size = dimensions(picture)
    if not size or size.width <= _PICTURE_WIDTH:
        return picture
    return min([picture, *scaled(picture, [(_PICTURE_WIDTH, "same")]).values()], key=len)


def _zipped(files: Files) -> bytes:
    """Uncompressed, since builds of zlib differ in what they write."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data)
    return stream.getvalue()


def _check_readable(packs: Files, analysis: Analysis) -> None:
    """Read them as another project will, so that no pack that fails there is handed out."""
    sources = analysis.files.sources
    read = [pack_of(data, name) for name, data in packs.items()]
    settings = {SETTINGS: as_yaml({"language": analysis.book.language.tag})}
    project = Sources(settings).with_packs([*sources.packs, *read])
    found = analyse(project, audience=analysis.book.audience).problems
    if errors := [problem for problem in found if problem.severity == "error"]:
        message = f"{listed(map(quoted, packs))} could not be used in another project"
        hint = "A pack holds no draft, and no picture but PNG, JPEG, GIF, WebP, AVIF and SVG."
        raise ProblemsError([Problem(Position("export", 0), Code.BAD_PACK, message, hint), *errors])
