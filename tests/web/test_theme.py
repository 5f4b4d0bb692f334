"""One script and one style sheet lean on Material for MkDocs, so that it can be replaced."""

import re

from tests.projects import REPOSITORY

WEB = REPOSITORY / "web"


def files_with(pattern):
    sources = (path for path in WEB.rglob("*.*") if path.suffix != ".json")
    found = (path for path in sources if re.search(pattern, path.read_text(encoding="utf-8")))
    return {path.relative_to(WEB).as_posix() for path in found}


def test_one_file_maps_our_variables_to_materials():
    assert files_with(r"--md-") == {"styles/material.css"}


def test_one_style_sheet_and_one_script_name_materials_classes():
    assert files_with(r"\bmd-[a-z]|document\$") == {"styles/material.css", "page/theme.ts"}
