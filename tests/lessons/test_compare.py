from itertools import permutations, product
from random import Random

import pytest

from engine.cards import MalformedError, card
from engine.reasons import Rule
from engine.rules import OPTIONS, PRESETS, Game, parse_rules, rules_for
from lessons.compare.columns import side_by_side
from lessons.compare.data import words
from lessons.compare.moving import traps
from lessons.compare.same_cards import MAT, dealt, examples, findings, telling
from lessons.compare.spread import CardArea, SpreadShape
from lessons.facts import written

BASIC = [rules_for(game) for game in Game]
CLUB = [rules_for(game, "club") for game in Game]


def changed_alone(game):
    for preset in PRESETS:
        rules = rules_for(game, preset)
        for name, values in OPTIONS[game].items():
            for value in [501] if isinstance(values, range) else values:
                if value != getattr(rules, name):
                    yield rules, rules_for(game, preset, {name: value})


def random_tables(rng):
    return [
        rules_for(game, "basic", {name: rng.choice(values) for name, values in OPTIONS[game].items()}) for game in Game
    ]


def finding(cards, topic, tables=BASIC):
    return next(found for found in findings(tables, MAT.read(cards)) if found.topic == topic)


def verdicts(*args):
    return [answer.ruling.verdict for answer in finding(*args).answers]


@pytest.mark.parametrize("game", Game)
def test_every_house_rule_shows_as_a_difference(game):
    for rules, changed in changed_alone(game):
        assert any(row.differs for row in side_by_side([rules, changed])), changed
        assert not any(row.differs for row in side_by_side([changed, changed]))


def test_club_belote_differs_from_basic_in_four_rows():
    rows = side_by_side([rules_for("belote"), rules_for("belote", "club")])
    assert [row.label for row in rows if row.differs] == [
        *("Direction of play", "Beating a trump", "Level totals in a deal", "Winning every trick")
    ]


def test_orders_and_values_are_cards():
    bezique, belote, bela = next(row for row in side_by_side(BASIC) if row.label.startswith("Trumps")).cells
    assert bezique.order[:3] == ((card("AH"), 10), (card("TH"), 10), (card("KH"), 0))
    assert belote.order[:2] == ((card("JH"), 20), (card("9H"), 14))
    assert bela == belote


def test_the_winner_differs_with_its_cause():
    assert verdicts("H/AH JH/", "winner") == ["[AH] wins", "[JH] wins", "[JH] wins"]
    assert "jack and the nine" in finding("H/AH JH/", "winner").causes[0]
    assert finding("H/AS JS/", "winner").causes == ()
    assert verdicts("H/AH JH/", "points") == ["10 points", "31 points", "31 points"]


def test_bezique_answers_for_both_of_its_phases():
    assert verdicts("H/QS/KS 7S 8C", "legal") == ["Any card", "Only [KS] or [7S]", "Only [KS] or [7S]", "Only [KS]"]
    assert finding("H/QS/KS 7S 8C", "legal").causes[1].endswith("in bela, but not in Bezique or Belote.")


def test_a_position_that_cannot_occur_says_why():
    bezique, belote, bela = (answer.ruling for answer in finding("H/AS 8S/7H 7C", "legal").answers)
    assert bezique.rule is None and "two players" in bezique.why[0]
    assert (belote.rule, bela.rule) == (Rule.PARTNER_EXEMPT, Rule.MUST_TRUMP)
    bezique, belote, _ = (answer.ruling for answer in finding("H/AS AS/", "winner").answers)
    assert bezique.verdict == "The first [AS] wins"
    assert belote.rule is None and "only once" in belote.why[0]


def test_one_hand_scores_three_ways():
    assert verdicts("S//KS QS JS JD", "melds") == ["Melds of 40 and 40", "20 points", "40 points"]
    assert verdicts("S//KH KH KD KC KS", "melds")[0] == "80 points"
    assert verdicts("S//7H 8H 9H TH JH QH KH AH", "melds", CLUB)[2] == "The match"


@pytest.mark.parametrize("tables", [BASIC, CLUB])
def test_every_example_is_telling_under_both_presets(tables):
    assert examples(tables) == [*words().examples]


def test_dealt_cards_disagree_and_every_difference_has_a_cause():
    rng = Random(4)
    for _ in range(150):
        tables = random_tables(rng)
        spread, topic = dealt(tables, rng)
        assert MAT.read(str(spread)) == spread
        assert telling(tables, spread, topic)
        for found in findings(tables, spread):
            assert bool(found.causes) == (len({a.ruling.verdict for a in found.answers if a.ruling.rule}) > 1), spread


def test_every_trap_is_borne_out_by_its_cards():
    rng, seen = Random(2), set()
    for tables in [BASIC, CLUB, *(random_tables(rng) for _ in range(20))]:
        for known, new in permutations(tables, 2):
            for trap in traps(known, new):
                seen.add(trap)
                assert written(trap.text, new)
                assert not trap.topic or finding(trap.cards, trap.topic, [known, new]).causes, trap.title
    assert seen == set(words().traps)


def test_every_move_between_games_has_traps():
    for tables, (known, new) in product((BASIC, CLUB), permutations(range(3), 2)):
        assert len(traps(tables[known], tables[new])) >= 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("H/AS", "2 rows"),
        ("X/AS/", "suit"),
        ("H/ZZ/", "Unknown card"),
        ("H/AS AS/AS", "twice"),
        ("H/7S 8S 9S TS JS/", "most is 4"),
    ],
)
def test_bad_cards_are_refused_with_the_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        MAT.read(text)


def test_rows_share_one_pack_unless_they_are_apart():
    mat = SpreadShape(parse_rules("bela"), (CardArea("One", 2), CardArea("Two", 2), CardArea("Earlier", 2, apart=True)))
    spread = mat.read("H/AS//")
    assert [mat.left(spread, row, card("AS")) for row in range(3)] == [0, 0, 1]
