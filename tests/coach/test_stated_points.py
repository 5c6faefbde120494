"""The coach's sentences take their points from the rules."""

import ast
import re
from pathlib import Path

import coach
from coach.adviser import ideas_for
from coach.belote.wording import WORDS as BELOTE_WORDS
from coach.bezique.wording import WORDS as BEZIQUE_WORDS
from coach.motives import Motive
from engine.actions import Play
from engine.cards import Rank, card, cards
from engine.rules import rules_for
from support.rule_sets import restated, with_bonus
from words.render import speech


def sentences_in(path):
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Message", "counted", "in_context"):
            yield from (text.value for text in call.args if isinstance(text, ast.Constant))


def test_no_number_is_typed_into_a_sentence():
    texts = [text for path in Path(coach.__file__).parent.rglob("*.py") for text in sentences_in(path)]
    assert texts and not [text for text in texts if re.search(r"\d", text)]


def test_a_motive_names_the_bonus_of_the_rules():
    motive = Motive("keep-for-last", Play(card("7S")), cards("JH"))
    words = BELOTE_WORDS[motive.id].filled(motive, with_bonus(rules_for("bela"), 20))
    assert "worth 20 more" in speech(words.why)


def test_a_maxim_and_a_principle_name_the_brisque_of_the_rules():
    ranks = {**rules_for("bezique").plain_ranks, Rank.ACE: 30, Rank.TEN: 30}
    rules = restated(rules_for("bezique"), plain_ranks=ranks, trump_ranks=ranks)
    assert "you score 30," in speech(ideas_for(rules)["capture-big-cards"].maxim)
    assert "scores 30." in speech(BEZIQUE_WORDS["capture"].filled(Motive("capture", Play(card("AS"))), rules).principle)
