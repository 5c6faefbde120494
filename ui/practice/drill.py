"""A round on the card table, and its summary."""

import streamlit as st

from engine.rules import Game, Rules, nearest_preset, options_of
from lessons.reference.options import options
from puzzles.catalogue import THEMES
from puzzles.exercise import sentences
from puzzles.exercises.recognition import FindNamed
from puzzles.puzzle import Puzzle
from puzzles.text import under_other_preset
from puzzles.theme import LEVELS, PuzzleKind
from ui import prefs, visitor
from ui.links import anchor, href, share
from ui.practice.rounds import Round, best_streak, readable
from ui.practice.runner import NEXT, run_exercise
from ui.practice.topics import Mode, Topic, puzzle_href
from ui.table.component import show_table, take_move
from ui.table.scene import Button, Message, Scene
from ui.text import html, spoken
from words.voice import Deck

TABLE = "practice"
_AGAIN = "again"
_CARDS_LESSON = Button("Read the lesson", href=href("learn", game=Game.BELA, lesson="hungarian-cards", step="suits"))


@st.fragment
def show(topic: Topic) -> None:
    round_, deck = Round(visitor.learner(), topic), prefs.deck(topic.rules.game)
    while action := _puzzle(round_) if round_.puzzle else _summary(round_, deck):
        round_.restart() if action == _AGAIN else round_.advance()
    if round_.puzzle and round_.trial:
        st.html(_footer(round_.puzzle, round_.trial.over, deck))
    if notice := visitor.notice():
        st.warning(notice)


def _puzzle(round_: Round) -> str | None:
    assert round_.puzzle
    exercise, topic = round_.puzzle.exercise, round_.topic
    onward = _onward(topic, round_.puzzle) if topic.single else (NEXT,)
    return run_exercise(
        TABLE,
        exercise,
        intro=_own_rules(exercise.rules),
        outro=under_other_preset(exercise),
        status=_status(round_),
        after=onward + (_CARDS_LESSON,) * isinstance(exercise, FindNamed),
        on_try=round_.record,
        resume=round_.trial,
    )


def _status(round_: Round) -> str:
    if round_.topic.single:
        return ""
    length, number = round_.length, round_.saved.count + 1
    return f"{number} of {length}" if length else f"Streak: {number - 1}"


def _onward(topic: Topic, puzzle: Puzzle) -> tuple[Button, ...]:
    game, theme = topic.rules.game, THEMES.get(puzzle.theme)
    similar = theme.id if theme and theme.applies(prefs.rules(game)) else None
    more = Button("More like this", primary=True, href=href("practice", game=game, theme=similar, start=1))
    return more, Button("Start it again", _AGAIN)


def _own_rules(rules: Rules) -> str:
    """For a link or an old mistake whose rules are not the learner's. Exercises speak of declarations themselves."""
    differing = dict(options_of(rules).items() - options_of(prefs.rules(rules.game)).items())
    if not differing.keys() - {"declarations"}:
        return ""
    preset, changes = nearest_preset(rules)
    house = [options()[name].answer(value).says for name, value in changes.items() if name != "declarations"]
    return sentences(f"This puzzle is under **{preset} rules**" + (", with changes." if house else "."), *house)


def _footer(puzzle: Puzzle, over: bool, deck: Deck) -> str:
    """The theme would hint at the answer, so it is named only afterwards."""
    theme = THEMES.get(puzzle.theme)
    words = [html(theme.title, deck)] if theme and over else []
    about = " · ".join([*words, LEVELS[puzzle.level]])
    return f'<div class="puzzle-foot"><span>{about}</span>{share(puzzle_href(puzzle), "Copy puzzle link")}</div>'


def _summary(round_: Round, deck: Deck) -> str | None:
    position = f"{round_.saved.id} over"
    if (move := take_move(TABLE, position)) and move.action == _AGAIN:
        return _AGAIN
    topic, results, game = round_.topic, round_.saved.results, round_.topic.rules.game
    right = sum(result.right for result in results)
    again = Button("Start a new streak" if topic.mode is Mode.STREAK else "Another round", _AGAIN, primary=True)
    buttons = [again, Button("See my progress", href=href("progress", game=game))]
    if topic.mode is Mode.MISTAKES and not round_.learner.mistakes(game, limit=1):
        buttons[0] = Button("Practise what I need", primary=True, href=href("practice", game=game, start=1))
    elif right < len(results) and topic.mode is not Mode.MISTAKES:
        buttons.insert(1, Button("Retry my mistakes", href=href("practice", game=game, mode=Mode.MISTAKES, start=1)))
    buttons += [_CARDS_LESSON] * any(
        theme.kind is PuzzleKind.CARDS for theme in topic.themes if topic.mode is Mode.CHOSEN
    )
    message = Message(_outcome(round_), "good" if right * 2 >= len(results) else "plain")
    show_table(TABLE, position, Scene(deck, message=message, buttons=tuple(buttons), panel=_results(round_, deck)))
    return None


def _outcome(round_: Round) -> str:
    results = round_.saved.results
    right = sum(result.right for result in results)
    if not results:
        return "**No mistakes to retry.** Any puzzle that you get wrong waits here until you get it right."
    if round_.topic.mode is Mode.STREAK:
        best = best_streak(round_.learner, round_.topic.rules.game)
        record = f"Your best is {best}." if best > round_.streak else "That is your best so far." * bool(best)
        return sentences(f"**Your streak ends at {round_.streak}.**", record)
    if right == len(results):
        return f"**Round over: {right} of {right} right first time.** Well played."
    return f"**Round over: {right} of {len(results)} right first time.** What you missed will come back with new cards."


def _results(round_: Round, deck: Deck) -> str:
    items = []
    for result in round_.saved.results:
        for puzzle in readable([result.puzzle]):
            title = spoken(THEMES[puzzle.theme].title, deck) if puzzle.theme in THEMES else "A puzzle"
            outcome = "Correct" if result.right else "Missed"
            items.append(f'<li class="{outcome.lower()}"><b>{outcome}</b>{anchor(puzzle_href(puzzle), title)}</li>')
    return f'<ol class="round-results">{"".join(items)}</ol>' * bool(items)
