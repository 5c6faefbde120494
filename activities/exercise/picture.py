"""An exercise's cards on the card table, before and after it is answered."""

from dataclasses import replace

from activities.exercise.blocks import paper_block, scoreboard_block
from activities.scene import Block, Scene
from activities.table_scene import table_scene
from engine.cards import Card
from engine.rules import Rules
from engine.tricks import Trick
from puzzles.exercise import Pick, Picture
from puzzles.exercises.foul import Foul
from puzzles.trial import Trial
from words.message import Message
from words.rows import CardRow, Face, Mark
from words.seats import seat_names
from words.voice import Deck

YOUR_HAND = Message("Your hand")
_MOST_LARGE_ROWS = 2


def picture_scene(trial: Trial, deck: Deck) -> Scene:
    """The cards and the scoreboard, without words or buttons."""
    rules, picture = trial.exercise.rules, trial.exercise.picture
    groups = [group for group in (*picture.rows, picture.trick, picture.hand) if group]
    small = len(groups) > _MOST_LARGE_ROWS
    rows = [replace(row, faces=_faces(trial, row), small=small) for row in picture.rows]
    to_play = 0 if picture.hand and picture.winning is not None else None
    table = table_scene(
        rules,
        deck,
        picture.trump,
        _trick(rules, picture),
        viewer=0,
        turn=to_play,
        mark_winner=False,
        face=lambda card: _trick_face(trial, card),
    )
    seats = table.seats if picture.trick else ()
    if seats and len(rows) > _MOST_LARGE_ROWS:
        # The seats and three hands would not fit a phone's screen together.
        in_a_row = trick_row(rules, picture)
        faces = tuple(replace(_trick_face(trial, face.card), caption=face.caption) for face in in_a_row.faces)
        rows, seats = [replace(in_a_row, faces=faces), *rows], ()
    if picture.hand:
        rows.append(CardRow(tuple(_face(trial, card) for card in picture.hand), YOUR_HAND if rows else None))
    return replace(
        table,
        trump=picture.trump if rows or seats else None,
        seats=seats,
        rows=tuple(rows),
        blocks=_blocks(trial),
        awaits_card=False,
    )


def _blocks(trial: Trial) -> tuple[Block, ...]:
    picture = trial.exercise.picture
    if picture.paper:
        return (paper_block(picture.paper, trial.exercise.key.numbers if trial.over else ()),)
    return (scoreboard_block(picture.scoreboard),) if picture.scoreboard else ()


def trick_row(rules: Rules, picture: Picture) -> CardRow:
    """The picture's trick where there is no room for seats, with each player's name under their card."""
    trick, names = _trick(rules, picture), seat_names(rules)
    faces = (Face(card, caption=names[seat]) for seat, card in zip(trick.seats, trick.cards, strict=True))
    return CardRow(tuple(faces), Message("The trick, in the order played"))


def _trick(rules: Rules, picture: Picture) -> Trick:
    trick = Trick()
    for place, card in enumerate(picture.trick):
        trick = trick.plus(rules, picture.trump, (picture.leader + place) % rules.players, card)
    return trick


def _trick_face(trial: Trial, card: Card) -> Face:
    picture, face = trial.exercise.picture, _face(trial, card)
    is_winning = picture.winning is not None and card == picture.trick[picture.winning]
    return replace(face, mark=Mark.WINNING) if is_winning else face


def _faces(trial: Trial, row: CardRow) -> tuple[Face, ...]:
    # A French-suited card beside Hungarian ones is the question, so it cannot be tapped.
    return row.faces if row.hungarian is False else tuple(_face(trial, card) for card in row.cards)


def _face(trial: Trial, card: Card) -> Face:
    ask = trial.exercise.ask
    if trial.over:
        return _explained_face(trial, card)
    if not isinstance(ask, Pick) or card not in ask.cards:
        return Face(card)
    chosen = bool(trial.answers) and card in trial.answers[-1].cards
    if ask.many:
        return Face(card, str(card), selected=chosen)
    # Where the task is to find a wrong card, "Wrong" on one that was allowed would read as the answer.
    mark = Mark.NOTE if isinstance(trial.exercise, Foul) else Mark.WRONG
    return Face(card, str(card), mark=mark if chosen else None)


def _explained_face(trial: Trial, card: Card) -> Face:
    explanation = trial.exercise.explanation
    tag, mark = explanation.tags.get(str(card)), None
    if card == explanation.winner:
        mark = Mark.WINS
    elif card in explanation.cards and not tag:
        mark = Mark.NOTE
    return Face(card, dim=card in explanation.barred, mark=mark, caption=tag)
