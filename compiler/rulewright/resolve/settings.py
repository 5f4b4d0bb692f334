"""Reads tables/rulebook.yaml."""

import re
import sys
from collections.abc import Mapping

from rulewright.model.book import Settings
from rulewright.model.keys import INDEX_FILE, within_site
from rulewright.names import python_name, windows_fault
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document, LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.design import read_look, read_paper
from rulewright.validate.structure import validate

_VERSION = re.compile(r"[0-9]+(\.[0-9]+)*((a|b|rc)[0-9]+)?(\.post[0-9]+)?(\.dev[0-9]+)?")


def read_settings(
    document: Document | None, catalog: Catalog, site: Mapping[str, object]
) -> Settings:
    """`site` is mkdocs.yml."""
    address = url.strip() if isinstance(url := site.get("site_url"), str) else ""
    if address and site.get("use_directory_urls") is False:
        address = within_site(address).removesuffix(INDEX_FILE) + INDEX_FILE
    default = Settings(site_address=address)
    if document is None:
        return default
    validate(document, "rulebook")
    name = document.root["name"]
    if name and not (
        re.fullmatch("[A-Za-z](\\w*[A-Za-z0-9])?", name.text, re.ASCII)
        and python_name(name.text) == name.text
    ):
        hint = "Use the letters a to z, digits and underscores, as in my_rules."
        name.report(Code.BAD_VALUE, f"{quoted(name.text)} cannot name a Python package", hint)
    elif name.text in sys.stdlib_module_names:
        name.report(
            Code.NAME_COLLISION, f"Python has a module `{name.text}`", "Choose another name."
        )
    elif fault := windows_fault(name.text):
        name.report(Code.NAME_COLLISION, fault, "Choose another name.")
    return Settings(
        name.text or default.package,
        read_version(document.root["version"]) or default.version,
        read_paper(document.root["paper"]),
        read_look(document.root, catalog),
        default.site_address,
    )


def read_version(located: LocatedValue) -> str:
    if located and not _VERSION.fullmatch(located.text):
        message = f"{quoted(located.text)} is not a version"
        located.report(Code.BAD_VALUE, message, "Write it as 1.2.0.")
    return located.text
