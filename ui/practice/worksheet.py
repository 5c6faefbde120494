"""Puzzles as one printable file that needs nothing else. The command line uses it too, so it imports no Streamlit."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from engine.cards import PACK, Cards, Suit
from engine.names import card_name
from engine.rules import Rules, nearest_preset
from lessons.reference.options import options
from puzzles.exercise import SIDES, Choose, Count, Exercise, Pick, seat_name, sentences
from puzzles.puzzle import Puzzle
from puzzles.theme import PuzzleKind
from ui.art.decks import face_svg, suit_svg
from ui.assets import picture
from ui.practice.decks import deck_of
from ui.text import html, naming, sheet_html, suit_sign
from words.voice import Deck

KINDS = (PuzzleKind.WINNER, PuzzleKind.LEGAL, PuzzleKind.MELD, PuzzleKind.COUNT, PuzzleKind.COMPARE, PuzzleKind.CARDS)
_STYLE = Path(__file__).with_name("worksheet.css")


def worksheet(puzzles: Sequence[Puzzle], rules: Rules, kind: PuzzleKind, seed: int, deck: Deck) -> str:
    title = f"{rules.game.title()}: {kind.title_for(rules).lower().replace('hungarian', 'Hungarian')}"
    preset, changes = nearest_preset(rules)
    house = (options()[name].answer(value).says for name, value in changes.items())
    about = html(sentences(f"Atout, sheet {seed}. {preset.title()} rules.", *house), deck)
    questions = "".join(_question(puzzle.exercise, deck) for puzzle in puzzles)
    answers = "".join(_answer(puzzle.exercise, deck) for puzzle in puzzles)
    body = (
        f'<header><div><h1>{title}</h1><p>{about}</p></div><p class="name">Name</p></header>'
        f'<ol class="questions">{questions}</ol>'
        f'<section class="answers"><h2>Answers</h2><p>{title}. {about}</p><ol>{answers}</ol></section>'
    )
    for suit in Suit:
        body = body.replace(picture(suit, deck), _data(suit_svg(suit, deck)))
    faces = "".join(
        f".{one}-{card}{{background-image:url({_data(face_svg(card, one))})}}"
        for one in Deck
        for card in PACK
        if f'"card {one}-{card}"' in body
    )
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{title}</title><style>{_STYLE.read_text('utf-8')}{faces}</style></head>"
        f"<body><main>{body}</main></body></html>\n"
    )


def _question(exercise: Exercise, deck: Deck) -> str:
    shown, rules = exercise.picture, exercise.rules
    rows = []
    if shown.trick:
        seats = [seat_name(rules, (shown.leader + place) % rules.players) for place in range(len(shown.trick))]
        rows.append(_row("The trick, in the order played", shown.trick, deck, seats))
    rows += [_row(html(row.label, deck), row.cards, deck_of(row, deck)) for row in shown.rows]
    rows += [_row("Your hand", shown.hand, deck)] * bool(shown.hand)
    trump = f'<p class="trump">Trump: {suit_sign(shown.trump, deck)}</p>' if shown.trump else ""
    prompt = sentences(*shown.facts, exercise.prompt).replace("Select ", "Circle ").replace("Tap ", "Circle ")
    cards = f'<div class="rows">{"".join(rows)}</div>'
    match exercise.ask:
        case Pick(none=none):
            space = f'<span class="tick">{none}</span>' * bool(none)
        case Count(labels):
            space = "".join(f'<span class="blank">{label}</span>' for label in labels)
        case Choose(choices):
            space = "".join(f'<span class="tick">{html(label, deck)}</span>' for label in choices.values())
    return f'<li><p>{html(prompt, deck)}</p>{trump}{cards}<p class="space">{space}</p></li>'


def _row(label: str, cards: Cards, deck: Deck, captions: Sequence[str] = ()) -> str:
    drawn = "".join(
        f'<div><span class="card {deck}-{card.face}" role="img" aria-label="{card_name(card, naming(deck))}"></span>'
        f"{captions[place] if captions else ''}</div>"
        for place, card in enumerate(cards)
    )
    return f'<figure><figcaption>{label}</figcaption><div class="cards">{drawn}</div></figure>'


def _answer(exercise: Exercise, deck: Deck) -> str:
    explanation, key = exercise.explanation, exercise.spell(exercise.key)
    sheet = sheet_html(explanation.sheet, SIDES, deck) if explanation.sheet else ""
    key += " points" * (exercise.ask == Count())
    opening = "" if explanation.text.startswith(key) else f"<b>{html(key[0].upper() + key[1:], deck)}.</b> "
    return f"<li>{opening}{html(explanation.text, deck)}{sheet}</li>"


def _data(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
