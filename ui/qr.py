"""A link as a QR code."""

from functools import lru_cache

import segno


@lru_cache(maxsize=64)
def qr_code(url: str) -> str:
    """The source of an image. It is black on white in the dark theme too, since not every camera reads the reverse."""
    return segno.make_qr(url, error="m").svg_data_uri(light="white", omitsize=True)
