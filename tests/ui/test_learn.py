"""The course map and the lesson runner, driven as the browser drives them."""

import json

import pytest

from engine.actions import Play
from engine.rules import Game, parse_rules, rules_for
from lessons.catalogue import course, lesson
from lessons.script import alike
from lessons.standing import steps_left
from lessons.tasks import ActTask, PlayTask, QuestionTask, tasks_of
from progress.learner import Learner
from puzzles.exercise import Count, Pick
from support.pages import actions, html, open_page, scene, send
from ui.learn.boards import ActBoard, PlayBoard
from ui.table.wire import encode
from words.voice import Deck


def taps(task):
    """The right answer to a step on a board, as the actions that the table sends."""
    if isinstance(task, PlayTask):
        table = task.start
        while not table.over:
            yield str(card := task.good_cards(table)[0])
            table = table.play(card)
        return
    view = task.start.view(0)
    action = next(one for one in view.actions() if alike(one, task.step.answer[0]))
    if isinstance(action, Play) and Play(action.card, call=True) in view.actions():
        yield str(action.card)
        yield str(action) if action.call else f"quiet:{action}"
    else:
        yield str(action)


def answer(app, task):
    if isinstance(task, PlayTask | ActTask):
        for action in taps(task):
            send(app, action)
    elif isinstance(task, QuestionTask):
        ask, key = task.exercise.ask, task.exercise.key
        if isinstance(ask, Count) or (isinstance(ask, Pick) and ask.many and key.cards):
            send(app, "check", map(str, key.cards), key.numbers)
        else:
            send(app, str(key) if isinstance(ask, Pick) else f"choose:{key}")


def take(name, game, learner):
    app = open_page("learn", learner, game=game, lesson=name)
    for task in tasks_of(lesson(name), rules_for(game)):
        answer(app, task)
        assert "next" in actions(app), task.step.id
        send(app, "next")
    return app


def words(app):
    return json.dumps(scene(app), ensure_ascii=False)


@pytest.mark.parametrize("game", Game)
def test_every_board_offers_its_answer_and_can_be_drawn(game):
    for name in course(game).everything:
        for task in tasks_of(lesson(name), rules_for(game, "club")):
            if isinstance(task, PlayTask | ActTask):
                board = (PlayBoard if isinstance(task, PlayTask) else ActBoard)(task, Deck.HUNGARIAN)
                for action in taps(task):
                    assert f'"action": "{action}"' in json.dumps(encode(board.scene())), (name, task.step.id)
                    board.handle(action)
                assert board.solved and encode(board.scene())["message"], (name, task.step.id)


def test_a_finished_lesson_shows_on_the_map_and_leads_to_the_next():
    learner = Learner()
    assert "0 of 15 lessons done" in html(open_page("learn", learner, game="bela"))
    assert "lesson=cards" in words(take("opening", "bela", learner))
    page = html(open_page("learn", learner, game="bela"))
    assert "1 of 15 lessons done" in page and page.count('class="done"') == 1


def test_a_lesson_opens_at_its_first_unfinished_step():
    learner = Learner()
    send(open_page("learn", learner, game="belote", lesson="cards"), "TS")
    assert "The pack has 32 cards" in words(open_page("learn", learner, game="belote", lesson="cards"))


def test_a_wrong_card_is_played_out_and_may_be_tried_again():
    learner = Learner()
    app = send(open_page("learn", learner, game="belote", lesson="cards"), "QS")
    assert "the trick is theirs" in words(app) and "Hint" not in words(app)
    assert actions(app) == ["retry", "hint"]
    for stray in ("next", "TS", "meld:", "take:H"):
        send(app, stray)
    assert not learner.steps_done()
    assert "Hint" in words(send(app, "hint"))
    assert actions(send(app, "TS")) == ["next"]


def test_the_forced_dealer_hears_why_passing_is_refused():
    app = open_page("learn", Learner(), game="bela", lesson="bela-deal", step="forced")
    assert "the dealer must name a trump" in words(send(app, "pass"))


def test_the_club_lesson_switches_the_rules_only_when_asked():
    learner = Learner()
    app = take("belote-club", "belote", learner)
    assert "rules.belote" not in learner.settings()
    assert "accept" not in actions(send(app, "accept"))
    assert parse_rules(learner.settings()["rules.belote"]) == rules_for("belote", "club")


def test_the_hungarian_lesson_offers_its_deck_and_its_drill():
    learner = Learner()
    app = send(take("hungarian-cards", "bela", learner), "accept")
    assert learner.settings()["deck.bela"] == "hungarian"
    assert "practice?game=bela&kind=cards" in words(app)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"game": "poker"}, "Unknown game"),
        ({"game": "bela", "lesson": "<b>nothing"}, "has no lesson “&lt;b&gt;nothing”"),
        ({"game": "bela", "lesson": "bezique-cards"}, "has no lesson"),
        ({"game": "bela", "lesson": "cards", "step": "nowhere"}, "no such step"),
    ],
)
def test_an_unknown_value_gets_a_message_and_a_way_on(query, message):
    page = html(open_page("learn", Learner(), **query))
    assert message in page and "./learn?game=bela" in page


def test_switching_to_club_rules_reopens_no_finished_lesson():
    learner, club = Learner(), rules_for("bela", "club")
    for task in tasks_of(lesson("pair"), rules_for("bela")):
        learner.finish_step("pair", task.step.id)
    assert steps_left(lesson("pair"), club, learner.steps_done())
    send(open_page("learn", learner, game="bela", lesson="bela-club", step="end"), "accept")
    assert not steps_left(lesson("pair"), club, learner.steps_done())
    assert "cards" not in learner.steps_done()


def test_a_card_tapped_while_bidding_is_no_mistake():
    app = open_page("learn", Learner(), game="bela", lesson="bela-deal", step="call")
    before = actions(app)
    assert "tap a button" in words(send(app, "JH")) and actions(app) == before


@pytest.mark.parametrize(("rules", "clockwise"), [("bela", False), ("belote club", False), ("belote basic", True)])
def test_the_opening_turns_the_way_of_the_learners_game(rules, clockwise):
    first = tasks_of(lesson("opening"), parse_rules(rules))[0]
    assert PlayBoard(first, Deck.STANDARD).scene().clockwise is clockwise
