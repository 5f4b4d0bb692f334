"""Finds what an earlier import published of pages and passages that are now private."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulewright.importer.write.chapters import chapter_text
from rulewright.importer.write.inputs import ImportInput
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

_HINT = (
    "Delete it, and its name in game.yaml if that lists it; then import again. "
    "If it came from elsewhere, rename it."
)


def still_published(paths: list[Path], inputs: ImportInput) -> list[Problem]:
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
    with suppress(ProblemsError):
        private = _outputs(ImportInput(paths, game, options, private=True))
    if not (there := [file for file in private if (game.root / file).exists()]):
        return []
    public = _outputs(inputs)
    if options != inputs.options:
        with suppress(ProblemsError):
            public |= _outputs(ImportInput(paths, game, options))
    message = "this is still published, but {} is now a draft, or has it only in a comment"
    return [
        Problem(Position(file, 0), Code.IN_THE_WAY, message.format(private[file]), _HINT)
        for file in there
        if file not in public
    ]


def _outputs(inputs: ImportInput) -> dict[str, Path]:
    """By each file that would be written, the one that it comes from."""
    game, links = inputs.game, inputs.links
    files = {game.file(raw.name): Path(raw.sheet.file) for raw in inputs.raw_tables}
    for name, page in inputs.chapters.items():
        # That gives its pictures their names.
        chapter_text(page, {}, links)
        files[f"{game.docs}/{name}.md"] = page.path
    return files | {f"{game.docs}/{name}": links.shown_in[name] for name in links.copies.values()}
