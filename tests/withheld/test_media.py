"""A published picture looks as it did, and holds no camera data and no script."""

import base64
import gzip
import io
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from tests.projects import run
from tests.withheld.outputs import marker, markers_in
from tests.withheld.photos import GPS, photo

from rulewright.build.media import published_bytes
from rulewright.problems import ProblemsError

SECRET = marker("owner")
KINDS = [
    *((kind, {}) for kind in ("JPEG", "PNG", "WEBP", "GIF", "TIFF", "AVIF")),
    ("JPEG", {"progressive": True}),
    ("JPEG", {"restart_marker_blocks": 1}),
    ("WEBP", {"lossless": True}),
]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink">{}</svg>'
HTML = 'xmlns:h="http://www.w3.org/1999/xhtml"'


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("media")

    def through(data, name="a.png"):
        (folder / name).write_bytes(data)
        return published_bytes(folder, name)

    return through


def as_shown(data):
    with Image.open(io.BytesIO(data)) as picture:
        upright = ImageOps.exif_transpose(picture)
        return upright.size, upright.convert("RGB").tobytes(), picture.info.get("icc_profile")


@pytest.mark.parametrize(("kind", "options"), KINDS)
@settings(max_examples=12)
@given(st.integers(1, 8), st.tuples(st.integers(1, 40), st.integers(1, 40)), st.integers(0, 9))
def test_a_photo_keeps_every_pixel_and_its_orientation_and_nothing_else(
    published, kind, options, orientation, size, seed
):
    taken = photo(kind, SECRET, orientation, size, seed, **options)
    clean = published(taken)
    assert markers_in({"a": taken}) and not markers_in({"a": clean})
    assert as_shown(clean) == as_shown(taken)
    assert GPS not in Image.open(io.BytesIO(clean)).getexif()
    assert published(clean) == clean


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_keeps_its_frames(published, kind):
    more = {"save_all": True, "append_images": [Image.new("RGB", (96, 64))], "loop": 3}
    picture = Image.open(io.BytesIO(published(photo(kind, SECRET, **more))))
    assert (picture.n_frames, picture.info["loop"]) == (2, 3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "AVIF"])
def test_a_photo_that_was_cut_short_gives_nothing_away(published, kind):
    taken = photo(kind, SECRET, 6, (8, 8))
    for end in range(16, len(taken), 13):
        try:
            assert not markers_in({"a": published(taken[:end])})
        except ProblemsError as error:
            assert error.problems[0].code == "bad-picture"


def test_a_film_loses_where_it_was_taken_and_keeps_its_offsets(published):
    def box(kind, inner):
        return (len(inner) + 8).to_bytes(4) + kind + inner

    place = box(b"udta", box(b"\xa9xyz", SECRET.encode()))
    movie = box(b"moov", place + box(b"trak", place) + box(b"meta", SECRET.encode()))
    film = box(b"ftyp", b"isom\0\0\0\0") + movie + box(b"mdat", b"frames")
    clean = published(film, "a.mp4")
    assert not markers_in({"a": clean}) and clean.index(b"frames") == film.index(b"frames")


def test_a_raw_file_is_refused(project):
    root = project({"t.yaml": "columns: {name: text}\nrows: [Axe]", "docs/a.NEF": b"MM\0*"})
    result = run("build", root, "--only", "site")
    assert result.exit_code == 1 and not (root / "build/site").exists()
    assert "docs/a.NEF" in result.stderr and "bad-picture" in result.stderr


@pytest.mark.parametrize(
    "inner",
    [
        "<script>{}</script>",
        f"<h:script {HTML}><![CDATA[{{}}]]></h:script>",
        '<g onclick="{}"/>',
        '<a l:href=" java&#10;script:{}"/>',
        '<a><animate attributeName="href" values="#;javascript:{}"/></a>',
        '<a href="data:text/html,{}"/>',
        f'<foreignObject><h:iframe {HTML} srcdoc="{{}}"/></foreignObject>',
        "<!-- {} -->",
        "<metadata><creator>{}</creator></metadata>",
        '<g xmlns:s="s" s:docname="{}"/>',
    ],
)
def test_an_svg_keeps_its_drawing_and_loses_the_rest(published, inner):
    drawing = SVG.format(inner.format(SECRET) + '<text x="1">A &amp; é</text>')
    for data in (drawing.encode(), drawing.encode("utf-16"), gzip.compress(drawing.encode())):
        clean = published(data, "a.SVG")
        assert not markers_in({"a": clean})
        text = ElementTree.fromstring(clean if clean[0] != 0x1F else gzip.decompress(clean))[-1]
        assert (text.attrib, text.text) == ({"x": "1"}, "A & é")


@pytest.mark.parametrize(
    "drawing",
    [
        f'<!DOCTYPE svg [<!ENTITY a "<script>{SECRET}</script>">]>{SVG.format("&a;")}',
        f'<?xml-stylesheet type="text/xsl" href="{SECRET}"?>{SVG}',
        SVG.format(f"<script>{SECRET}</script><g></a>"),
        SVG.format(
            '<image href="data:image/jpeg;base64,'
            f'{base64.b64encode(photo("JPEG", SECRET)).decode()}"/>'
        ),
    ],
    ids=["entity", "stylesheet", "damaged", "photo"],
)
def test_nothing_is_left_in_an_svgs_other_parts(published, drawing):
    assert markers_in({"a": drawing.encode()})
    assert not markers_in({"a": published(drawing.encode(), "a.svg")})
