import streamlit as st

from engine.cards import quoted
from lessons.catalogue import course, lesson
from ui import prefs
from ui.learn import course_map, runner
from ui.page import bad_link, chosen_game

if game := chosen_game("learn"):
    wanted = st.query_params.get("lesson")
    if not wanted:
        course_map.show(prefs.rules(game))
    elif wanted in course(game).everything:
        runner.show(lesson(wanted), prefs.rules(game))
    else:
        bad_link("learn", f"The {game.label} course has no lesson {quoted(wanted)}.")
