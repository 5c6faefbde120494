"""/practice: straight to a puzzle, with the other ways to practise beneath it."""

import streamlit as st

from engine.cards import MalformedError
from engine.rules import game_named
from puzzles.puzzle import decode_puzzle
from ui import page, prefs
from ui.links import href
from ui.practice import drill, menu, teacher
from ui.practice.rounds import Round
from ui.practice.topics import Mode, Topic, linked, topic_of
from ui.text import spoken
from ui.visitor import learner


def show() -> None:
    query = st.query_params.to_dict()
    try:
        topic = _topic(query)
    except MalformedError as error:
        page.bad_link("practice", str(error))
        return
    if not topic:
        return
    game = topic.rules.game
    if topic.mode is Mode.NEED:
        page.header("practice", topic.title, topic.rules, compact=True)
    else:
        title = f"{game.title()}: {spoken(topic.title, prefs.deck(game))}"
        page.subheader(title, href("practice", game=game), topic.rules)
    # A link that invites the learner to start must not land on the summary of the round before.
    if "start" in query and not (finished := Round(learner(), topic)).puzzle:
        finished.restart()
    drill.show(topic)
    levels = menu.levels_html(query, topic.rules, topic.level) if topic.mode is Mode.CHOSEN else ""
    st.html(levels + menu.menu_html(prefs.rules(game), prefs.deck(game)))


def _topic(query: dict[str, str]) -> Topic | None:
    """None if the page has been drawn already."""
    if "puzzle" in query:
        # Not `chosen_game`, which would remember the game: a link changes no setting.
        puzzle = decode_puzzle(query["puzzle"])
        game = puzzle.exercise.rules.game
        if game_named(query.get("game", game).lower()) is not game:
            raise MalformedError(f"The link has been changed: its puzzle is for {game.label}.")
        return linked(puzzle)
    if not (chosen := page.chosen_game("practice")):
        return None
    if query.get("mode") == "worksheet":
        teacher.show(prefs.rules(chosen))
        return None
    return topic_of(query, prefs.rules(chosen), prefs.deck(chosen))
