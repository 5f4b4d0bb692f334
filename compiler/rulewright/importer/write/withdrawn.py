"""Finds what an earlier import published of pages and passages that are now private or gone."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulewright.importer.write.chapters import chapter_text
from rulewright.importer.write.inputs import ImportInput
from rulewright.importer.write.origins import Origins, page_path
from rulewright.problems import Position, Problem, ProblemsError, quoted
from rulewright.problems.codes import Code

_HINT = (
    "Delete it, and its name in game.yaml if that lists it; then import again. "
    "If it came from elsewhere, rename it."
)


def still_published(paths: list[Path], inputs: ImportInput, origins: Origins) -> list[Problem]:
    private = _now_private(paths, inputs)
    named = {problem.position.file for problem in private}
    return private + [p for p in _orphaned(paths, inputs, origins) if p.position.file not in named]


def _orphaned(paths: list[Path], inputs: ImportInput, origins: Origins) -> list[Problem]:
    """A problem for each file whose page has left the book. It may be a draft by another name."""
    folders = [path.resolve() for path in paths if path.is_dir()]
    drafts = set(map(page_path, inputs.sources.drafts))
    lost = {
        file: page
        for file, page in origins.pages.items()
        if page in drafts or (any(map(page.is_relative_to, folders)) and not page.exists())
    }
    if not lost:
        return []
    # Another page may give the same file now, though these options leave it out.
    options = replace(inputs.options, chapters=True, only=(), table="", types=())
    public = outputs(ImportInput(paths, inputs.game, options))
    hint = (
        "Delete it, and its name in game.yaml if that lists it; then import again. "
        f"To keep it, take its entry out of {origins.file}."
    )
    message = "this is still published, but came from {}, which has been renamed, deleted or hidden"
    return [
        Problem(Position(file, 0), Code.IN_THE_WAY, message.format(page.name), hint)
        for file, page in lost.items()
        if file not in public
    ]


def _now_private(paths: list[Path], inputs: ImportInput) -> list[Problem]:
    """A problem for each file of the game that only a draft or a comment would give."""
    game, sources = inputs.game, inputs.sources
    has_docs = (game.root / game.docs).is_dir()
    has_private = sources.drafts or any(page.commented for page in sources.pages)
    if not (has_private and (game.existing or has_docs)):
        return []
    # An earlier import may have written chapters, even if this one does not.
    options = replace(inputs.options, chapters=inputs.options.chapters or has_docs, types=())
    # --table is for one table, which is a draft's only if there is no other.
    options = replace(options, table="") if inputs.raw_tables else options
    private: dict[str, Path] = {}
    rows: list[Problem] = []
    with suppress(ProblemsError):
        everything = ImportInput(paths, game, options, private=True)
        private, rows = outputs(everything), _private_rows(everything, inputs)
    if not (there := [file for file in private if (game.root / file).exists()]):
        return []
    public = outputs(inputs)
    if options != inputs.options:
        with suppress(ProblemsError):
            public |= outputs(ImportInput(paths, game, options))
    message = "this is still published, but {} is now a draft, or has it only in a comment"
    return rows + [
        Problem(Position(file, 0), Code.IN_THE_WAY, message.format(private[file]), _HINT)
        for file in there
        if file not in public
    ]


def _private_rows(private: ImportInput, inputs: ImportInput) -> list[Problem]:
    """An update keeps the rows that its source lacks, and so would keep a draft's entry."""
    game, drafts, problems = inputs.game, set(inputs.sources.drafts), []
    if not inputs.options.update or inputs.options.remove_missing:
        return []
    public = {(c.name, row_id) for c in inputs.collections for row_id in c.ids.values()}
    hint = "Give --remove-missing, or delete the row."
    for collection in private.collections:
        old = game.to_update(collection.name)
        for record, row_id in collection.ids.items():
            if old and row_id in old.rows and (collection.name, row_id) not in public:
                path = record.outline.page.path
                cause = "is now a draft" if path in drafts else "has it only in a comment"
                message = f"the row {quoted(row_id)} is still published, but {path} {cause}"
                problems.append(Problem(Position(old.source, 0), Code.IN_THE_WAY, message, hint))
    return problems


def outputs(inputs: ImportInput, *, written: bool = False) -> dict[str, Path]:
    """By each file that would be written, the one that it comes from."""
    game, links = inputs.game, inputs.links
    files = {game.file(raw.name): Path(raw.sheet.file) for raw in inputs.raw_tables}
    for name, chapter in inputs.chapters.items():
        if not written:
            # That gives its pictures their names.
            chapter_text(name, chapter, {}, links)
        files[f"{game.docs}/{name}.md"] = chapter.outline.page.path
    return files | {f"{game.docs}/{name}": links.shown_in[name] for name in links.copies.values()}
