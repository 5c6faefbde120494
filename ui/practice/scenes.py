"""How an exercise looks on the card table, before and after it is answered."""

from dataclasses import replace

from engine.cards import Card
from puzzles import exercise as ex
from puzzles.exercise import SIDES, Answer, Choose, Count, Pick, sentences
from puzzles.trial import Trial
from ui.links import rule_href
from ui.practice.decks import deck_of
from ui.practice.scoreboard import scoreboard_html
from ui.table.scene import Button, Face, Mark, Message, Number, Row, Scene, is_clockwise, trick_seats
from ui.text import sheet_html
from words.voice import Deck

CHECK, NONE, SHOW, CHOICE = "check", "none", "show", "choose:"


def trial_scene(trial: Trial, deck: Deck, intro: str = "", outro: str = "") -> Scene:
    rules, picture, ask = trial.exercise.rules, trial.exercise.picture, trial.exercise.ask
    trick = [_face(trial, card) for card in picture.trick]
    if picture.winning is not None:
        trick[picture.winning] = replace(trick[picture.winning], mark=Mark.WINNING)
    to_play = 0 if picture.hand and picture.winning is not None else None
    small = len(picture.rows) + bool(trick) + bool(picture.hand) > 2
    rows = [_row(trial, row, deck, small) for row in picture.rows]
    seats = trick_seats(rules, trick, picture.leader, to_play) if trick else ()
    if trick and len(rows) > 2:
        # The seats and three hands would not fit a phone's screen together.
        names = [seat.name for seat in seats[picture.leader :] + seats[: picture.leader]]
        faces = (replace(face, caption=name) for face, name in zip(trick, names, strict=False))
        rows, seats = [Row(tuple(faces), "The trick, in the order played", small=True), *rows], ()
    if picture.hand:
        rows.append(_row(trial, ex.Row("Your hand" * bool(rows), picture.hand), deck, small=False))
    board = picture.scoreboard
    facts = (fact for fact in picture.facts if not board or fact not in board.told)
    scene = Scene(
        deck,
        prompt="\n\n".join(filter(None, [intro, sentences(*facts), trial.exercise.prompt])),
        trump=picture.trump if rows or seats else None,
        led=picture.trick[0].suit if picture.trick else None,
        seats=seats,
        clockwise=is_clockwise(rules),
        rows=tuple(rows),
        panel=scoreboard_html(board, deck, announce=True) if board else "",
    )
    if trial.over:
        return _explained(scene, trial, outro)
    last = trial.answers[-1] if trial.answers else Answer()
    scene = replace(scene, message=_feedback(trial), tools=(Button("Show the answer", SHOW),) * bool(trial.answers))
    check = Button("Check", CHECK, primary=True)
    match ask:
        case Pick(_, many, none):
            return replace(scene, select=many, buttons=(check,) * many + (Button(none, NONE),) * bool(none))
        case Count(labels):
            return replace(scene, numbers=tuple(map(Number, labels, last.numbers or [None] * 2)), buttons=(check,))
        case Choose(options):
            tried = {answer.choice for answer in trial.answers}
            buttons = (Button(label, CHOICE + choice, disabled=choice in tried) for choice, label in options.items())
            return replace(scene, buttons=tuple(buttons))


def _row(trial: Trial, row: ex.Row, deck: Deck, small: bool) -> Row:
    # A French-suited card beside Hungarian ones is the question, so it cannot be tapped.
    faces = (Face(card) if row.hungarian is False else _face(trial, card) for card in row.cards)
    own = None if row.hungarian is None else deck_of(row, deck)
    return Row(tuple(replace(face, deck=own) for face in faces), row.label, small)


def _face(trial: Trial, card: Card) -> Face:
    ask = trial.exercise.ask
    if trial.over:
        explanation = trial.exercise.explanation
        tag = explanation.tags.get(str(card), "")
        mark = Mark.WINS if card == explanation.winner else Mark.NOTE if card in explanation.cards and not tag else None
        return Face(card, dim=card in explanation.barred, mark=mark, caption=tag)
    if not isinstance(ask, Pick) or card not in ask.cards:
        return Face(card)
    chosen = bool(trial.answers) and card in trial.answers[-1].cards
    return Face(card, str(card), selected=chosen and ask.many, mark=Mark.WRONG if chosen and not ask.many else None)


def _feedback(trial: Trial) -> Message | None:
    if not (verdict := trial.verdict):
        return None
    diagnosis = verdict.misconception.message if verdict.misconception else ""
    return Message(sentences("**Not quite. Try again.**", verdict.consequence, diagnosis), "bad")


def _explained(scene: Scene, trial: Trial, outro: str) -> Scene:
    exercise, explanation = trial.exercise, trial.exercise.explanation
    if trial.solved:
        opening = "**Correct.**" if trial.clean else "**That is it.**"
    else:
        opening = "" if isinstance(exercise.ask, Pick) else f"**The answer: {exercise.spell(exercise.key)}.**"
    text = "\n\n".join(filter(None, [sentences(opening, explanation.text), outro]))
    rule = rule_href(exercise.rules.game, explanation.rule) if explanation.rule else ""
    panel = sheet_html(explanation.sheet, SIDES, scene.deck) if explanation.sheet else scene.panel
    return replace(scene, message=Message(text, "good" if trial.solved else "plain", rule), panel=panel)
