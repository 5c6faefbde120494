"""A request's body, received into a temporary file and never into memory."""

from tempfile import TemporaryFile
from typing import BinaryIO

from anyio import fail_after, to_thread
from starlette.requests import ClientDisconnect, Request

from activities.file_reply import import_refusal, oversized_file
from ui.routes.exchange import RefusalError
from words.message import Message

MEGABYTE = 1_000_000

_MOST_BYTES_ON_DISK = 1000 * MEGABYTE
"""For all uploads together. Only what has arrived counts, so a slow upload keeps nobody out."""
_LONGEST_SILENCE = 60

_NO_ROOM = import_refusal(Message("The site has no room for the file just now. Try again in a few minutes."))
_CUT_OFF = import_refusal(Message("The file did not arrive whole. Try again."))

_sizes: dict[BinaryIO, int] = {}


async def receive_file(request: Request, megabytes: int) -> BinaryIO:
    """Give it to `discard` afterwards. Raises RefusalError."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > megabytes * MEGABYTE:
        raise RefusalError(413, oversized_file(megabytes))
    try:
        return await _spool(request, megabytes)
    except (ClientDisconnect, TimeoutError) as error:
        raise RefusalError(400, _CUT_OFF) from error
    except OSError as error:
        raise RefusalError(503, _NO_ROOM) from error


def discard(file: BinaryIO) -> None:
    del _sizes[file]
    file.close()


async def _spool(request: Request, megabytes: int) -> BinaryIO:
    file, chunks = TemporaryFile(), request.stream()  # noqa: SIM115 (it outlives this call)
    _sizes[file] = 0
    try:
        while True:
            with fail_after(_LONGEST_SILENCE):
                chunk = await anext(chunks)
            if not chunk:
                file.seek(0)
                return file
            _sizes[file] += len(chunk)
            if _sizes[file] > megabytes * MEGABYTE:
                raise RefusalError(413, oversized_file(megabytes))
            if sum(_sizes.values()) > _MOST_BYTES_ON_DISK:
                raise RefusalError(503, _NO_ROOM)
            await to_thread.run_sync(file.write, chunk)
    except BaseException:
        discard(file)
        raise
