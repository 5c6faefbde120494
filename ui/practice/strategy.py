"""Strategy puzzles on the card table: the real table round a decision, and an ending played out card by card."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import streamlit as st

from coach.solver.warmup import warm_up
from engine.actions import Take
from engine.belote.view import BeloteView
from engine.cards import Cards
from engine.names import chips
from engine.rules import Rules
from engine.tricks import Trick
from engine.wording import say
from puzzles.exercise import sentences
from puzzles.strategy.decisions import Decision
from puzzles.strategy.endings import Ending
from puzzles.trial import Trial
from ui.links import rule_href
from ui.play.scenes import deal_scene
from ui.play.tracker import tracker_html
from ui.practice.scenes import CHOICE, SHOW
from ui.table.component import show_table, take_move
from ui.table.scene import Button, Face, Message, Row, Scene, is_clockwise, seat_names, trick_faces, trick_seats
from ui.text import SIGNS, html
from words.voice import Deck

_AGAIN = "again"
_GLANCE, _READ = 600, 1400


def at_the_table(scene: Scene, decision: Decision) -> Scene:
    """An exercise's usual scene, with the players round it and all that the learner could have remembered."""
    view, deck = decision.view, scene.deck
    if decision.needs_solver:
        warm_up()
    table = deal_scene(view, deck)
    barred = {face.card for row in table.rows for face in row.faces if face.dim}
    rows = [replace(row, faces=tuple(replace(f, dim=f.card in barred) for f in row.faces)) for row in scene.rows]
    memory = f"<h2>What has been seen</h2>{tracker_html(view, deck)}" if view.trump else ""
    if isinstance(view, BeloteView) and view.tricks:
        memory += f"<h2>Earlier tricks</h2>{_tricks_html(view.rules, view.tricks, deck)}"
    shown = tuple(rows) if view.trump else (replace(rows[-1], label=""),)
    felt = replace(scene, seats=table.seats, above=table.above, turn_up=table.turn_up, stock=table.stock, rows=shown)
    signs = {f"{CHOICE}{Take(suit)}": f"{sign} " for suit, sign in SIGNS.items()}
    buttons = tuple(replace(button, label=signs.get(button.action, "") + button.label) for button in scene.buttons)
    return replace(felt, buttons=buttons, panel=memory)


def run_ending(
    key: str,
    trial: Trial,
    intro: str,
    status: str,
    after: tuple[Button, ...],
    deck: Deck,
    on_try: Callable[[Trial], None] | None,
) -> str | None:
    """As `run_exercise`. A try is a whole ending, so a wrong card is answered on the table and not in words."""
    ending = trial.exercise
    assert isinstance(ending, Ending)
    slot, before = f"{key}.ending", trial
    kept, plays = st.session_state.get(slot, (None, ()))
    plays, refusal = plays if kept == trial else (), None
    earlier = plays
    if move := take_move(key, _position(trial, plays, status)):
        if trial.over and any(button.action == move.action for button in after):
            st.session_state.pop(f"{key}.trial", None)
            return move.action
        card = next((card for card in ending.left(plays)[0] if str(card) == move.action), None)
        if trial.over:
            pass
        elif move.action == _AGAIN:
            plays = earlier = ()
        elif move.action == SHOW and trial.answers:
            trial, earlier = replace(trial, shown=True), ()
        elif card and not (refusal := ending.position(plays).judge(card)):
            plays = ending.answered(plays, card)
            if ending.is_over(plays):
                trial = trial.answered(ending.answer_in(plays))
    if trial != before:
        st.session_state[f"{key}.trial"] = trial
        if on_try:
            on_try(trial)
    if trial.over:
        plays = ending.solution if trial.shown else ending.played(trial.answers[-1])
    st.session_state[slot] = trial, plays

    scene = _ending_scene(trial, plays, deck, after)
    if refusal:
        scene = replace(scene, message=Message(say(refusal), "bad", rule_href(ending.rules.game, refusal.rule)))
    steps = range(len(earlier) + 1, len(plays) + 1) if move else ()
    prompt = "\n\n".join([intro, ending.prompt])
    scenes = [*(_table(ending, plays[:count], deck, finished=True) for count in steps), scene]
    *lead_in, scene = (replace(one, prompt=prompt, status=status) for one in scenes)
    show_table(key, _position(trial, plays, status), scene, lead_in)
    return None


def _position(trial: Trial, plays: Cards, status: str) -> str:
    return f"{trial.exercise}|{status}|{len(trial.answers)}|{trial.shown}|{plays}"


def _ending_scene(trial: Trial, plays: Cards, deck: Deck, after: tuple[Button, ...]) -> Scene:
    ending = trial.exercise
    assert isinstance(ending, Ending)
    show = (Button("Show the answer", SHOW),) * bool(trial.answers)
    if not ending.is_over(plays):
        so_far = Message(f"You have {ending.taken(plays)} so far. **Your turn.**" if plays else "**Your lead.**")
        return replace(_table(ending, plays, deck), message=so_far, tools=show)
    if trial.over:
        opening = "" if trial.shown else "**Correct.**" if trial.clean else "**That is it.**"
        message = Message(sentences(opening, ending.explanation.text), "plain" if trial.shown else "good")
    else:
        message = Message(f"**Not quite.** {ending.consequence(trial.answers[-1])}", "bad")
    buttons = after if trial.over else (Button("Try again", _AGAIN, primary=True), *show)
    played = f"<h2>How it went</h2>{_tricks_html(ending.rules, ending.table(plays).tricks, deck)}"
    # The hands as they began, so that the words can be followed on the cards.
    start = _table(ending, (), deck)
    rows = (Row(tuple(Face(face.card) for face in start.rows[0].faces)),)
    return replace(start, rows=rows, message=message, buttons=buttons, panel=played)


def _table(ending: Ending, plays: Cards, deck: Deck, finished: bool = False) -> Scene:
    """With `finished`, a trick that has just ended still lies there."""
    rules, table, hands = ending.rules, ending.table(plays), ending.left(plays)
    ended = finished and not table.trick.cards
    trick = table.tricks[-1] if ended else table.trick
    seats = trick_seats(
        rules, trick_faces(rules, trick), trick.seats[0] if trick.seats else 0, None if ended else table.turn
    )
    legal = hands[0] if finished else ending.position(plays).legal
    scene = Scene(
        deck,
        trump=ending.trump,
        led=trick.cards[0].suit if trick.cards else None,
        seats=seats,
        clockwise=is_clockwise(rules),
        rows=(Row(tuple(Face(card, str(card), card not in legal) for card in hands[0])),),
        hold=_READ if ended else _GLANCE,
    )
    if rules.players == 2:
        return replace(scene, above=(Row(tuple(map(Face, hands[1]))),))
    open_hands = (replace(seat, note=chips(hand)) for seat, hand in zip(seats[1:], hands[1:], strict=True))
    return replace(scene, seats=(seats[0], *open_hands))


def _tricks_html(rules: Rules, tricks: Iterable[Trick], deck: Deck) -> str:
    names = seat_names(rules)
    winners = ("you", *names[1:])
    lines = (f"{chips(trick.cards)} {names[trick.seats[0]]} led, {winners[trick.winner]} won." for trick in tricks)
    return f'<ol class="past-tricks">{"".join(f"<li>{html(line, deck)}</li>" for line in lines)}</ol>'
