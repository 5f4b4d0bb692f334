"""The rules of docs/manual/architecture.md that import-linter cannot hold."""

import dataclasses
from fractions import Fraction
from types import MappingProxyType

import grimp
import pytest
from tests.projects import HARBOUR, REPOSITORY

from rulewright.columns.types import TYPES
from rulewright.load import load
from rulewright.model.columns import ColumnType
from rulewright.runtime import convert
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import UNKNOWN, Range

ATOMS = (str, int, float, Fraction, type(None), type(UNKNOWN), Dice, Range, ColumnType)


def mutable_parts(value, path):
    if dataclasses.is_dataclass(value) and value.__dataclass_params__.frozen:
        parts = [(field.name, getattr(value, field.name)) for field in dataclasses.fields(value)]
    elif isinstance(value, MappingProxyType | tuple | frozenset):
        parts = value.items() if isinstance(value, MappingProxyType) else enumerate(value)
    else:
        return [] if isinstance(value, ATOMS) else [path]
    return [found for name, part in parts for found in mutable_parts(part, f"{path}.{name}")]


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY])
def test_the_model_is_frozen_all_the_way_down(root):
    assert mutable_parts(load(root).book, "book") == []


def test_no_two_files_import_each_other():
    graph = grimp.build_graph("rulewright", cache_dir=None)
    pairs = {(a, b) for a in graph.modules for b in graph.find_modules_directly_imported_by(a)}
    assert {(a, b) for a, b in pairs if (b, a) in pairs} == set()


def test_the_runtime_converts_every_column_type():
    assert set(convert._CONVERTERS) == {kind.converter for kind in TYPES.values()}
