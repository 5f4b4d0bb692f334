"""The service worker keeps one version, and gets the next, whatever the host does."""

import json
import random
from itertools import pairwise

import pytest
from tests.node import in_node

from rulewright.emit.site.offline import offline_files
from rulewright.emit.site.versions import GUARD, content_hash, pages_with_search

PAGES = ["index.html", "a/index.html", "ü b/index.html", "_c/index.html"]
OTHERS = ["map.txt", "_redirects", "CNAME", ".well-known/x"]
REFUSALS = [403, 404, 410, "elsewhere", "home"]
VISIT = ["visit"]
PROGRAM = """
import { play } from "tests/web/offline/worker_model";
const seen = [];
for (const story of input) seen.push(await play(story));
answer(seen);
"""


def site(edition, changed=(*PAGES, *OTHERS)):
    """A built site, in which the files in `changed` differ from those of every other edition."""
    texts = {path: f"{path} of {edition if path in changed else 0}" for path in (*PAGES, *OTHERS)}
    files = {path: text.encode() for path, text in texts.items()}
    for path in PAGES:
        files[path] = b'<body>%s<script src="%s"></script></body>' % (files[path], GUARD.encode())
    search = content_hash(index := str(edition).encode())
    files[f"assets/search/names.{search}.json"] = index
    files |= pages_with_search(files, search)
    return {path: data.decode() for path, data in (files | offline_files("G", files)).items()}


def version(files):
    return json.loads(files["offline.json"])["version"]


def content(files):
    return {p: text for p, text in files.items() if not p.startswith(("offline.", "manifest."))}


@pytest.fixture
def play(tmp_path):
    return lambda *stories: in_node(tmp_path, PROGRAM, stories)


def random_story(seed):
    pick = random.Random(seed)
    names = [*PAGES, *OTHERS]
    versions = [site(n, pick.sample(names, pick.randint(0, len(names)))) for n in range(4)]
    steps = [["publish", 0], VISIT]
    for _ in range(pick.randint(1, 5)):
        files = versions[number := pick.randrange(4)]
        # Each file has arrived, is half written, has been deleted, or is still the old one.
        some = pick.sample(sorted(content(files)), pick.randint(0, len(names)))
        fates = {p: pick.choice([files[p], files[p], files[p], files[p][:9], None]) for p in some}
        steps += [["upload", fates | {"offline.js": files["offline.js"]}]]
        steps += [["visit", pick.choice([None, None, "offline", "portal", 503])]]
        steps += pick.choice([[], [["wait", 2], VISIT], [["publish", number], VISIT]])
    return {
        "versions": versions,
        "steps": [*steps, ["publish", 3], VISIT, ["wait", 2], VISIT],
        "refusals": {p: pick.choice(REFUSALS) for p in pick.sample(names[1:], pick.randint(0, 3))},
        "altersHtml": pick.random() < 0.3,
        "hasIndexes": pick.random() < 0.8,
    }


def test_a_player_has_files_of_one_version_only_and_ends_with_all_of_the_last(play):
    stories = [random_story(seed) for seed in range(60)]
    for seed, (story, visits) in enumerate(zip(stories, play(*stories), strict=True)):
        served = {}
        for files in story["versions"]:
            served[version(files)] = {
                path: "<!-- host -->" + text.replace('"', "")
                if story["altersHtml"] and path in PAGES
                else text
                for path, text in content(files).items()
                if path not in story["refusals"]
            }
        for visit in visits:
            assert visit["files"].items() <= served[visit["version"]].items(), seed
        for before, after in pairwise(visits):
            if before["version"] == after["version"]:
                assert before["files"].items() <= after["files"].items(), seed
        assert visits[-1]["files"] == served[version(story["versions"][3])], seed


def updated(*steps, **traits):
    versions = [site(0), site(1)]
    return {"versions": versions, "steps": [["publish", 0], VISIT, ["publish", 1], *steps]} | traits


def test_a_file_that_the_host_never_serves_does_not_even_delay_an_update(play):
    paths = ["_redirects", "CNAME", ".well-known/x", "_c/index.html"]
    stories = [updated(VISIT, refusals=dict.fromkeys(paths, how)) for how in (*REFUSALS, 500)]
    assert {visits[1]["version"] for visits in play(*stories)} == {version(site(1))}


def test_the_stored_site_stays_whole_through_an_upload_or_a_hosts_trouble(play):
    stale = ["upload", {"a/index.html": site(0)["a/index.html"]}]
    absent = [["upload", {path: None}] for path in content(site(1)) if path != "index.html"]
    stories = [
        updated(stale, VISIT, ["wait", 99], VISIT),
        updated(["visit", "portal"]),
        *(updated(["visit", how], ["wait", 99], ["visit", how]) for how in ("offline", 503)),
        *(updated(step, VISIT, ["wait", 0.5], VISIT) for step in absent),
    ]
    assert all(visits[-1]["files"] == content(site(0)) for visits in play(*stories))


def test_a_file_that_the_host_stops_serving_delays_an_update_by_an_hour(play):
    [visits] = play(updated(["refuse", "a/index.html", "elsewhere"], VISIT, ["wait", 1], VISIT))
    assert [visit["version"] for visit in visits] == [version(site(n)) for n in (0, 0, 1)]


def test_a_store_of_the_first_worker_is_not_trusted_and_is_replaced(play):
    files = site(1)
    marks = json.loads(files["offline.js"].partition(" = ")[2].partition(";\n")[0])["files"]
    earlier = {"offline.json": json.dumps({"files": marks}), "a/": "stale", "map.txt": "stale"}
    [[visit]] = play({"versions": [files], "steps": [["publish", 0], VISIT], "earlier": earlier})
    assert (visit["files"], visit["stores"]) == (content(files), 1)


def test_an_update_fetches_only_what_has_changed(play):
    versions = [site(0), site(1, ["a/index.html"])]
    [visits] = play(updated(VISIT) | {"versions": versions})
    assert sorted(path.split(".")[0] for path in visits[1]["asked"]) == [
        "a/index",
        "assets/search/names",
    ]
    assert visits[1]["files"] == content(versions[1])


def test_a_range_of_a_stored_file_is_answered(play):
    ranges = {
        "bytes=0-1": [206, "bytes 0-1/12", "ma"],
        "bytes=8-": [206, "bytes 8-11/12", "of 1"],
        "bytes=-1": [206, "bytes 11-11/12", "1"],
        "bytes=11-99": [206, "bytes 11-11/12", "1"],
        "bytes=12-": [416, "bytes */12", ""],
        "bytes=0-1,3-4": [200, None, "map.txt of 1"],
    }
    [seen] = play(updated(VISIT, *(["range", "map.txt", asked] for asked in ranges)))
    assert seen[2:] == list(ranges.values())


def test_marking_a_page_twice_changes_nothing():
    files = {path: text.encode() for path, text in site(1).items()}
    assert files | offline_files("G", files) == files
