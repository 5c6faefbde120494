"""The unscripted deals of the courses."""

import re
from dataclasses import replace

import pytest

from activities import settings, slots
from activities.activity import Tap
from activities.evidence import WHOLE_DEAL
from activities.lesson.course import lesson_address
from activities.lesson.taking import open_lesson
from coach.advice import Level, choose
from coach.signals import Signals
from engine.actions import Declare, Meld, Play, Seven
from engine.belote.pair import holds_pair
from engine.rules import PRESETS, Game, rules_for
from lessons.catalogue import course, lesson
from support.activities import new_visitor, offered, said, tap
from support.courses import opened, reloaded, visitor_with
from support.lesson_answers import solved, sound_taps, taps_to_finish
from support.searchers import NeverReady
from words.render import speech

DEALS = [(game, name) for game in Game for name in course(game).essential if lesson(name).has_deal]
ASKED = {
    "play-tricks": set(),
    "play-points": set(),
    "play-duties": set(),
    "play-trumps": {"bid"},
    "play-calls": {"bid", "declare", "pair"},
    "play-whole": {"bid", "declare", "pair", "count"},
    "bezique-play-tricks": set(),
    "bezique-play-brisques": set(),
    "bezique-play-marriages": {"marriage"},
    "bezique-play-melds": {"marriage", "meld", "seven"},
    "bezique-play-whole": {"marriage", "meld", "seven", "count"},
}


def deal_of(visitor, game, name):
    return opened(visitor, game, name, step="deal")


def every_turn(start):
    return [start, *(after for _, after in taps_to_finish(start))]


def decisions(activity):
    """What the buttons ask for."""
    for button in activity.scene().buttons:
        word = button.action.partition(":")[0]
        if re.fullmatch(r"meld:[KQ](.)'?-[KQ]\1'?", button.action):
            yield "marriage"
        elif word not in ("next", "again", "score", "draw") and not word.endswith("!"):
            yield {"pass": "bid", "take": "bid", "quiet": "pair", "check": "count"}.get(word, word)


def is_a_claim(action):
    return isinstance(action, Meld | Seven) or getattr(action, "call", False) or getattr(action, "groups", ())


def until_a_card_is_barred(activity):
    while not (view := activity.step.saved.view).trick.cards or {*view.hand} == {*view.position.legal}:
        activity = activity.tapped(*sound_taps(activity.step))
    return activity, str(min({*view.hand} - {*view.position.legal}))


def themes_missed(visitor):
    return [theme for (_, theme), known in visitor.learner.mastery().items() if known.recent == (False,)]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("game", "name"), DEALS)
@pytest.mark.slow
def test_a_deal_asks_only_what_has_been_taught_and_a_reload_loses_nothing(game, name, preset):
    visitor = visitor_with(f"{game} {preset}")
    start = deal_of(visitor, game, name)
    asked = {*decisions(start)}
    assert reloaded(start).scene() == start.scene()
    for _, activity in taps_to_finish(start):
        asked |= {*decisions(activity)}
        again = reloaded(activity)
        assert (again.position, again.scene()) == (activity.position, replace(activity.scene(), lead_in=()))
    deal = activity.step.saved.deal
    assert deal.rules == rules_for(game, preset) and len(deal.plays) == len(deal.rules.pack)
    assert asked <= ASKED[name] and bool(asked) == bool(ASKED[name])
    assert ("Your guide did the count" in speech(activity.scene().prompt)) == (not asked & {"count", "bid"})
    assert visitor.learner.mastery_of(game, WHOLE_DEAL).attempts == len(visitor.learner.finished_games(game)) == 1


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_the_guide_says_each_thing_that_it_does(game, monkeypatch):
    # A deal that was saved with declarations in it still goes on.
    monkeypatch.setattr("activities.lesson.coached_match._anyone_can_declare", lambda _: False)
    lines = {Declare: "guide declared", Play: "guide called", Meld: "by showing", Seven: "with the seven of trumps"}
    rules = "belote declarations=true" if game is Game.BELOTE else game
    unseen, layouts = {Meld, Seven} if game is Game.BEZIQUE else {Declare, Play}, set()
    for seed in range(100):
        turns = every_turn(deal_of(visitor_with(rules, seed), game, course(game).essential[1]))
        deal, told = turns[-1].step.saved.deal, " ".join(map(said, turns))
        done = {type(action) for seat, action in deal.moves if seat == 0 and is_a_claim(action)}
        assert {kind for kind, line in lines.items() if line in told} == done
        assert re.match("Your guide [^.]* trumps", said(turns[0])) or not deal.rules.has_bidding
        unseen, layouts = unseen - done, layouts | {deal.layout}
        if not unseen and seed:
            break
    assert not unseen and len(layouts) == seed + 1


@pytest.mark.parametrize("seed", range(4))
def test_the_guides_count_of_a_first_deal_adds_up(seed):
    end = every_turn(deal_of(visitor_with("bela", seed), "bela", "play-tricks"))[-1]
    told = re.search(r"scores (\d+), and theirs (\d+)\.(?:.*?(\d+) for you, and (\d+))?", speech(end.scene().prompt))
    ours, theirs, *extras = map(int, told.groups("0"))
    assert ours + theirs - sum(extras) in (162, 252)


@pytest.mark.parametrize("name", ["bezique-play-tricks", "bezique-play-marriages"])
def test_the_guides_count_of_a_bezique_deal_adds_up_with_its_sevens(name):
    end = every_turn(deal_of(new_visitor(), "bezique", name))[-1]
    told = re.search(r"score (\d+), and your opponent (\d+)\..*?(\d+) for you, and (\d+)", speech(end.scene().prompt))
    ours, theirs, *extras = map(int, told.groups())
    assert end.step.saved.deal.sevens and ours + theirs - sum(extras) == 170


def test_a_first_deal_of_bezique_says_why_the_last_tricks_are_stricter():
    turns = every_turn(deal_of(new_visitor(), "bezique", "bezique-play-tricks"))
    bound = [said(turn) for turn in turns[:-1] if any(face.dim for face in turn.scene().rows[-1].faces)]
    assert bound and all("With no cards left to draw" in words for words in bound)


@pytest.mark.parametrize("name", ["play-tricks", "play-trumps"])
def test_nobody_declares_before_declarations_are_taught(name):
    for seed in range(4):
        deal = every_turn(deal_of(visitor_with("bela", seed), "bela", name))[-1].step.saved.deal
        assert deal.tricks and not any(deal.view(0).announced)


@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
def test_the_deal_for_claiming_holds_something_to_claim(game):
    for seed in range(4):
        turns = every_turn(deal_of(new_visitor(seed), game, "play-calls"))
        deal, asked = turns[-1].step.saved.deal, {one for turn in turns for one in decisions(turn)}
        assert holds_pair(deal.trump, deal.played_by(0)) and deal.pair_seat == 0
        assert asked == {"bid", "pair"} | ({"declare"} if game is Game.BELA else set())


def test_a_hint_answers_the_pairs_question_and_leaves_it_standing():
    activity = deal_of(new_visitor(), "belote", "play-calls")
    while not (card := activity.step.reply.pair_card):
        activity = activity.tapped(*sound_taps(activity.step))
    hinted = tap(activity, "hint")
    assert f"quiet:{card}" in offered(hinted.scene()) and said(hinted) != said(activity)


def test_a_pair_that_is_not_called_is_a_slip():
    activity = deal_of(new_visitor(), "belote", "play-calls")
    while not activity.step.reply.pair_card:
        activity = activity.tapped(*sound_taps(activity.step))
    end = solved(tap(activity, f"quiet:{activity.step.reply.pair_card}"))
    assert "worth 20, so they scored nothing" in said(end) and "pair" in themes_missed(end.visitor)
    assert "You slipped" in speech(tap(end, "next").scene().prompt)


@pytest.mark.parametrize(
    ("name", "words"),
    [("play-tricks", None), ("play-points", "Points in tricks"), ("play-trumps", "This deal"), ("play-whole", None)],
)
def test_the_tally_uses_only_what_has_been_taught_and_never_gives_away_the_count(name, words):
    scene = every_turn(deal_of(new_visitor(), "bela", name))[5].scene()
    for tally in (one.tally for one in (scene, *scene.lead_in)):
        assert speech(tally).startswith(words) if words else tally is None


def test_a_dimmed_card_says_why_and_is_no_slip():
    activity, card = until_a_card_is_barred(deal_of(new_visitor(), "bela", "play-tricks"))
    assert next(face.dim for face in activity.scene().rows[-1].faces if face.action == card)
    assert tap(activity, card).scene().feedback.tone == "bad" and not activity.visitor.learner.mastery()


def test_once_the_duties_are_taught_nothing_is_dimmed_and_an_illegal_card_is_a_slip():
    visitor = new_visitor()
    activity, card = until_a_card_is_barred(deal_of(visitor, "bela", "play-duties"))
    scene = activity.scene()
    assert not any(face.dim for one in (scene, *scene.lead_in) for face in one.rows[-1].faces)
    refused = tap(activity, card)
    assert refused.step.saved.deal == activity.step.saved.deal and len(themes_missed(visitor)) == 1
    end = solved(reloaded(refused))
    assert "You slipped" in speech(tap(end, "next").scene().prompt)
    assert "no slip" in speech(tap(solved(tap(end, "again")), "next").scene().prompt)


def test_a_wrong_count_is_noted_and_the_score_waits_for_the_count():
    visitor = new_visitor()
    counting = next(turn for turn in every_turn(deal_of(new_visitor(), "bela", "play-whole")) if turn.step.counting)
    visitor.save(counting.step.saved.slot, counting.visitor.load(counting.step.saved.slot).text, 0)
    counting = deal_of(visitor, "bela", "play-whole")
    assert "next" not in offered(counting.scene()) and not counting.scene().blocks
    missed = reloaded(counting.tapped(Tap("check", numbers=(1,))))
    assert themes_missed(visitor) == ["card-points"] and "play-whole.bela" not in visitor.learner.steps_done()
    assert "show" in offered(missed.scene())
    assert "You slipped" in speech(tap(tap(tap(missed, "show"), "score"), "next").scene().prompt)


def test_a_deal_that_everyone_passes_is_dealt_again_and_finishes_nothing():
    for seed in range(40):
        activity = deal_of(new_visitor(seed), "belote", "play-trumps")
        while "pass" in offered(activity.scene()):
            activity = tap(activity, "pass")
        if activity.step.saved.deal.over:
            assert offered(activity.scene())[-1:] == ["again"] and not activity.visitor.learner.steps_done()
            assert "pass" in offered(tap(activity, "again").scene())
            return
    raise AssertionError("No deal was passed.")


def test_a_finished_deal_stays_on_a_reload_and_gives_way_when_it_is_chosen_again():
    visitor = new_visitor()
    end = solved(deal_of(visitor, "bela", "play-points"))
    assert reloaded(end).step.is_over
    again = open_lesson(lesson_address(end.lesson, end.rules, visitor.learner.steps_done()), visitor)
    assert not again.step.is_over and again.step.saved.deal.layout != end.step.saved.deal.layout


def test_new_rules_and_an_unreadable_record_each_bring_a_new_deal():
    visitor, slot = new_visitor(), slots.lesson_deal(Game.BELA, "play-points")
    deal_of(visitor, "bela", "play-points")
    visitor.set(settings.rules_of(Game.BELA), rules_for("bela", "club"))
    assert deal_of(visitor, "bela", "play-points").step.saved.deal.rules == rules_for("bela", "club")
    visitor.save(slot, "nonsense", visitor.load(slot).revision)
    assert solved(deal_of(visitor, "bela", "play-points")).step.is_over


@pytest.mark.parametrize("rules", ["bezique target=1", "bela match_end=at_once target=1", "belote deals=1"])
def test_a_short_match_does_not_cut_the_deal_short(rules):
    game = rules.split()[0]
    deal = solved(deal_of(visitor_with(rules), game, course(game).essential[1])).step.saved.deal
    assert len(deal.plays) == len(deal.rules.pack) and deal.winner is None


def test_a_hint_marks_a_card_that_may_be_played():
    hinted = tap(deal_of(new_visitor(), "bela", "play-points"), "hint")
    (card,) = [face.action for face in hinted.scene().rows[-1].faces if face.mark]
    assert said(hinted) and len(tap(hinted, card).step.saved.view.played_by(0)) == 1


def test_a_hint_follows_the_signals_that_the_bots_obey():
    visitor = new_visitor(seed=43, searcher=NeverReady())
    visitor.set(settings.SIGNALS, Signals.DIRECT)
    turn = deal_of(visitor, "belote", "play-points")
    for _ in range(5):
        turn = turn.tapped(*sound_taps(turn.step))
    view = turn.step.saved.view
    signalling = choose(view, Level.STEADY, 0, signals=Signals.DIRECT)
    assert signalling != choose(view, Level.STEADY, 0), "This deal no longer turns on a signal."
    assert [face.card for face in tap(turn, "hint").scene().rows[-1].faces if face.mark] == [signalling.card]


def test_a_hint_waits_for_the_search_and_says_so_if_it_goes_unchecked():
    searcher = NeverReady()
    playing = deal_of(new_visitor(searcher=searcher), "bela", "play-points")
    before = searcher.warm_ups
    assert "by rule of thumb alone" in said(tap(playing, "hint"))
    assert searcher.warm_ups > before


def test_the_order_of_the_cards_is_a_tap_away():
    playing = deal_of(new_visitor(), "bela", "play-tricks")
    looking = reloaded(tap(playing, "order"))
    assert [len(row.faces) for row in looking.scene().above] == [8, 8]
    assert tap(looking, "back").scene() == playing.scene()


def test_a_second_tab_catches_up_and_plays_nothing_twice():
    first = deal_of(new_visitor(), "bela", "play-points")
    second, (card,) = reloaded(first), sound_taps(first.step)
    ahead = first.tapped(card)
    behind = second.tapped(card)
    assert behind.step.saved.deal == ahead.step.saved.deal and "another tab" in said(behind)


def test_slow_bots_move_one_at_a_time():
    visitor = new_visitor()
    visitor.set(settings.LEVEL, Level.EXPERT)
    activity = deal_of(visitor, "bela", "play-points")
    activity = tap(activity, "wait")
    waiting = activity.tapped(*sound_taps(activity.step))
    assert waiting.scene().then == "wait" and len(waiting.step.saved.deal.plays) == 1
    assert len(reloaded(waiting).tapped(Tap("wait")).step.saved.deal.plays) > 1
