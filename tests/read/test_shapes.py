"""Whatever value stands in whatever place of a sound project, the outcome is never a traceback."""

import copy
import json
import shutil

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import HARBOUR, problems_of, run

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


@settings(max_examples=300)
@given(st.sampled_from(PLACES), st.sampled_from(ODD))
def test_a_misplaced_value_builds_or_is_reported(tmp_path_factory, path, value):
    files = holder = copy.deepcopy(FILES)
    for key in path[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    root = tmp_path_factory.getbasetemp() / "shapes"
    shutil.rmtree(root / "tables", ignore_errors=True)
    (root / "tables/harbour").mkdir(parents=True)
    for name, data in files.items():
        (root / "tables/harbour" / name).write_text(
            json.dumps(data, indent=1).replace(": null", ":")
        )
    failed = any(problem.severity == "error" for problem in problems_of(root))
    assert failed or run("build", root, "--only", "python,schemas").exit_code == 0
