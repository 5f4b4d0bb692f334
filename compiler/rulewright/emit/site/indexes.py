"""A site for a host with no folder indexes, which `use_directory_urls: false` asks for.

Its files lie where they always do, and each link to a folder names the index.html in it. Scripts
see the mark on the page, and do the same to the links that they make.
"""

import re

from rulewright.model.keys import INDEX_FILE
from rulewright.payloads.offline import NO_INDEXES

MARK = f"<div hidden {NO_INDEXES}></div>"
_MARKED = re.compile(f"<div[^<>]* {NO_INDEXES}")
# A link within the host, up to its query or anchor, that ends in a folder.
_FOLDER = re.compile(
    r"""(<[a-zA-Z][^<>]*?\s(?:data-)?href=(["']))(?![a-zA-Z][\w+.-]*:|//)"""
    r"""((?:(?!\2)[^?#<>])*/|(?:(?:(?!\2)[^?#<>])*/)?\.\.?)(?=[?#]|\2)"""
)


def is_marked(html: str) -> bool:
    return NO_INDEXES in html and bool(_MARKED.search(html))


def with_index_files(html: str) -> str:
    return _FOLDER.sub(lambda link: f"{link[1]}{link[3].removesuffix('/')}/{INDEX_FILE}", html)
