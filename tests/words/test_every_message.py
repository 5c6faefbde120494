"""What must hold of every message in the source, the templates and the lesson files."""

import ast
import re

import pytest

from atout import extraction, languages
from words.names import table_of
from words.pieces import MANNERS
from words.template import CONSTANTS, Placeholder, Tag, argument_names, parse
from words.voice import ENGLISH

RENAMED_BY_HUNGARIAN_CARDS = re.compile(r"\b(jacks?|queens?|spades?|diamonds?)\b|\b(in|of|no|led|are) clubs\b", re.I)
BEFORE_A_BARE_CARD = re.compile(r"\b(the|an?|your|their|my|our|each|every|second|own|\w+'s) $", re.I)


@pytest.fixture(scope="module")
def texts():
    found = [(file, text) for file, one in extraction.every_message() for text in (one.text, one.plural) if text]
    assert {file.split("/")[0] for file, _ in found} == set(extraction.PACKAGES)
    return found


def placeholders(text):
    return [token for token in parse(text) if isinstance(token, Placeholder)]


def prose(text):
    return " ".join(token for token in parse(text) if isinstance(token, str))


def offenders(texts, is_bad):
    return [f"{file}: {text}" for file, text in texts if is_bad(text)]


def test_the_catalogues_template_is_up_to_date():
    assert languages.TEMPLATE.read_text("utf-8") == languages.template_text(), "Run `make messages`."


def test_markup_is_well_formed(texts):
    def is_bad(text):
        tags = [token for token in parse(text) if isinstance(token, Tag)]
        unclosed = sum(1 if tag.opens else -1 for tag in tags)
        return unclosed or re.search(r"[{}<>*]|\[[789TJQKA][SHDC]", prose(text))

    assert not offenders(texts, is_bad)


def test_every_form_exists(texts):
    table = table_of(ENGLISH)
    entries = [forms for section in ("suit", "rank", "game", "meld") for forms in table[section].values()]
    known = MANNERS.union(table["card"], *entries)
    assert not offenders(texts, lambda text: any(set(one.forms) - known for one in placeholders(text)))


def test_no_message_is_a_fragment_or_makes_a_plural_with_s(texts):
    assert not offenders(texts, lambda text: text != text.strip() or text[0] in ",.;:" or re.search(r"\}s\b", text))


def test_names_that_follow_the_deck_are_placeholders(texts):
    assert not offenders(texts, lambda text: RENAMED_BY_HUNGARIAN_CARDS.search(prose(text)))


def test_a_card_after_an_article_has_none_of_its_own(texts):
    def is_bad(text):
        cards = [one for one in placeholders(text) if one.cards or one.name == "card"]
        return any(BEFORE_A_BARE_CARD.search(one.after) and "bare" not in one.forms for one in cards)

    assert not offenders(texts, is_bad)


def test_a_message_that_is_given_arguments_is_given_all_that_it_needs():
    """One that is filled later is checked where it is used, by rendering it."""
    faults = []
    for path in (path for package in extraction.PACKAGES for path in (extraction.ROOT / package).rglob("*.py")):
        tree = ast.parse(path.read_text("utf-8"))
        for call in ast.walk(tree):
            if not isinstance(call, ast.Call) or getattr(call.func, "id", "") not in (
                "Message",
                "counted",
                "in_context",
            ):
                continue
            given = {keyword.arg for keyword in call.keywords}
            literals = [one.value for one in call.args if isinstance(one, ast.Constant)]
            needed = {name for text in literals for name in argument_names(text)} - set(CONSTANTS)
            if given and None not in given and needed - given:
                faults.append(f"{path.name}:{call.lineno} lacks {needed - given}")
    assert not faults


@pytest.mark.parametrize("source", ['Message(f"{n} cards")', 'Message("A " + word)', "counted(one, many)"])
def test_a_text_that_is_built_at_run_time_is_refused(tmp_path, source):
    (file := tmp_path / "built.py").write_text(source)
    with pytest.raises(extraction.NotLiteralError, match=r"built\.py, line 1"):
        list(extraction.python_messages(file))
