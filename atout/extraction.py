"""Every message of the site, found in its source, its templates and its lesson files."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import nodes

from lessons.extraction import every_message as lesson_messages
from ui import templating
from words.message import Message, counted, in_context
from words.template import has_words

ROOT = templating.FOLDER.parents[1]
PACKAGES = ("activities", "coach", "engine", "lessons", "progress", "puzzles", "ui", "words")
"""The command line is left out, since it stays in English."""

_LEADING_TEXTS = {"Message": 1, "_": 1, "counted": 2, "in_context": 2}
_MAKERS_OF_MESSAGES = {"words/message.py", "lessons/data.py"}


class NotLiteralError(ValueError):
    """A message's text is built at run time, so no catalogue could hold it."""


def every_message() -> Iterator[tuple[str, Message]]:
    """Each message that has words, without its arguments, and the file that holds it. Raises NotLiteralError."""
    sources = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    found = [(path, message) for path in sources for message in python_messages(path)]
    found += [(path, message) for path in sorted(templating.FOLDER.rglob("*.html")) for message in _in_template(path)]
    for path, message in (*found, *lesson_messages()):
        if has_words(message.text):
            yield path.relative_to(ROOT).as_posix(), message


def python_messages(path: Path) -> Iterator[Message]:
    if any(path == ROOT / maker for maker in _MAKERS_OF_MESSAGES):
        return
    calls = (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _LEADING_TEXTS:
            texts = [argument.value if isinstance(argument, ast.Constant) else None for argument in call.args]
            yield _message(call.func.id, texts, f"{path.name}, line {call.lineno}")


def _in_template(path: Path) -> Iterator[Message]:
    for call in templating.ENVIRONMENT.parse(path.read_text("utf-8")).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _LEADING_TEXTS:
            texts = [argument.value if isinstance(argument, nodes.Const) else None for argument in call.args]
            yield _message(call.node.name, texts, path.name)


def _message(maker: str, arguments: Sequence[object], place: str) -> Message:
    texts = [text for text in arguments if isinstance(text, str)]
    if len(texts) != _LEADING_TEXTS[maker]:
        raise NotLiteralError(f"{place}: the text of a message must be a literal.")
    if maker == "counted":
        return counted(texts[0], texts[1])
    return in_context(texts[0], texts[1]) if maker == "in_context" else Message(texts[0])
