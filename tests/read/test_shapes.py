"""Whatever value stands in whatever place of a sound project, the outcome is never a traceback."""

import copy
import json
import shutil
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import HARBOUR, write_files

from rulewright.analysis import analyse
from rulewright.build import parts
from rulewright.build.cache import Cache
from rulewright.read.sources import read_sources

FILES = {
    path.name: yaml.load(path.read_bytes(), yaml.BaseLoader)
    for path in sorted(HARBOUR.glob("tables/harbour/*"))
}
GONE = object()
WORDS = ["", "x", "0", "-1", "unknown", "yes", "ports", "text", "record", "range"]
ODD = [GONE, None, *WORDS, [], ["x"], [[]], [None], {}, {"x": "y"}, {"type": "ref"}]


def paths(value, path):
    yield path
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield from paths(value[key], (*path, key))


PLACES = [path for name, data in FILES.items() for path in paths(data, (name,))]


def as_yaml(data):
    return json.dumps(data, indent=1).replace(": null", ":")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The project's folder and sources. The files that an example leaves alone are read once."""
    texts = {f"tables/harbour/{name}": as_yaml(data) for name, data in FILES.items()}
    root = write_files(tmp_path_factory.mktemp("shapes"), texts)
    shutil.copytree(HARBOUR / "docs", root / "docs")
    sources = read_sources(root)
    analysis = analyse(sources)
    assert analysis.is_valid
    entries = (document.cache_entries() for document in analysis.files.documents())
    # An empty entry would vouch for the structure of a file that has changed.
    return root, sources, {key: data for some in entries for key, data in some.items() if data}


@settings(max_examples=300)
@given(st.sampled_from(PLACES), st.sampled_from(ODD))
def test_a_misplaced_value_builds_or_is_reported(sound, path, value):
    root, sources, cached = sound
    files = holder = {path[0]: copy.deepcopy(FILES[path[0]])}
    for key in path[:-1]:
        holder = holder[key]
    name = f"tables/harbour/{path[0]}"
    texts = dict(sources.texts)
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    if files:
        texts[name] = as_yaml(files[path[0]])
    else:
        del texts[name]
    analysis = analyse(replace(sources, texts=texts), cached)
    if analysis.is_valid:
        built = parts.build(root, analysis.book, ["python", "schemas"], Cache(None), lambda _: None)
        assert built[0]["python"]
