from random import Random

import pytest

from coach.advice import Level, choose
from engine.actions import Play, parse_action
from engine.belote.deal import contracted
from engine.cards import MalformedError, Suit, cards
from engine.match import Match
from engine.record import write_record
from engine.rules import parse_rules, rules_text
from progress.learner import Learner
from support import pages
from support.play import fixed_match, learner_at, query_of, saved
from ui.play.sharing import deal_code, read_code
from ui.play.verdict import own_trick_points

HANDS = tuple(
    map(
        cards,
        ["JH 9H KH QH 7S 8S 9S AD", "AH TH 7D 8D 9D TD 7C 8C", "7H 8H TS AS JD KD 9C QC", "JS QS KS QD TC JC KC AC"],
    )
)


def bela_at(words="", rules="bela club"):
    match = Match((contracted(parse_rules(rules), HANDS, Suit.HEARTS, 0),))
    for word in words.split():
        match = match.apply(parse_action(word))
    return match


def said(app):
    return pages.scene(app)["message"]["html"]


def playing(match, slot="game", **query):
    learner = learner_at(match, slot)
    learner.set_setting(f"rules.{match.rules.game}", rules_text(match.rules))
    return learner, pages.open_page("play", learner, game=match.rules.game.value, **query)


@pytest.mark.parametrize("rules", ["bela target=200", "belote declarations=true target=200", "bezique target=150"])
def test_a_match_is_played_to_its_end_and_kept(rules):
    learner, app = playing(fixed_match(rules))
    slot = f"game.{rules.split()[0]}"
    while (deal := saved(learner, slot).deal).winner is None:
        word = "next" if deal.over else str(choose(deal.view(0), Level.STEADY, 0))
        if word.endswith("!"):
            pages.send(app, word[:-1])
        assert word in pages.actions(app) or word.startswith("meld")
        pages.send(app, word)
    assert "the match" in pages.scene(app)["prompt"] and "Score sheet" in pages.scene(app)["panel"]
    assert [game.record for game in learner.finished_games()] == [learner.load(slot).text]


def test_an_illegal_card_is_refused_with_its_rule_and_changes_nothing():
    learner, app = playing(bela_at("declare:none " * 4 + "7S TH TS JS 7D JD QD"))
    before = learner.load("game.bela")
    pages.send(app, "8S")
    assert "follow suit" in said(app) and pages.scene(app)["message"]["rule"].endswith("rule=follow-suit")
    assert learner.load("game.bela") == before


def test_the_guide_points_out_a_declaration_and_asks_about_the_pair():
    learner, app = playing(bela_at())
    assert "run of 3" in said(app)
    pages.send(app, "declare:JH-QH-KH+7S-8S-9S")
    pages.send(app, "KH")
    assert {"KH!", "quiet:KH"} <= set(pages.actions(app))
    pages.send(app, "KH!")
    assert saved(learner, "game.bela").deal.pair_seat == 0


def test_a_hint_names_its_card_last_and_undo_goes_back():
    learner, app = playing(bela_at("declare:none " * 4))
    start = pages.scene(app)
    for step in (1, 2, 3):
        pages.send(app, "hint")
        hinted = [face["card"] for face in pages.scene(app)["rows"][-1]["faces"] if face.get("mark") == "Hint"]
        assert len(hinted) == (step == 3)
    pages.send(app, "JH")
    assert len(saved(learner, "game.bela").deal.tricks) == 1
    assert "highest trump" in said(pages.send(app, "last"))
    assert pages.scene(pages.send(app, "undo")) == start


def test_the_browser_is_sent_no_hidden_card():
    _, app = playing(fixed_match("bela"))
    sent = str(pages.scene(app))
    assert [card for card in fixed_match("bela").rules.pack if f"'{card}'" in sent] == [
        card for card in fixed_match("bela").rules.pack if card in fixed_match("bela").deal.hands[0]
    ]


def test_a_stale_tab_catches_up_and_plays_nothing():
    learner, first = playing(bela_at("declare:none " * 4))
    second = pages.open_page("play", learner, game="bela")
    pages.send(first, "JH")
    pages.send(second, "9H")
    assert "another tab" in said(second)
    assert saved(learner, "game.bela").deal.played_by(0) == cards("JH")


def test_a_running_game_keeps_its_rules_and_a_new_match_takes_the_new_ones():
    learner, app = playing(bela_at("declare:none " * 4))
    learner.set_setting("rules.bela", "bela basic")
    app = pages.open_page("play", learner, game="bela")
    assert "Club rules" in pages.html(app) and "keeps the rules" in pages.html(app)
    pages.send(app, "restart")
    assert "Basic rules" in pages.html(app)


def test_a_link_opens_its_own_rules_and_leaves_the_learners_game_alone():
    learner, _ = playing(fixed_match("bela"))
    own = learner.load("game.bela"), learner.settings()
    query = query_of(bela_at("declare:none " * 4).deal)
    app = pages.send(pages.open_page("play", learner, **query), "JH")
    assert "Club rules" in pages.html(app) and (learner.load("game.bela"), learner.settings()) == own
    assert "JH" not in pages.actions(pages.open_page("play", learner, **query))
    assert "JH" in pages.actions(pages.open_page("play", Learner(), **query))


def test_an_edited_link_never_opens_another_deal():
    deal, rng = bela_at("declare:none").deal, Random(0)
    code, refused = deal_code(deal), 0
    for _ in range(300):
        at = rng.randrange(len(code))
        try:
            assert read_code(rng.choice([code[:at], code[:at] + rng.choice("aZ9-é %") + code[at + 1 :]])).deal == deal
        except MalformedError:
            refused += 1
    assert refused > 280


@pytest.mark.parametrize(
    "query",
    [{"game": "<b>poker"}, {"deal": "abc"}, {"deal": "a" * 9000}, {"record": "x"}, {"mode": "x"}, {"review": ""}],
)
def test_a_bad_link_offers_the_three_games(query):
    page = pages.html(pages.open_page("play", Learner(), **query))
    assert "does not open" in page and "./play?game=bezique" in page and "<b>" not in page


def test_a_pasted_record_opens_beside_the_learners_game():
    learner, app = playing(fixed_match("belote"))
    own = learner.load("game.belote")
    app.text_area[0].set_value("atout 1\nrules bela")
    app.button[0].click()
    assert "cut off" in pages.html(pages.run(app)) and app.text_area[0].value
    app.text_area[0].set_value(write_record(bela_at("declare:none " * 4)))
    app.button[0].click()
    assert "JH" in pages.actions(pages.run(app)) and learner.load("game.belote") == own


def rehearse(learner, app, game, miscount=0):
    while not (deal := saved(learner, f"rehearsal.{game}").deal).over:
        action = choose(deal.view(0), Level.STEADY, 0)
        pages.send(app, str(action.card) if isinstance(action, Play) else str(action))
    pages.send(app, "count", numbers=[own_trick_points(deal) + miscount])
    return pages.scene(app)


def test_a_rehearsal_gives_no_help_and_reports_what_went_wrong():
    learner, app = playing(bela_at(), "rehearsal", mode="rehearsal")
    assert "run" not in said(app) and "hint" not in pages.actions(app)
    pages.send(app, "ready")
    pages.send(app, "JH")
    pages.send(app, "9H")
    pages.send(app, "7S")
    view = saved(learner, "rehearsal.bela").deal.view(0)
    assert "dim" not in str(pages.scene(app)) and "Winning" not in str(pages.scene(app))
    pages.send(app, str(next(card for card in view.hand if card not in view.position.legal)))
    assert "Taken back" in said(app)
    end = rehearse(learner, pages.open_page("play", learner, game="bela", mode="rehearsal"), "bela", miscount=1)
    assert "Not ready yet" in end["prompt"] and "the pair" in end["panel"]
    assert all(f"kind={kind}" in end["panel"] for kind in ("legal", "meld", "count"))
    assert len(learner.finished_games(mode="rehearsal")) == 1


def test_a_clean_rehearsal_says_that_the_learner_is_ready():
    learner, app = playing(bela_at(), "rehearsal", mode="rehearsal")
    pages.send(pages.send(app, "pick"), "call", selected=["9S", "7S", "8S"])
    pages.send(pages.send(app, "pick"), "call", selected=["KH", "QH", "JH"])
    pages.send(pages.send(pages.send(app, "ready"), "pair"), "KH")
    assert "ready for a real table" in rehearse(learner, app, "bela")["prompt"]


def test_a_bezique_rehearsal_leaves_every_meld_to_the_learner():
    learner, app = playing(fixed_match("bezique", seed=3), "rehearsal", mode="rehearsal")
    assert "ready for a real table" in rehearse(learner, app, "bezique")["prompt"]


def test_the_declarations_are_still_told_at_the_learners_first_turn():
    match = Match((contracted(parse_rules("bela club"), HANDS, Suit.HEARTS, 0, dealer=2),))
    while match.deal.turn or not match.deal.trick.cards:
        match = match.apply(choose(match.deal.view(match.deal.turn), Level.STEADY, 0))
    assert "for declarations" in said(playing(match)[1])


def test_a_forced_card_takes_one_hint():
    match = bela_at("declare:none " * 4 + "7S TH AS JS 7D JD QD")
    assert len(match.deal.view(0).actions()) == 1
    scene = pages.scene(pages.send(playing(match)[1], "hint"))
    assert [face["card"] for face in scene["rows"][-1]["faces"] if face.get("mark") == "Hint"] == ["AD"]


def test_a_version_1_link_and_rehearsal_still_open():
    code = (
        "eNotjr1uhDAQhHs_xTzCoRRA4QLhwuIqZHq0B8uBzvzIXqI8fpxAN_NpZnZJ9lOQqXB6jnixJ0x7GHjsB_JeSzgZ-zeHJNbjsi8m"
        "6Q9Py3b5g4JsHHr-4fUQPZGPDF7es_Th3PR8bmPgMcWWcI1GHvbtBpEmviuy_KnFR0hYhk_6J-oPH4KVZJh73kZNk6RDI5OHUHiz"
        "6OzxyNQ_-FIzpdXcojToahQ18hqlu3BVo3OoLJ4WlUFjLtwk4NDWaA1yh-eN24RTwaCwyA0qpwJHQZOiDoVDk4YtOovCoKxVek39"
        "Akhka5o"
    )
    match = read_code(code)
    assert match.deal.hands[0] == cards("7H 9D TC 8C 7C 9S")
    learner = learner_at(match, "rehearsal")
    notes = '{"version":1,"deal":"c80a079d3f9950cd","illegal":["must-trump"],"false_calls":0,"count":null}'
    learner.save("notes.bela", notes, 0)
    end = rehearse(learner, pages.open_page("play", learner, game="bela", mode="rehearsal"), "bela")
    assert "rule=must-trump" in end["panel"]


def test_deleted_moves_do_not_come_back_from_an_open_tab():
    learner, app = playing(bela_at("declare:none " * 4))
    pages.send(app, "JH")
    learner.delete()
    pages.send(pages.send(app, "hint"), "take:S")
    assert not saved(learner, "game.bela").deal.tricks
