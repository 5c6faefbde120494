"""`atout ask`: one JSON question a line in, one JSON answer a line out."""

import json
from collections.abc import Iterator
from typing import Annotated, BinaryIO, TextIO

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from atout.coach_questions import AdviseQuestion, SolveQuestion
from atout.questions import Answer, DeclarationsQuestion, LegalQuestion, MeldsQuestion, ScoreQuestion, WinnerQuestion
from engine.cards import MalformedError, quoted
from words.render import speech

MAX_LINE = 64 * 1024
AnyQuestion = (
    WinnerQuestion
    | LegalQuestion
    | MeldsQuestion
    | DeclarationsQuestion
    | ScoreQuestion
    | SolveQuestion
    | AdviseQuestion
)
QUESTION: TypeAdapter[AnyQuestion] = TypeAdapter(Annotated[AnyQuestion, Field(discriminator="ask")])


def answer(line: bytes) -> Answer:
    if len(line) > MAX_LINE:
        return {"error": "The line is too long: the limit is 64 KiB."}
    try:
        return QUESTION.validate_json(line.decode()).answer()
    except UnicodeDecodeError:
        return {"error": "The line is not UTF-8 text. Save the questions as UTF-8."}
    except ValidationError as error:
        return {"error": " ".join(_cause(problem) for problem in error.errors()[:3])}
    except MalformedError as error:
        return {"error": speech(error.message)}


def run(questions: BinaryIO, answers: TextIO) -> int:
    """Answer every line, and return the exit status: 1 if any line was bad."""
    status = 0
    for line in _lines(questions):
        reply = answer(line)
        if "error" in reply:
            status = 1
        print(json.dumps(reply, separators=(",", ":")), file=answers, flush=True)
    return status


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. Of an overlong one, only enough is kept to show that it is."""
    limit = MAX_LINE + 8
    while line := stream.readline(limit):
        if len(line) == limit and not line.endswith(b"\n"):
            while (more := stream.readline(limit)) and not more.endswith(b"\n"):
                pass
            yield line
        elif line := line.removeprefix(b"\xef\xbb\xbf").strip():
            yield line


def _cause(problem: ErrorDetails) -> str:
    field = quoted(".".join(map(str, problem["loc"][1:])))
    match problem["type"]:
        case "json_invalid":
            return f"The line is not JSON: {problem['ctx']['error']}."
        case "dict_type" if not problem["loc"]:
            return "A question must be a JSON object."
        case "union_tag_not_found":
            return "The field “ask” is missing."
        case "union_tag_invalid":
            return f"Unknown ask {quoted(problem['ctx']['tag'])}. Ask one of {problem['ctx']['expected_tags']}."
        case "extra_forbidden":
            return f"Unknown field {field}."
        case "missing":
            return f"The field {field} is missing."
    return f"The field {field} is wrong: {problem['msg'].lower()}."
