"""Which of a package's messages a test has rendered."""

import ast
from pathlib import Path

from words import pieces
from words.render import speech
from words.voice import Deck, Voice

_PLACE_OF_TEXT = {"Message": 0, "counted": 0, "in_context": 1}


def texts_in(package):
    """The text of every message written in a package's source."""
    nodes = (node for path in Path(package.__path__[0]).glob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    return {call.args[_PLACE_OF_TEXT[call.func.id]].value for call in calls if call.func.id in _PLACE_OF_TEXT}


def texts_rendered(messages, monkeypatch):
    """Speak each message with Hungarian cards, check the result, and give the texts of all their parts."""
    texts, translated = set(), pieces.translated

    def noting(message, language):
        texts.add(message.text)
        return translated(message, language)

    monkeypatch.setattr(pieces, "translated", noting)
    for message in set(messages):
        said = speech.__wrapped__(message, Voice(deck=Deck.HUNGARIAN))
        assert said[0].isupper(), said
        for flaw in (
            "  ",
            " .",
            " ,",
            " 1 points",
            "natural the",
            "'s the",
            "jack",
            "queen",
            "spade",
            "diamond",
            "club",
        ):
            assert flaw not in said, said
    return texts
