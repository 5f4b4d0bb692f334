"""What JavaScript is told of the language in force."""

from rulewright.i18n import language
from rulewright.i18n.catalog import catalog
from rulewright.model.language import for_javascript, shown_language
from rulewright.payloads.i18n import ScriptCatalog


def script_catalog() -> ScriptCatalog | None:
    """The value of `rulewrightCatalog`. Plain English needs none."""
    if not (found := catalog()):
        return None
    return ScriptCatalog(
        language=language(),
        plurals=found.plurals,
        messages=found.script_messages,
        respellings=for_javascript(shown_language().conventions.get("respellings", {})),
    )
