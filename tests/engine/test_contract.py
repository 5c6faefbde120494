from random import Random

import pytest

from engine.belote.contract import contract_standing
from engine.layout import shuffled
from engine.match import start_deal
from engine.rules import OPTIONS, rules_for


@pytest.mark.parametrize("game", ["belote", "bela"])
def test_the_standing_agrees_with_the_score_and_is_never_sure_too_soon(game):
    rng, early_verdicts = Random(game), set()
    for _ in range(250):
        options = {name: rng.choice(values) for name, values in OPTIONS[game].items() if isinstance(values, tuple)}
        rules = rules_for(game, options=options)
        deal, verdicts = start_deal(rules, shuffled(rules, 0, rng)), set()
        while not deal.over:
            if deal.trump:
                verdicts.add(contract_standing(deal.view(0)).made)
            deal = deal.apply(rng.choice(deal.view(deal.turn).actions()))
        if deal.score:
            made = bool(deal.score.made)
            assert verdicts <= {None, made}
            assert deal.sweeping_side is not None or (contract_standing(deal).needed == 0) is made
            early_verdicts |= verdicts
    assert early_verdicts == {None, True, False}
