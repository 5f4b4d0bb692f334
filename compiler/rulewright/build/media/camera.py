"""Takes camera data out of pictures and films, and keeps their orientation and colours.

Pillow would compress a JPEG or WebP picture again, and so degrade it. Here only the parts that
draw the picture are copied, byte for byte. Of a damaged file, what can be followed is copied.
"""

import io
import re
import warnings
import zlib
from collections.abc import Callable, Iterator

# The bytes that tell a format.
HEAD = 16
_ORIENTATION = 0x0112
_EXIF = b"Exif\0\0"
# Within compressed data, 0xFF is followed by zero or by a restart marker.
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_COLOURS = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_PNG_CHUNKS = (
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"mDCV", b"cLLI", b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
)  # fmt: skip
_WEBP_CHUNKS = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04
# A frame's timing, plain text, looping and the colour profile.
_GIF_EXTENSIONS = (b"\xf9", b"\x01", b"\xff\x0bNETSCAPE", b"\xff\x0bANIMEXTS", b"\xff\x0bICCRGBG1")
# Decoders refuse EXIF data that has no header. These formats keep the orientation elsewhere.
_EMPTY_ITEMS = {b"Exif": b"\0\0\0\0MM\0*\0\0\0\x08", b"mime": b"", b"uri ": b""}


class UnsupportedPictureError(Exception):
    """It may hold camera data that cannot be removed."""


def cleaner_for(head: bytes) -> Callable[[bytes], bytes] | None:
    """By a file's first bytes, since browsers and Typst show a JPEG that is named `.png`."""
    return next((clean for magic, clean in _FORMATS if re.match(magic, head, re.DOTALL)), None)


def _only_orientation(exif: bytes) -> bytes:
    """EXIF data that holds nothing else. It is empty for an upright picture."""
    from PIL import Image

    old, new = Image.Exif(), Image.Exif()
    try:
        with warnings.catch_warnings(action="ignore"):
            old.load(exif)
            new[_ORIENTATION] = int(old.get(_ORIENTATION, 1))
    except Exception:  # Damaged EXIF data can raise nearly anything, and turns no picture.
        return b""
    return new.tobytes().removeprefix(_EXIF) if 1 < new[_ORIENTATION] <= 8 else b""


def _jpeg(data: bytes) -> bytes:
    kept, at, in_scan = [data[:2]], 2, False
    while found := _JPEG_MARKER.search(data, at):
        start, marker = found.start(), found[0][1]
        if in_scan:
            kept.append(data[at:start])
        if marker == 0xD9:
            # Phones add previews and films after the end, with camera data of their own.
            return b"".join([*kept, found[0]])
        at, in_scan = start + 2 + int.from_bytes(data[start + 2 : start + 4]), marker == 0xDA
        body = data[start + 4 : at]
        if marker == 0xE0 and body.startswith(b"JFIF\0"):
            body = body[:12] + b"\0\0"  # Without its thumbnail, which may show what was cropped.
        elif marker == 0xE1 and body.startswith(_EXIF) and (exif := _only_orientation(body)):
            body = _EXIF + exif
        elif marker >= 0xE0 and not (
            marker in _JPEG_COLOURS and body.startswith(_JPEG_COLOURS[marker])
        ):
            continue
        kept += [found[0], (len(body) + 2).to_bytes(2), body]
    return b"".join([*kept, data[at:] if in_scan else b""])


def _png(data: bytes) -> bytes:
    kept, at, kind = [data[:8]], 8, b""
    while at < len(data) and kind != b"IEND":
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_CHUNKS:
            kept.append(data[at:end])
        elif kind == b"eXIf" and (exif := _only_orientation(data[at + 8 : end - 4])):
            kept += [len(exif).to_bytes(4), kind, exif, zlib.crc32(kind + exif).to_bytes(4)]
        at = end
    return b"".join(kept)


def _webp(data: bytes) -> bytes:
    chunks, at = [], 12
    while at < min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, size = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], "little")
        body = data[at + 8 : at + 8 + size]
        if kind in _WEBP_CHUNKS or (kind == b"EXIF" and (body := _only_orientation(body))):
            chunks.append((kind, body))
        at += 8 + size + size % 2
    has_exif, whole = any(kind == b"EXIF" for kind, _ in chunks), [b"WEBP"]
    for kind, body in chunks:
        if kind == b"VP8X" and body:
            gone = _WEBP_HAS_XMP if has_exif else _WEBP_HAS_XMP | _WEBP_HAS_EXIF
            body = bytes([body[0] & ~gone]) + body[1:]
        whole += [kind, len(body).to_bytes(4, "little"), body, bytes(len(body) % 2)]
    return b"".join([b"RIFF", sum(map(len, whole)).to_bytes(4, "little"), *whole])


def _gif(data: bytes) -> bytes:
    def palette(flags_at: int) -> int:
        flags = int.from_bytes(data[flags_at : flags_at + 1])
        return 6 << (flags & 7) if flags & 0x80 else 0

    at = 13 + palette(10)
    kept = [data[:at]]
    while (kind := data[at : at + 1]) in (b",", b"!"):
        start, at = at, at + (11 + palette(at + 9) if kind == b"," else 2)
        while at < len(data) and data[at]:
            at += data[at] + 1
        at += 1
        if kind == b"," or data.startswith(_GIF_EXTENSIONS, start + 1):
            kept.append(data[start:at])
    return b"".join([*kept, b";"])


def _tiff(data: bytes) -> bytes:
    """Its camera data and its layout are one list of tags, so it is written anew, losslessly."""
    from PIL import Image, ImageSequence

    output = io.BytesIO()
    try:
        with Image.open(io.BytesIO(data)) as old:
            # Loading a frame turns it upright, and a copy has none of its tags.
            first, *others = (frame.copy() for frame in ImageSequence.Iterator(old))
            kept = {key: old.info[key] for key in ("dpi", "icc_profile") if key in old.info}
        for frame in (first, *others):
            frame.info = {}
        first.save(
            output, "TIFF", save_all=True, append_images=others, compression="tiff_lzw", **kept
        )
    except Exception as error:  # A damaged picture can raise nearly anything.
        raise UnsupportedPictureError("it is damaged, or a rare kind of TIFF") from error
    return output.getvalue()


def _boxes(data: bytes, at: int, end: int) -> Iterator[tuple[bytes, int, int, int]]:
    """Each box's kind, its start, the start of what it holds, and its end."""
    while at + 8 <= end:
        size, inner = int.from_bytes(data[at : at + 4]), at + 8
        if size == 1:
            size, inner = int.from_bytes(data[inner : inner + 8]), inner + 8
        stop = min(max(at + size, inner), end) if size else end
        yield data[at + 4 : at + 8], at, inner, stop
        at = stop


def _boxed(data: bytes) -> bytes:
    """AVIF, HEIC, JPEG XL, MP4 and QuickTime. They hold offsets, so data is blanked in place."""
    clean = bytearray(data)

    def blank(start: int, end: int, opening: bytes = b"") -> None:
        size = len(data[start:end])
        clean[start:end] = opening[:size].ljust(size, b"\0")

    def visit(start: int, end: int, containers: tuple[bytes, ...]) -> None:
        for kind, at, inner, stop in _boxes(data, start, end):
            if kind in containers[:1]:
                visit(inner, stop, containers[1:])
            elif kind == b"meta" and not start:
                for extent in _metadata_items(data, inner + 4, stop):
                    blank(*extent)
            elif kind in (b"udta", b"meta", b"uuid", b"Exif", b"xml ", b"brob", b"jumb"):
                clean[at + 4 : at + 8] = b"free"
                blank(inner, stop)

    visit(0, len(data), (b"moov", b"trak"))
    return bytes(clean)


def _metadata_items(data: bytes, start: int, end: int) -> Iterator[tuple[int, int, bytes]]:
    """Where an AVIF or HEIC picture's EXIF and XMP lie, and what replaces each."""
    boxes = {kind: (inner, stop) for kind, _, inner, stop in _boxes(data, start, end)}
    if not {b"iinf", b"iloc"} <= boxes.keys():
        return
    stream = io.BytesIO(data)

    def number(size: int) -> int:
        if stream.tell() + size > end:
            raise UnsupportedPictureError("it is damaged")
        return int.from_bytes(stream.read(size))

    kinds, (inner, stop) = {}, boxes[b"iinf"]
    stream.seek(inner)
    for _, _, entry, _ in _boxes(data, inner + (8 if number(1) else 6), stop):
        stream.seek(entry)
        item, _ = number(4 if number(4) >> 24 > 2 else 2), number(2)
        if (kind := stream.read(4)) in _EMPTY_ITEMS:
            kinds[item] = kind
    stream.seek(boxes[b"iloc"][0])
    version = number(4) >> 24
    (offsets, lengths), (bases, indexes) = divmod(number(1), 16), divmod(number(1), 16)
    for _ in range(number(4 if version == 2 else 2)):
        item, within_idat = number(4 if version == 2 else 2), version and number(2) & 15
        _, base = number(2), number(bases)
        base += boxes.get(b"idat", (0, 0))[0] if within_idat else 0
        for _ in range(number(2) if lengths else min(number(2), 1)):
            _, at, length = number(indexes if version else 0), number(offsets), number(lengths)
            if item in kinds:
                yield base + at, base + at + length, _EMPTY_ITEMS[kinds[item]]


_FORMATS = (
    (rb"\xff\xd8\xff", _jpeg),
    (rb"\x89PNG\r\n\x1a\n", _png),
    (rb"RIFF....WEBP", _webp),
    (rb"GIF8[79]a", _gif),
    (rb"II[*+]\0|MM\0[*+]", _tiff),
    (rb"\0\0..(?:ftyp|JXL )", _boxed),
)
