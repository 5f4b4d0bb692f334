"""From a save to the page in `serve`: beside Zensical's, and beside a cold build of our games."""

import random
import re
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from subprocess import DEVNULL
from urllib.request import ProxyHandler, build_opener

from benchmarks.builds import cold, faster
from benchmarks.processes import ENVIRONMENT, Command, Cost, medians, tool
from benchmarks.projects import REPOSITORY, make_tables, words, write, write_project

HEADINGS = ("Save to page", "Rulewright", "Against", "Ratio")
_PATIENCE, _BETWEEN_LOOKS, _BETWEEN_SAVES = 120, 0.01, 2
_SITE = (tool("rulewright"), "build", "--only", "site")
_MARKS = count(700_001)
_open = build_opener(ProxyHandler({})).open

# A file of ours, the page that shows it, and where its text gains a mark.
_OURS = {
    "a chapter": ("docs/slayer/running-combat.md", "slayer/running-combat/", r"\Z"),
    "a table": ("tables/slayer/ships.yaml", "slayer/ships/", r"^title: .*"),
    "a formula": (
        "tables/slayer/formulas/training.yaml",
        "slayer/formulas/level_for/",
        r"^  title: .*",
    ),
    "a weapon, which 266 cells of odds read": (
        "tables/slayer/weapons.yaml",
        "slayer/weapons/",
        r"name: Light chain gun",
    ),
    "the formula of those odds": (
        "tables/slayer/formulas/combat.yaml",
        "slayer/formulas/attack/",
        r"^  title: .*",
    ),
    "a sheet": ("tables/slayer/sheet.yaml", "slayer/sheet/character/", r"^  title: .*"),
    "a game": ("tables/slayer/game.yaml", "slayer/", r"^title: .*"),
}


def _wait_for(address: str, text: bytes) -> None:
    started = time.perf_counter()
    while time.perf_counter() - started < _PATIENCE:
        with suppress(OSError):
            if text in _open(address).read():
                return
        time.sleep(_BETWEEN_LOOKS)
    raise RuntimeError(f"{address} never showed {text!r}")


@contextmanager
def serving(root: Path, command: Callable[[int], Command]) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(
        command(port), cwd=root, env=ENVIRONMENT, stdout=DEVNULL, stderr=DEVNULL
    ) as server:
        try:
            _wait_for(address := f"http://127.0.0.1:{port}/", b"<html")
            yield address
        finally:
            server.terminate()


def ours(port: int) -> Command:
    return [tool("rulewright"), "serve", "--port", str(port)]


def _zensical(port: int) -> Command:
    return [tool("zensical"), "serve", "--dev-addr", f"127.0.0.1:{port}"]


def save_and_see(file: Path, page: str, place: str) -> Cost:
    """The time until the server sends the page with a new mark after `place`."""
    _wait_for(page, b"<html")
    time.sleep(_BETWEEN_SAVES)
    mark = str(next(_MARKS))
    text = re.sub(place, rf"\g<0> {mark}", file.read_text("utf-8"), count=1, flags=re.MULTILINE)
    started = time.perf_counter()
    write(file, text)
    _wait_for(page, mark.encode())
    return Cost(time.perf_counter() - started, 0)


def _chapters(docs: Path, number: int) -> None:
    rng = random.Random(number)
    write(docs.parent / "index.md", "# Home\n")
    for n in range(number):
        link = f"[{words(rng, 2)}](chapter-{rng.randrange(number)}.md)"
        parts = (f"## {words(rng, 3)}\n\n{words(rng, 120)} {link}.\n" for _ in range(5))
        write(docs / f"chapter-{n}.md", f"# {words(rng, 2)}\n\n" + "\n".join(parts))


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    for number in (30, 300):
        mine, theirs = scratch / f"ours-{number}", scratch / f"zensical-{number}"
        _chapters(write_project(mine, make_tables(100)) / "docs/game", number)
        _chapters(theirs / "docs/game", number)
        write(theirs / "mkdocs.yml", "site_name: Game\ntheme: {features: [navigation.prune]}\n")
        with serving(mine, ours) as one, serving(theirs, _zensical) as other:
            trials = (
                partial(
                    save_and_see, root / "docs/game/chapter-7.md", f"{at}game/chapter-7/", r"\Z"
                )
                for root, at in ((mine, one), (theirs, other))
            )
            yield faster(f"A chapter of {number}, against Zensical", *medians(runs, *trials))
    root = write_project(scratch / "rows", make_tables(3_000))
    with serving(root, ours) as address:
        file, page = root / "tables/game/table_9.yaml", f"{address}game/table_9/"
        save = partial(save_and_see, file, page, r"^    description: .*")
        costs = medians(runs, save, partial(cold, root, *_SITE))
    yield faster("A cell of 3,000 rows, against a cold build of the site", *costs)
    root = scratch / "games"
    for folder in ("tables", "docs"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    with serving(root, ours) as address:
        trials = (
            partial(save_and_see, root / file, address + page, place)
            for file, page, place in _OURS.values()
        )
        whole, *saves = medians(runs, partial(cold, root, *_SITE), *trials)
    for what, cost in zip(_OURS, saves, strict=True):
        yield faster(f"In our games, {what}, against a cold build of the site", cost, whole)
