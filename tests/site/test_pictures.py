"""A site's pictures are sized for their use, and it has the project's look, licence and version."""

import io
import json
import re
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from tests.projects import build, run, write_files
from tests.withheld.outputs import marker, markers_in
from tests.withheld.photos import photo

from rulewright.build.cache import Cache
from rulewright.build.media import scaling, sizes
from rulewright.emit.export.foundry import foundry_files
from rulewright.emit.site.look import with_look
from rulewright.load import load
from rulewright.model.design import Look

SECRET = marker("owner")
THINGS = "roll: rows\ncolumns: {name: text, art: image}\nrows: [{name: Rope, art: a hill.jpg}]"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    wide = photo("JPEG", SECRET, 6, (300, 2400))
    files = {
        "game.yaml": "title: G\nversion: 2.1.0\nlicence: Share **alike**.\nchapters: {Playing: a}",
        "things.yaml": THINGS,
        "tables/rulebook.yaml": "colour: blue\nlogo: logo.png",
        "docs/g/a.md": "# A\n\n![Hill](<a hill.jpg>)\n\n\\page\n\n[![Map](map.jpg)](map.jpg)",
        "docs/g/a hill.jpg": wide,
        "docs/g/map.jpg": wide,
        "docs/logo.png": photo("PNG", SECRET),
    }
    return write_files(tmp_path_factory.mktemp("pictures"), files)


@pytest.fixture(scope="module")
def site(root):
    return build(root, root / "build", "site") / "site"


def test_a_page_gives_each_pictures_dimensions_and_smaller_copies(site):
    page = (site / "g/a/index.html").read_text()
    (hill,) = re.findall('<img alt="Hill"[^>]*>', page)
    assert 'width="1920" height="240"' in hill and "\\page" not in page
    copies = re.findall(r"\.\./(a%20hill[\w.]+) (\d+)w", hill)
    assert [int(width) for _, width in copies] == [240, 640, 1200, 1920]
    for name, width in copies:
        data = (site / "g" / name.replace("%20", " ")).read_bytes()
        assert Image.open(io.BytesIO(data)).size == (int(width), int(width) // 8)
        assert not markers_in({"a": data})
    assert 'width="80" height="10"' in (site / "g/things/index.html").read_text()


def test_a_picture_that_is_linked_to_keeps_its_pixels(site):
    assert ImageOps.exif_transpose(Image.open(site / "g/map.jpg")).size == (2400, 300)


def test_the_offline_store_has_one_size_of_each(site):
    stored = json.loads((site / "offline.js").read_text().split("\n")[0][12:-1])["files"]
    assert [path for path in stored if ".jpg" in path] == ["g/a hill.jpg", "g/map.jpg"]


def test_a_picture_is_scaled_once(monkeypatch):
    files, cache = {"a.jpg": photo("JPEG", SECRET, 1, (4000, 20))}, Cache(None)
    first = sizes.with_sized_pictures(files, files, cache)
    monkeypatch.setattr(sizes, "scaled", None)
    assert first and sizes.with_sized_pictures(files, files, cache) == first


@settings(max_examples=30)
@given(st.sampled_from(["JPEG", "PNG", "WEBP"]), st.integers(1, 8), st.integers(1, 30))
def test_a_scaled_copy_is_upright_and_has_no_camera_data(kind, orientation, width):
    taken = photo(kind, SECRET, orientation, (60, 30))
    size = scaling.dimensions(taken)
    assert size[:2] == ImageOps.exif_transpose(Image.open(io.BytesIO(taken))).size
    for encoding in ("same", "WEBP", "print"):
        (copy,) = scaling.scaled(taken, [(width, encoding)]).values()
        assert scaling.dimensions(copy)[:2] == size.at(width) and not markers_in({"a": copy})


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "CMYK"])
def test_every_kind_of_colour_can_be_scaled(mode):
    Image.new(mode, (60, 30)).save(file := io.BytesIO(), "JPEG" if mode == "CMYK" else "PNG")
    for encoding in ("same", "WEBP", "print"):
        copy = Image.open(io.BytesIO(scaling.scaled(file.getvalue(), [(20, encoding)])["20"]))
        assert (copy.size, copy.has_transparency_data) == ((20, 10), "A" in mode)


def test_an_animation_or_a_damaged_picture_is_not_scaled():
    moving = photo("GIF", SECRET, save_all=True, append_images=[Image.new("RGB", (96, 64))])
    for data in (moving, photo("PNG", SECRET)[:4000], b"text"):
        assert scaling.scaled(data, [(20, "WEBP")]) == {}


@pytest.mark.parametrize(("side", "part"), [(11000, "site"), (60000, "print")])
def test_a_huge_picture_is_refused_by_its_header(project, side, part):
    small = photo("PNG", SECRET)
    header = b"IHDR" + side.to_bytes(4) * 2 + small[24:29]
    huge = small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:]
    files = {"things.yaml": "columns: {name: text}\nrows: [Rope]", "docs/a.png": huge}
    for result in (run("build", project(files), "--only", part), run("check", project(files))):
        assert result.exit_code == 1 and "docs/a.png" in result.stderr
        assert "120 million pixels" in result.stderr


def test_a_pack_has_a_wide_picture_scaled_down(project):
    wide = io.BytesIO()
    Image.effect_noise((5200, 200), 60).save(wide, "JPEG")
    things = "columns: {name: text, art: image}\nrows: [{name: Rope, art: a.jpg}]"
    root = project({"things.yaml": things, "docs/g/a.jpg": wide.getvalue()})
    assert run("export", "pack", root).exit_code == 0
    with zipfile.ZipFile(root / "build/export/pack/g-1.0.0.zip") as pack:
        assert Image.open(pack.open("docs/g/a.jpg")).size == (2600, 100)


def test_the_site_and_the_book_share_a_look(root, site):
    page = (site / "g/a/index.html").read_text()
    (style,) = re.findall(r"assets/rulewright/look\.\w+\.css", page)
    assert "--md-typeset-a-color:#1f4673" in (site / style).read_text()
    assert '<img src="../../logo.png" alt="logo"' in page
    assert load(root).book.games["g"].design.colour == "#1f4673"


def test_a_light_colour_is_darkened_and_a_fonts_name_stays_text():
    (css,) = with_look({"extra_css": []}, Look("#ffff00", 'A"}b{'), [])[1].values()
    assert b"a-color:#575700" in css and b"a-color:#ffff00" in css and b'"}b{' not in css


def test_licence_and_version_are_on_the_site_and_in_the_foundry_module(root, site):
    page = (site / "g/index.html").read_text()
    assert all(s in page for s in ("Version 2.1.0", "<strong>alike</strong>", "<h3>Playing</h3>"))
    files = foundry_files(load(root).book)
    manifest = json.loads(files["modules/rulebook-g/module.json"])
    assert manifest["version"] == "2.1.0"
    assert b"Share **alike**." in files[f"modules/rulebook-g/{manifest['license']}"]
