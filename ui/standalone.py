"""Documents that need no server, such as a worksheet or a saved cheat sheet."""

import re
from base64 import b64encode

from markupsafe import Markup

from ui.assets import file_text, url

_BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 140'/%3E"
_EVERY_PICTURE = (
    "img[data-picture]{background-size:100% 100%;background-origin:content-box;background-repeat:no-repeat;"
    "-webkit-print-color-adjust:exact;print-color-adjust:exact}"
)


def with_pictures_inside(document: Markup) -> str:
    """A whole rendered document, with each of the site's pictures that it shows drawn once, in its `<head>`."""
    source = re.compile(f' src="{re.escape(url(""))}([^"]+)"')
    names = dict.fromkeys(source.findall(document))
    pictures = "".join(f'img[data-picture="{name}"]{{background-image:url({_data_url(name)})}}' for name in names)
    without_addresses = source.sub(rf' src="{_BLANK}" data-picture="\1"', str(document))
    return without_addresses.replace("</head>", f"<style>{_EVERY_PICTURE}{pictures}</style></head>", 1) + "\n"


def _data_url(name: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(file_text(name).encode()).decode()}"
