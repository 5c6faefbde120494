from itertools import permutations, product
from random import Random

import pytest

from engine.cards import MalformedError, card
from engine.reasons import Rule
from engine.rules import OPTIONS, PRESETS, Game, parse_rules, rules_for
from lessons.compare.columns import side_by_side
from lessons.compare.data import comparison_data
from lessons.compare.disputes import disputes, second_opinions
from lessons.compare.moving import traps
from lessons.compare.rulings import AllowedCards, Legality, MatchWon, PointsScored
from lessons.compare.same_cards import TRICK_AND_HAND, dealt, examples, findings, games_disagree
from lessons.compare.spread import CardArea, SpreadShape
from lessons.facts import written
from words.message import Message
from words.render import card_text, speech

BASIC = [rules_for(game) for game in Game]
CLUB = [rules_for(game, "club") for game in Game]


def changed_alone(game):
    for preset in PRESETS:
        rules = rules_for(game, preset)
        for name, values in OPTIONS[game].items():
            for value in [51] if isinstance(values, range) else values:
                if value != getattr(rules, name) and (name != "shared_cards" or rules.declarations):
                    yield rules, rules_for(game, preset, {name: value})


def random_tables(rng):
    return [
        rules_for(game, "basic", {name: rng.choice(values) for name, values in OPTIONS[game].items()}) for game in Game
    ]


def finding(cards, topic, tables=BASIC):
    return next(found for found in findings(tables, TRICK_AND_HAND.read(cards)) if found.topic == topic)


def verdicts(*args):
    return [card_text(answer.ruling.verdict) for answer in finding(*args).answers]


def rows_of(columns):
    return {row.id: row for section in side_by_side(columns) for row in section.rows}


@pytest.mark.parametrize("game", Game)
def test_every_house_rule_shows_as_a_difference(game):
    for rules, changed in changed_alone(game):
        assert any(row.differs for row in rows_of([rules, changed]).values()), changed
        assert not any(row.differs for row in rows_of([changed, changed]).values())


def test_club_belote_differs_from_basic_in_four_rows():
    rows = rows_of([rules_for("belote"), rules_for("belote", "club")]).values()
    assert [speech(row.label) for row in rows if row.differs] == [
        *("Direction of play", "Beating a trump", "Level totals in a deal", "Winning every trick")
    ]


def test_orders_and_values_are_cards():
    bezique, belote, bela = rows_of(BASIC)["trumps"].cells

    def top(cell):
        return [(str(face.card), speech(face.caption)) for face in cell.cards.faces[:3]]

    assert top(bezique) == [("AH", "10"), ("TH", "10"), ("KH", "0")]
    assert top(belote) == [("JH", "20"), ("9H", "14"), ("AH", "11")]
    assert bela == belote


def test_only_neighbours_that_agree_share_a_cell():
    rows = rows_of(BASIC)
    assert [span.columns for span in rows["players"].spans] == [range(1), range(1, 3)]
    assert [span.columns for span in rows["target"].spans] == [range(2), range(2, 3)]
    assert [span.columns for span in rows["turn-up"].spans] == [range(1), range(1, 2)]


def gists_of(columns):
    return {section.id: section.gists for section in side_by_side(columns)}


def test_every_set_of_rules_has_a_short_answer_in_every_row():
    for seed in range(30):
        for gists in gists_of(random_tables(Random(seed))).values():
            assert all(gist.cards or gist.text for gist in gists)
            assert all(len(speech(gist.text)) <= 60 for gist in gists if gist.text)


def test_the_cards_that_may_be_played_follow_the_rules():
    gists = gists_of([*BASIC, parse_rules("bela beat_plain=false")])["following"]
    assert [" ".join(str(face.card) for face in gist.cards.faces if not face.dim) for gist in gists] == [
        *("AS 7S 9D", "AS 7S", "AS", "AS 7S")
    ]
    assert ["beat it" in speech(gist.text) for gist in gists] == [False, False, True, False]


def test_the_combination_on_show_follows_the_rules():
    gists = gists_of([*BASIC, parse_rules("belote declarations=true")])["combinations"]
    assert [set(map(str, gist.cards.cards)) for gist in gists] == [
        {"QS", "JD"},
        {"KH", "QH"},
        *[{"7S", "8S", "9S"}] * 2,
    ]


@pytest.mark.parametrize(("columns", "warned"), [(BASIC, [False, True, False]), (CLUB, [False] * 3)])
def test_rules_that_let_you_off_overtrumping_carry_a_warning(columns, warned):
    for cells in (gists_of(columns)["trumping"], rows_of(columns)["overtrump"].cells):
        assert [bool(cell.warning) for cell in cells] == warned


def test_the_winner_differs_with_its_cause():
    assert verdicts("H/AH JH/", "winner") == ["[AH] wins", "[JH] wins", "[JH] wins"]
    assert "jack and the nine" in speech(finding("H/AH JH/", "winner").causes[0])
    assert finding("H/AS JS/", "winner").causes == ()
    assert verdicts("H/AH JH/", "points") == ["10 points", "31 points", "31 points"]


def test_bezique_answers_for_both_of_its_phases():
    assert verdicts("H/QS/KS 7S 8C", "legal") == ["Any card", "Only [KS] or [7S]", "Only [KS] or [7S]", "Only [KS]"]
    assert speech(finding("H/QS/KS 7S 8C", "legal").causes[1]).endswith("in bela, but not in Bezique or Belote.")


def test_games_that_give_one_ruling_for_one_reason_are_merged():
    assert [speech(answer.label) for answer in finding("H/QS/KS 7S 8C", "legal").merged] == [
        *("Bezique (while the stock lasts)", "Bezique (last 8 tricks) and Belote", "Bela")
    ]


def test_games_agree_by_their_outcomes_whatever_their_reasons():
    same = finding("H/QS/7C 8C", "legal")
    assert {answer.ruling.outcome for answer in same.answers} == {AllowedCards(frozenset([card("7C"), card("8C")]))}
    assert len({answer.ruling.rule for answer in same.answers}) > 1 and not same.causes


@pytest.mark.parametrize(
    ("rules", "name", "laid_out", "outcome", "club_agrees"),
    [
        ("belote", "legal", "H/KH/7H/AH", Legality(True), False),
        ("bezique", "legal", "H/KS/7C/AS", Legality(False), True),
        ("bezique", "meld", "H/AC TC KC QC JC/", PointsScored((150,)), False),
        ("belote", "declarations", "H/7S 8S 9S///", PointsScored(), True),
        ("bela", "declarations", "H/7S 8S 9S/7C 8C 9C TC//", PointsScored((50,), side=1), True),
        ("bela eight_run=wins", "declarations", "H/7S 8S 9S TS JS QS KS AS///", MatchWon(side=0), True),
    ],
)
def test_a_dispute_has_an_outcome_and_a_second_opinion(rules, name, laid_out, outcome, club_agrees):
    rules = parse_rules(rules)
    dispute = disputes(rules)[name]
    spread = dispute.shape.read(laid_out)
    ruling = dispute.ruling(rules, spread)
    assert ruling.outcome == outcome
    assert second_opinions(rules, dispute, spread)["club"].agrees_with(ruling) == club_agrees


def test_a_position_that_cannot_occur_says_why():
    bezique, belote, bela = (answer.ruling for answer in finding("H/AS 8S/7H 7C", "legal").answers)
    assert bezique.rule is None and "two players" in speech(bezique.why[0])
    assert (belote.rule, bela.rule) == (Rule.PARTNER_EXEMPT, Rule.MUST_TRUMP)
    bezique, belote, _ = (answer.ruling for answer in finding("H/AS AS/", "winner").answers)
    assert card_text(bezique.verdict) == "The first [AS] wins"
    assert belote.rule is None and "only once" in speech(belote.why[0])


def test_one_hand_scores_three_ways():
    assert verdicts("S//KS QS JS JD", "melds") == ["Melds of 40 and 40", "20 points", "40 points"]
    assert verdicts("S//KH KH KD KC KS", "melds")[0] == "80 points"
    assert verdicts("S//7H 8H 9H TH JH QH KH AH", "melds", CLUB)[2] == "The match"


@pytest.mark.parametrize("tables", [BASIC, CLUB])
def test_every_example_is_telling_under_both_presets(tables):
    assert examples(tuple(tables)) == comparison_data().examples


@pytest.mark.slow
def test_dealt_cards_disagree_and_every_difference_has_a_cause():
    rng = Random(4)
    for _ in range(150):
        tables = random_tables(rng)
        spread, topic = dealt(tables, rng)
        assert TRICK_AND_HAND.read(str(spread)) == spread
        assert games_disagree(tables, spread, topic)
        for found in findings(tables, spread):
            said = {speech(answer.ruling.verdict) for answer in found.answers if answer.ruling.rule}
            assert bool(found.causes) == (len(said) > 1), spread


def test_every_trap_is_borne_out_by_its_cards():
    rng, seen = Random(2), set()
    for tables in [BASIC, CLUB, *(random_tables(rng) for _ in range(20))]:
        for known, new in permutations(tables, 2):
            for trap in traps(known, new):
                seen.add(trap)
                assert written(trap.text, new)
                assert not trap.topic or finding(trap.cards, trap.topic, [known, new]).causes, trap.title
    assert seen == set(comparison_data().traps)


def test_bezique_has_no_traps_about_declarations():
    bezique, belote, bela = BASIC
    about_runs = {
        speech(trap.title) for pair in permutations([belote, bela]) for trap in traps(*pair) if trap.topic == "melds"
    }
    assert len(about_runs) == 2
    assert not about_runs & {speech(trap.title) for pair in permutations([bezique, bela]) for trap in traps(*pair)}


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
        TRICK_AND_HAND.read(text)


def test_rows_share_one_pack_unless_they_are_apart():
    name = Message("The trick")
    shape = SpreadShape(parse_rules("bela"), (CardArea(name, 2), CardArea(name, 2), CardArea(name, 2, apart=True)))
    spread = shape.read("H/AS//")
    assert [shape.left(spread, row, card("AS")) for row in range(3)] == [0, 0, 1]
