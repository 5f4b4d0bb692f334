"""Rewrites an SVG picture without scripts, comments, metadata, hidden layers or camera data.

Opened at its own address, an SVG is a page of the site, and could read the players' sheets.
A static host cannot be told to forbid that, so nothing that runs is left in the file.
"""

import base64
import gzip
import re
import zlib
from contextlib import suppress
from functools import lru_cache
from html import escape
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

from rulewright.build.media.camera import HEAD, UnsupportedPictureError, cleaner_for

_MOST_UNPACKED = 200_000_000
# Elements that run or load a document, and those that describe the file. Any namespace counts.
_DROPPED = {
    *("script", "handler", "listener", "iframe", "frame", "object", "embed", "applet", "portal"),
    *("form", "meta", "base", "link", "metadata", "xmpmeta", "rdf", "namedview", "pgf", "aipgf"),
}
# Editors note in these where the file was kept.
_PRIVATE = {"docname", "docbase", "absref", "export-filename"}
_SCRIPT_ADDRESS = re.compile(r"(?:^|;)(?:javascript|vbscript):", re.IGNORECASE)
_DATA_ADDRESS = re.compile(r"\s*(data:([^,]*),)(.*)", re.IGNORECASE | re.DOTALL)
_NOT_DISPLAYED = re.compile(r"(?:^|;)\s*display\s*:\s*none\s*(?:;|$)")
_ID = re.compile(r' id="([^"]+)"')
_REFERENCE = re.compile(r"#([\w.:-]+)")
_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")


@lru_cache(maxsize=256)
def clean_svg(data: bytes) -> bytes:
    """A browser runs what precedes a fault, so a damaged file is rewritten as far as that."""
    if data.startswith(b"\x1f\x8b"):
        unpacker = zlib.decompressobj(wbits=31)
        with suppress(zlib.error):
            unpacked = unpacker.decompress(data, _MOST_UNPACKED)
            if unpacker.eof:
                return gzip.compress(_rewritten(unpacked), mtime=0)
        raise UnsupportedPictureError("it is damaged, or unpacks to over 200 MB")
    return _rewritten(data)


def _rewritten(data: bytes) -> bytes:
    written: list[str] = []
    depth_dropped = 0
    # For each open element, where in `written` it starts if it is a hidden layer.
    opened: list[int | None] = []
    hidden: list[slice] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth_dropped
        if depth_dropped or _local(name) in _DROPPED:
            depth_dropped += 1
            return
        opened.append(len(written) if _is_hidden_layer(attributes) else None)
        kept = (f' {k}="{_value(name, v)}"' for k, v in attributes.items() if _is_kept(k, v))
        written.append(f"<{name}{''.join(kept)}>")

    def end(name: str) -> None:
        nonlocal depth_dropped
        if depth_dropped:
            depth_dropped -= 1
        else:
            written.append(f"</{name}>")
            if (first := opened.pop()) is not None:
                hidden.append(slice(first, len(written)))

    def text(words: str) -> None:
        if not depth_dropped:
            written.append(escape(words, quote=False))

    # Comments, the DTD and processing instructions have no handler, and so are left out.
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.buffer_text = text, True
    with suppress(expat.ExpatError, LookupError, ValueError):
        # Expat itself knows few encodings.
        declared = _ENCODING.match(data)
        parser.Parse(data.decode(declared[1].decode()) if declared else data, True)
    return _without(hidden, written).encode()


def _is_hidden_layer(attributes: dict[str, str]) -> bool:
    """As Inkscape saves one whose eye is shut."""
    is_layer = any(_local(k) == "groupmode" and v == "layer" for k, v in attributes.items())
    return is_layer and bool(_NOT_DISPLAYED.search(attributes.get("style", "")))


def _without(layers: list[slice], written: list[str]) -> str:
    """A layer stays if the rest of the picture uses a part of it, as a clone does."""
    outermost: list[slice] = []
    for layer in reversed(layers):
        if not outermost or layer.stop <= outermost[-1].start:
            outermost.append(layer)
    texts = {layer.start: "".join(written[layer]) for layer in outermost}
    for layer in outermost:
        written[layer] = [""] * (layer.stop - layer.start)
    owners = {name: start for start, text in texts.items() for name in _ID.findall(text)}
    wanted = _REFERENCE.findall("".join(written)) if owners else []
    while wanted:
        if (start := owners.get(wanted.pop(), -1)) in texts:
            written[start] = texts.pop(start)
            wanted += _REFERENCE.findall(written[start])
    return "".join(written)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


def _is_kept(name: str, value: str) -> bool:
    if name.startswith("xmlns"):
        return True
    # Browsers pass over spaces and control characters in an address.
    runs = _local(name).startswith("on") or _SCRIPT_ADDRESS.search(re.sub(r"[\0- ]", "", value))
    return not runs and _local(name) not in _PRIVATE


def _value(element: str, value: str) -> str:
    if found := _DATA_ADDRESS.match(value):
        value = _embedded(found[2], found[3]) if _local(element) != "a" else ""
    return escape(value, quote=False).replace('"', "&quot;").replace("\n", "&#10;")


def _embedded(kind: str, payload: str) -> str:
    data = unquote_to_bytes(payload)
    try:
        data = base64.b64decode(data + b"==") if kind.lower().endswith(";base64") else data
    except ValueError:
        return ""
    clean = cleaner_for(data[:HEAD]) or (clean_svg if "svg" in kind.lower() else bytes)
    return f"data:{kind.partition(';')[0]};base64,{base64.b64encode(clean(data)).decode()}"
