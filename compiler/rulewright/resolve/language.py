"""Reads `language` in tables/rulebook.yaml, and the author's words for the interface."""

from dataclasses import replace

from rulewright.model.language import Language
from rulewright.problems import BadValueError, Position, Problem, ProblemsError, position_in, quoted
from rulewright.problems.codes import Code
from rulewright.read.project import ProjectFiles
from rulewright.read.sources import Sources, interface_file


def language_tag(entered: str) -> str:
    """`pt_br` is `pt-BR`. Raises BadValueError for a language that CLDR does not know."""
    if entered == "en":
        return entered
    from babel import Locale, UnknownLocaleError, parse_locale

    try:
        parts = parse_locale(entered.replace("-", "_"))
        Locale.parse(entered.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        codes = {name.casefold(): code for code, name in Locale("en").languages.items()}
        code = codes.get(entered.casefold(), "").replace("_", "-")
        hint = f"Write `{code}`." if code else "Write its code, such as de, fr or pt-BR."
        message = f"{quoted(entered)} is not the code of a language"
        raise BadValueError(Code.BAD_VALUE, message, hint) from None
    return "-".join(filter(None, (parts[0], parts[2], parts[1])))


def own_language(files: ProjectFiles, problems: list[Problem]) -> Language:
    """The one that the project is written in."""
    tag = "en"
    if files.settings and (located := files.settings.root["language"]).text:
        try:
            tag = language_tag(located.text)
        except BadValueError as error:
            located.report_error(error)
    return read_language(tag, files.sources, problems)


def read_language(
    tag: str, sources: Sources, problems: list[Problem], source: Language | None = None
) -> Language:
    """With the faults of its interface's file, and a warning if some of that is still English."""
    file = interface_file(tag)
    text = sources.interfaces.get(file) or ""
    if text and not _is_readable(file, text, problems):
        return Language(tag, "", source)
    if tag.partition("-")[0] != "en":
        from rulewright.i18n import po

        left, total = po.untranslated(tag, text), len(po.messages())
        if left and (text or tag.partition("-")[0] not in po.shipped_languages()):
            message = f"{len(left)} of the interface's {total} messages are still in English"
            hint = f"Run `rulewright translate {tag}`, and fill in {file} with Poedit or Weblate."
            place = Position(file, line=0)
            problems.append(Problem(place, Code.ENGLISH_INTERFACE, message, hint, "warning"))
    return Language(tag, text, source)


def _is_readable(file: str, text: str, problems: list[Problem]) -> bool:
    from rulewright.i18n import po
    from rulewright.read.translations import read_po_file

    try:
        read = read_po_file(file, text, plurals=True)
    except ProblemsError as error:
        problems += (replace(problem, code=Code.BAD_INTERFACE) for problem in error.problems)
        return False
    if not po.has_usable_plurals(read.catalog):
        place = position_in(file, text, max(text.find("Plural-Forms"), 0))
        hint = "Remove this line, and the language's usual rule is used."
        problems.append(Problem(place, Code.BAD_INTERFACE, "this rule of plurals fails", hint))
        return False
    for message in read.catalog:
        if message.id and not message.fuzzy and (fault := po.fault(message)):
            said = f"the translation of {quoted(po.forms(message.id)[0])} {fault}"
            hint = "Keep each {value} and <tag> as it is in English."
            problems.append(Problem(read.position(message), Code.BAD_INTERFACE, said, hint))
    return True
