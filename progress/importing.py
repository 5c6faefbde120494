"""Runs an import. All but the smallest get a process of their own, so that their work holds up no page."""

import io
import logging
import os
import pickle
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from progress import limits, quota, removal
from progress.archive import BadArchiveError, check_beginning
from progress.database import Database
from progress.engines import IN_MEMORY
from progress.problems import Problem, StorageError
from progress.transfer import INTERRUPTED, Merged, OnProgress, Transfer
from words.message import Message, sentences

log = logging.getLogger("atout")

_SMALL_BYTES = 100_000
"""Of the file and the visitor's own data together, since all of their history is counted again."""
_processes = threading.BoundedSemaphore(2)


def import_into(database: Database, visitor: str, file: IO[bytes], on_progress: OnProgress) -> Merged:
    """Raises BadArchiveError, having changed nothing, whatever the reason."""
    size = file.seek(0, io.SEEK_END)
    if size > limits.MAX_FILE_BYTES:
        too_large = Message("The file is over the limit of {megabytes} MB.", megabytes=limits.MAX_FILE_MEGABYTES)
        raise BadArchiveError(too_large)
    check_beginning(file)
    import_id = secrets.randbits(63)
    try:
        removal.undo_dead_imports(database)
        stored = database.run(lambda db: quota.usage(db, visitor)).export_bytes
        if size + stored <= _SMALL_BYTES or database.url == IN_MEMORY:
            return Transfer(database, visitor, import_id, on_progress).run(file)
        return _in_a_process(database, visitor, import_id, file, on_progress)
    except (StorageError, OSError) as error:
        log.warning("An import failed: %s", error)
        raise refusal(error.problem) if isinstance(error, StorageError) else BadArchiveError(INTERRUPTED) from None
    finally:
        with suppress(StorageError):  # The rows stay unseen, and a later import removes them.
            removal.undo_import(database, visitor, import_id)


def refusal(problem: Problem) -> BadArchiveError:
    return BadArchiveError(sentences(problem.cause, Message("Keep the file, and try again later.")))


def _in_a_process(database: Database, visitor: str, import_id: int, file: IO[bytes], on_progress: OnProgress) -> Merged:
    # Not multiprocessing, whose children begin by importing the main module, and with it Streamlit.
    command = [sys.executable, "-P", "-m", __name__, visitor, str(import_id)]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "ATOUT_DATABASE_URL": database.url}
    with _processes, tempfile.TemporaryFile() as copy:
        file.seek(0)
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        with subprocess.Popen(command, env=environment, stdin=copy, stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                return _follow(process.stdout, on_progress)
            finally:
                process.kill()


def _follow(reports: IO[bytes], on_progress: OnProgress) -> Merged:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            match pickle.load(reports):
                case float(done):
                    on_progress(done)
                case Merged() as merged:
                    return merged
                case Message() as cause:
                    raise BadArchiveError(cause)
                case (Problem() as problem, str(detail)):
                    raise StorageError(problem, detail)
    raise BadArchiveError(INTERRUPTED)


def _report(news: object) -> None:
    """If the site has stopped, this raises, and so the import does not outlive it."""
    pickle.dump(news, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _import_standard_input(visitor: str, import_id: int) -> None:
    database = Database(os.environ["ATOUT_DATABASE_URL"])
    database.is_ready = True  # The site has checked it.
    try:
        _report(Transfer(database, visitor, import_id, _report).run(sys.stdin.buffer))
    except BadArchiveError as error:
        _report(error.message)
    except StorageError as error:
        _report((error.problem, str(error)))
    except BrokenPipeError:
        removal.undo_import(database, visitor, import_id)


if __name__ == "__main__":
    _import_standard_input(sys.argv[1], int(sys.argv[2]))
