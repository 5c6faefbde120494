import re
from html import unescape

from progress.learner import Learner
from support import panel
from support.pages import html, open_page


def words_in(markup):
    return unescape(re.sub(r"<[^>]*>", " ", markup)).split()


def test_a_first_visit_and_the_three_questions_take_at_most_200_words():
    learner = Learner()
    screens = [html(open_page("home", learner))]
    assert 'href="./?step=game"' in screens[0]
    app = open_page("home", learner, step="game")
    for answer in "game bela", "company croatian", "background no-cards":
        screens.append(panel.markup(app))
        panel.send(app, panel.tap(answer))
    assert "Hungarian cards" in screens[-1] and "lesson=opening" in panel.markup(app)
    assert sum(len(words_in(screen)) for screen in screens) <= 200


def test_a_returning_learner_gets_their_own_page():
    learner = Learner()
    learner.finish_step("opening", "lead")
    page = html(open_page("home", learner))
    assert all(heading in page for heading in ("A few minutes for today", "Days practised", "Ready for game night"))
    assert "Start learning" not in page
