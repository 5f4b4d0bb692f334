"""Leaves out the rows and columns that a sheet hides, since they may be an author's secrets."""

from rulewright.importer.source import Worksheet, column_letters
from rulewright.problems import listed


def leave_out_hidden(sheet: Worksheet) -> None:
    sheet.left_out = [line for line in sheet.lines if line.hidden and any(line.cells)]
    sheet.lines = [line for line in sheet.lines if not line.hidden]
    filled = set()
    for line in sheet.lines if sheet.hidden_cols else ():
        for col in (p for p, cell in enumerate(line.cells) if cell and p in sheet.hidden_cols):
            sheet.omitted.append(line.cells[col])
            line.cells[col] = ""
            filled.add(col)
    parts = {
        "row": [str(line.number) for line in sheet.left_out],
        "column": [column_letters(sheet.left + col) for col in sorted(filled)],
    }
    for noun, names in parts.items():
        if names:
            which = f"{noun}{'s' if len(names) > 1 else ''} {listed(names, 20)}"
            sheet.note(f"hidden, so left out: {which}; to import all, give --hidden")
