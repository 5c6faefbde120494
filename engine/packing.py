"""Text packed for an address: zlib, then URL-safe base64. The checksum shows when a link has been cut or edited."""

import base64
import zlib

from engine.cards import MalformedError
from words.message import Message, counted

MAX_CODE = 4000
_MAX_TEXT = 20_000


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(code: str) -> str:
    """The inverse of `pack`, for untrusted input. Raises MalformedError.

    >>> unpack(pack("S/KD 8D/AS 8S 7C"))
    'S/KD 8D/AS 8S 7C'
    """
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
        text = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), _MAX_TEXT).decode()
    except (ValueError, zlib.error):
        text = ""
    if not text or not unpacker.eof:
        raise MalformedError(Message("The link is cut off or has been changed. Ask for it again, and copy all of it."))
    return text
