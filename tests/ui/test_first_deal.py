"""How soon a newcomer plays a whole unscripted deal, by the main button and with no miss.

A screen is a page, a question of the welcome, a lesson's step with its verdict, or a closing page. The count runs from
the home page up to and including the deal's first turn, as it is dealt by several seeds.

Its words are all that those screens put up to be read: headings, sentences, labels, links and buttons, with each card
in a sentence as one word. Left out is what stands on every screen: the site's menu, the name of the rules, and the
names of the seats and of the trump suit on the felt.
"""

import re
from html import unescape

import pytest

from activities.activity import Tap
from activities.address import Address
from activities.lesson.deal_step import PlayingDeal
from activities.lesson.taking import open_lesson
from progress.learner import Learner
from support import panel
from support.activities import new_visitor
from support.lesson_answers import solved
from support.pages import html, open_page
from support.saved import import_file
from words.render import card_text

MOST_SCREENS, MOST_WORDS = 15, 600


def welcome(learner, game, company):
    """The text of the home page and of each question, and the address to which the last answer leads."""
    screens, app = [html(open_page("home", learner))], open_page("home", learner, step="game")
    for answer in f"game {game}", f"company {company}", "background no-cards":
        screens.append(panel.markup(app))
        panel.send(app, panel.tap(answer))
    onward = unescape(re.search(r'"(\./learn[^"]*)"', panel.markup(app))[1])
    return [unescape(re.sub(r"<[^>]*>", " ", screen)) for screen in screens], Address.read(onward)


def text_of(*scenes, title=None):
    messages = [title]
    for scene in scenes:
        messages += [scene.prompt, scene.status, scene.tally, scene.feedback and scene.feedback.text]
        messages += [one.label for one in (*scene.above, *scene.rows, *scene.buttons, *scene.tools)]
        messages += [note.text for note in scene.blocks]
        assert not scene.moment
    return " ".join(map(card_text, dict.fromkeys(filter(None, messages))))


def way_to_the_deal(address, visitor):
    """The text of each screen, and the lesson at the deal's first turn."""
    lesson, screens = open_lesson(address, visitor), []
    title = lesson.lesson.title
    while not isinstance(lesson.step, PlayingDeal):
        if lesson.step:
            done = solved(lesson)
            screens.append(text_of(lesson.scene(), done.scene(), title=title))
            lesson, title = done.tapped(Tap("next")), None
        else:
            screens.append(text_of(lesson.scene()))
            lesson = open_lesson(Address.read(lesson.scene().buttons[0].href), visitor)
            title = lesson.lesson.title
    return [*screens, text_of(lesson.scene())], lesson


@pytest.mark.parametrize(("game", "company"), [("bela", "croatian"), ("belote", "french"), ("bezique", "anyone")])
def test_a_newcomer_plays_a_whole_deal_within_15_screens_and_600_words(game, company):
    welcomed = Learner()
    first_screens, first_lesson = welcome(welcomed, game, company)
    layouts = set()
    for seed in range(5):
        visitor = new_visitor(seed)
        import_file(visitor.learner, welcomed.export())
        screens, lesson = way_to_the_deal(first_lesson, visitor)
        screens = first_screens + screens
        words = sum(len(screen.split()) for screen in screens)
        assert len(screens) <= MOST_SCREENS and words <= MOST_WORDS
        layouts.add(lesson.step.saved.deal.layout)
    deal = solved(lesson).step.saved.deal
    assert len(layouts) == 5 and len(deal.plays) == len(deal.rules.pack)
