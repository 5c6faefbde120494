"""Text packed for an address: zlib, then URL-safe base64. The checksum shows when a link has been cut or edited."""

import base64
import re
import zlib
from collections.abc import Callable

from engine.cards import MalformedError
from words.message import Message, counted

MAX_CODE = 4000
_MAX_TEXT = 20_000
DAMAGED_LINK = Message("The link is cut off or has been changed. Ask for it again, and copy all of it.")


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(code: str) -> str:
    """The inverse of `pack`, for untrusted input. Raises MalformedError.

    >>> unpack(pack("S/KD 8D/AS 8S 7C"))
    'S/KD 8D/AS 8S 7C'
    """
    return _unpacked(code, lambda: base64.urlsafe_b64decode(code + "=="))


def pack_in_letters(text: str) -> str:
    """As `pack`, in base32, for a link that goes through chat apps: they take "_" and "-" for markup or punctuation."""
    return base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=").lower()


def unpack_letters(code: str) -> str:
    """The inverse of `pack_in_letters`, whatever its case, and whatever spaces or stops have been put in or after it.

    >>> unpack_letters(pack_in_letters("KD 8D").upper() + ").")
    'KD 8D'
    """
    letters = re.sub("[^A-Z2-7]", "", code.upper())
    return _unpacked(code, lambda: base64.b32decode(letters + "A" * (-len(letters) % 8)))


def _unpacked(code: str, decode: Callable[[], bytes]) -> str:
    if len(code) > MAX_CODE:
        raise MalformedError(
            counted(
                "The link is too long: its cards take at most {count:grouped} character.",
                "The link is too long: its cards take at most {count:grouped} characters.",
                count=MAX_CODE,
            )
        )
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(decode(), _MAX_TEXT).decode()
    except (ValueError, zlib.error):
        text = ""
    if not text or not unpacker.eof:
        raise MalformedError(DAMAGED_LINK)
    return text
