"""`export pack`: each of a project's own games as one zip file, for other projects to build on."""

import io
import json
import zipfile
from pathlib import Path

from rulewright import limits
from rulewright.analysis import Analysis, analyse
from rulewright.build.media import published_bytes
from rulewright.build.packs.sources import game_sources
from rulewright.build.packs.spelling import as_yaml
from rulewright.emit import Files
from rulewright.model.book import Game
from rulewright.problems import Position, Problem, ProblemsError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.attachments import pictures_of
from rulewright.read.pack import MANIFEST, PICTURES, SETTINGS, WEB_ADDRESS, is_packable, pack_of
from rulewright.read.sources import Sources
from rulewright.views.credit import credit_text
from rulewright.views.dependencies import games_used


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
    book, files = analysis.book, analysis.files
    texts = game_sources(book, game, files)
    texts[SETTINGS] = as_yaml({"language": book.language.tag, "version": game.version})
    if book.translations:
        from rulewright.layers.translation.command import packed_translations

        texts |= packed_translations(game.name, book, analysis.edition)
    contents = {name: text.encode() for name, text in texts.items()}
    pictures = pictures_of(game.name, files, [p for p in book.attachments if _is_picture(p)])
    if refused := [path for path in pictures if not is_packable(path)]:
        message = "a pack cannot hold a picture at this path"
        place, hint = Position(f"docs/{refused[0]}", 0), f"Move it to docs/{game.name}/."
        raise ProblemsError([Problem(place, Code.BAD_PICTURE, message, hint)])
    contents |= {f"docs/{path}": published_bytes(root, f"docs/{path}") for path in pictures}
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


def _is_picture(path: str) -> bool:
    return path.lower().endswith(PICTURES)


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
        hint = (
            "A pack has no secret for a supplement to show, and no picture but "
            "PNG, JPEG, GIF, WebP, AVIF and SVG."
        )
        raise ProblemsError([Problem(Position("export", 0), Code.BAD_PACK, message, hint), *errors])
