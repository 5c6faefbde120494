from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from engine.pad.book import read_book
from engine.rules import Game, rules_for
from progress.learner import Learner
from support.pages import html, open_page, run
from support.panel import address, markup, send, tap, text
from ui.real_table.changes import Change, save


def deal(points, takers="0", **more):
    return tap("write played", **{"match": "first", "form": "played", "side": takers, "share0": points, **more})


def saved(learner, game=Game.BELA):
    return read_book(learner.load(f"pad.{game}").text, game)


@pytest.fixture
def learner():
    return Learner()


@pytest.fixture
def pad(learner):
    return open_page("table", learner, game="bela")


def test_a_deal_is_scored_shown_and_saved(pad, learner):
    send(pad, deal("70", declared1="50", pair0="1"))
    assert "The takers are behind, 90 to 142" in text(pad)
    assert "We 0 They 232 Deal 2 · Dealer: Player on your right" in text(open_page("table", learner, game="bela"))


def test_a_refusal_names_its_cause_and_saves_nothing(pad, learner):
    for wrong, cause in [
        (deal("170"), "170 trick points"),
        (deal("", share1="170"), "170 trick points"),
        (deal("<b>9"), "“<b>9” cannot be a count"),
        (deal("²"), "cannot be a count"),
        (deal("9" * 3000), "cannot be a count"),
        (deal(""), "Type one side's trick points"),
        (deal("90", takers=""), "side that chose trumps"),
        (deal("90", pair0="1", pair1="1"), "Both sides cannot have the pair"),
        (deal("162"), "Did the side with no points win a trick?"),
        (deal("162", sweep0="1", sweep1="1"), "Only one side"),
        (deal("90", line="gone"), "has been removed"),
        (tap("write mark 0 marriage", match="first"), "cannot be written"),
        (tap("reopen nothing"), "no longer on the pad"),
    ]:
        assert cause in text(send(pad, wrong))
    assert learner.load("pad.bela").text == ""


def test_a_sweep_and_a_worthless_trick_are_told_apart(pad, learner):
    send(pad, deal("162", sweep0="1"), deal("162", worthless="1"))
    assert [row.points for row in saved(learner).pad.rows] == [(252, 0), (162, 0)]


def test_two_tabs_neither_lose_nor_double_a_line(pad, learner):
    other, first = open_page("table", learner, game="bela"), deal("100")
    send(pad, first)
    send(pad, first, deal("110"))
    send(other, deal("120"))
    send(open_page("table", learner, game="bela"), first)
    assert [row.points[0] for row in saved(learner).pad.rows] == [100, 110, 120]


def test_a_change_is_made_again_when_another_tab_saves_first(pad, learner):
    def rename(book):
        if not book.pad.lines:
            send(pad, deal("100"))
        return Change(replace(book, pad=book.pad.named(["Mi", "Vi"], [""] * 4, 0)), "")

    save(learner, rules_for("bela"), "abc", rename)
    assert (saved(learner).pad.sides, saved(learner).pad.standing.totals) == (("Mi", "Vi"), (100, 62))


def test_a_stale_tab_does_not_write_into_a_new_match(pad, learner):
    other = open_page("table", learner, game="bela")
    send(pad, deal("100"), tap("new"))
    assert "Another tab" in text(send(other, deal("110")))
    assert saved(learner).pad.lines == ()


def test_each_change_can_be_undone(pad, learner):
    first = deal("100")
    send(pad, first, deal("110"))
    before = saved(learner).pad
    for change in (deal("120"), deal("20", line=first["id"]), tap(f"remove {first['id']}"), tap("new")):
        send(pad, change)
        assert saved(learner).pad != before
        send(pad, tap("undo"), tap("undo"))
        assert saved(learner).pad == before


def test_a_match_keeps_its_rules_and_the_next_takes_the_new_ones(pad, learner):
    learner.set_setting("rules.bela", "bela target=501")
    pad = send(open_page("table", learner, game="bela"), deal("100"))
    learner.set_setting("rules.bela", "bela club")
    pad = open_page("table", learner, game="bela")
    assert "Target 501" in text(pad) and "that it began with" in text(pad) and "House rules" in html(pad)
    assert "Target 1001" in text(send(pad, tap("new"))) and "Club rules" in html(pad)


def test_the_rarer_lines_are_offered_only_under_their_rules(pad, learner):
    rare = ("write passed", "write out", "write belot")
    assert not any(action in markup(pad) for action in rare)
    learner.set_setting("rules.bela", "bela club forced_call=false match_end=at_once target=100")
    pad = open_page("table", learner, game="bela")
    assert all(action in markup(pad) for action in rare)
    send(pad, tap("write passed", match="first"), tap("write out", match="first", side="1", counted="104"))
    assert "They win the match" in text(pad)
    assert "We win the match" in text(send(pad, tap("undo"), tap("write belot", match="first", side="0")))


def test_bezique_takes_one_tap_a_meld_and_a_count(learner):
    pad = open_page("table", learner, game="bezique")
    marks = [tap(f"write mark {mark}", match="first") for mark in ("0 royal marriage", "1 brisque", "1 seven")]
    send(pad, *marks, tap("write counted", match="first", share1="7", side="0"))
    assert "You 140 Opponent 80 Deal 2 · Dealer: Opponent" in text(pad)


def test_beziques_last_trick_unfolds_the_closing_count(learner):
    pad, unfolded = open_page("table", learner, game="bezique"), 'class="fold" open'
    assert unfolded not in markup(pad)
    assert unfolded in markup(send(pad, tap("write mark 0 last trick", match="first")))


def test_names_stay_text(pad, learner):
    learner.set_setting("deck.bela", "hungarian")
    name = '"><i>**[KH]** queen {x}'
    pad = send(open_page("table", learner, game="bela"), tap("names", side0=name, player1=name), deal("100"))
    assert name not in markup(pad) and "<i>**" not in markup(pad)
    assert f"{name} 100 They 62 Deal 2 · Dealer: {name}" in text(pad)


def test_an_unreadable_pad_is_kept_until_it_is_replaced(learner):
    learner.save("pad.bela", '{"version": 9}', 0)
    app = open_page("table", learner, game="bela")
    assert "newer version" in html(app) and learner.load("pad.bela").text == '{"version": 9}'
    app.button[0].click()
    assert "Deal 1" in text(run(app))


def settle(game, ask, cards, **query):
    return open_page("table", game=game, tool="settle", ask=ask, cards=cards, **query)


@pytest.mark.parametrize(
    ("game", "ask", "cards", "said"),
    [
        ("bela", "winner", "H/AH 9H KS 7H", ["nine of hearts wins", "worth 29 points", "Club rules say the same"]),
        ("bezique", "winner", "H/AS AS", ["The first ace of spades wins"]),
        ("bela", "legal", "H/AS 8S/7C/7H", ["was not legal", "even though your partner is winning"]),
        ("belote", "legal", "H/KH/7H/AH", ["hearts was legal", "Club rules say otherwise: seven of hearts was not"]),
        ("bezique", "legal", "H/AS/7C/7S", ["not legal, once the stock is gone", "you may play any card"]),
        ("bela", "declarations", "H/7S 8S 9S/7D 8D 9D//", ["first and third players score 20", "nearer the first"]),
        ("belote", "declarations", "D/7S 8S 9S/7D 8D 9D//", ["no declarations", "second and fourth players score 20"]),
        ("bezique", "meld", "H/KS QS/KS QS", ["It does not score", "already used"]),
        ("bezique", "meld", "H/KS' QS'/KS QS", ["It scores 20"]),
        ("bezique", "meld", "H/AS TS KS QS JS/KS QS", ["It scores 150", "Club rules say otherwise"]),
    ],
)
def test_an_argument_is_settled_with_its_rule(game, ask, cards, said):
    app = settle(game, ask, cards)
    assert [words for words in said if words not in text(app)] == []
    assert f"./rules?game={game}&amp;rule=" in markup(app)


def test_a_card_is_not_called_legal_before_the_hand_is_known():
    said = text(settle("bela", "legal", "H/AS/7D/"))
    assert "was legal" not in said and "fill “The card played” and “Rest of the hand”" in said


def test_picked_and_typed_cards_make_a_link_that_carries_its_rules(learner):
    learner.set_setting("rules.belote", "belote club")
    app = open_page("table", learner, game="belote", tool="settle", ask="legal")
    taps = [tap(do) for do in ("trump S", "card KS", "card 8D", "card 8D", "row 1", "card 7S")]
    send(app, *taps, tap("type", typed="as de pique, 10♦ 9♦"), tap("back 2 9D"))
    query = dict(parse_qsl(urlsplit(address(app)).query))
    assert query["cards"] == "S/KS/7S/AS TD"
    stranger = Learner()
    opened = text(open_page("table", stranger, **query))
    assert "was not legal" in opened and "their own rules" in opened
    assert "rules.belote" not in stranger.settings()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("D♠", "ambiguous"), ("AH", "only once"), ("7S 8S 9S TS", "most is 4"), ("<x>", "Unknown card")],
)
def test_bad_typed_cards_are_refused_and_the_rest_stay(typed, cause):
    app = send(settle("bela", "winner", "H/AH"), tap("type", typed=typed))
    assert cause in text(app) and "cards=H/AH&" in address(app)


@pytest.mark.parametrize(
    "query",
    [
        {"tool": "abacus"},
        {"ask": "meld"},
        {"cards": "H/AS/"},
        {"cards": "H/AS AS"},
        {"cards": "H/" + "AS " * 5000},
        {"rules": "belote"},
        {"rules": "bela tie=<b>"},
        {"rules": "bela " * 1000},
    ],
)
def test_a_bad_link_gets_a_message_and_a_way_on(query):
    page = html(open_page("table", **{"game": "bela", "tool": "settle", **query}))
    assert "does not open" in page and "./table?game=belote" in page and "<b>" not in page


def test_the_cheat_sheet_is_the_third_tool():
    page = html(open_page("table", game="belote", tool="sheet"))
    assert page.count("<h1") == 1 and "One A4 page" in page
