"""Each fault's sentences make claims. Here they are rendered, and every claim is put to real deals."""

from collections import defaultdict
from functools import cache

import pytest

from coach.belote.adviser import BeloteAdviser
from coach.bezique.adviser import BeziqueAdviser
from engine.rules import BeloteRules, BeziqueRules
from support.reading import assert_reads_well
from words.render import speech

from .fault_claims import CLAIMS
from .fault_claims.deals import cases_in

WORDING = {"belote": BeloteAdviser.fault_wording, "bezique": BeziqueAdviser.fault_wording}
FAULTS = [(family, fault_id) for family, wording in WORDING.items() for fault_id in wording]

SEEDS = {
    "belote": {"belote": [*range(40)], "bela": [*range(40), 92]},
    "bezique": {"bezique": [*range(14)]},
}
"""For a fault that is never met, add the first seed at which `cases_in` has it.

Bela's 92 has a short suit of which both opponents have shown a card.
"""


@cache
def cases(family):
    """By fault id."""
    found = defaultdict(list)
    for game, seeds in SEEDS[family].items():
        for seed in seeds:
            for case in cases_in(game, seed):
                found[case.fault.id].append(case)
    return dict(found)


def sentences_of(family, case):
    told = WORDING[family][case.fault.id].filled(case.fault, case.deal.view(case.seat), case.card, case.better, None)
    return [message for message in (told.notice, told.fault, told.merit) if message]


@pytest.mark.parametrize("family", WORDING)
def test_every_fault_has_a_claim_and_is_met(family):
    assert CLAIMS[family].keys() == WORDING[family].keys()
    assert cases(family).keys() == WORDING[family].keys()


@pytest.mark.parametrize(("family", "fault_id"), FAULTS)
def test_a_fault_is_true_of_the_real_deal(family, fault_id):
    for case in cases(family)[fault_id]:
        try:
            CLAIMS[family][fault_id](case)
        except AssertionError as error:
            raise AssertionError(str(case)) from error


@pytest.mark.parametrize("family", WORDING)
def test_every_fault_reads_well(family):
    for found in cases(family).values():
        for case in found[:5]:
            for message in sentences_of(family, case):
                assert_reads_well(message)


@pytest.mark.parametrize(
    ("family", "rules", "fault_id"),
    [
        ("belote", BeloteRules, "spends-trump-for-last"),
        ("belote", BeloteRules, "spends-winner-for-last"),
        ("belote", BeloteRules, "leaves-trump-for-last"),
        ("bezique", BeziqueRules, "misses-bonus"),
    ],
)
def test_the_last_tricks_bonus_is_the_one_in_the_rules(family, rules, fault_id, monkeypatch):
    case = cases(family)[fault_id][0]
    monkeypatch.setattr(rules, "last_trick_bonus", 35)
    said = " ".join(map(speech, sentences_of(family, case)))
    assert "35" in said and "10" not in said
