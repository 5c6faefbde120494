from activities.activity import Tap
from activities.exercise.ending import SolvingEnding
from engine.cards import codes
from engine.rules import rules_for
from puzzles.strategy.endings import Ending
from puzzles.trial import Trial
from words.voice import Deck

ENDING = Ending.from_text(rules_for("belote"), "C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH")


def open_hands(scene):
    return [seat.shows and set(codes(seat.shows.cards).split()) for seat in scene.seats]


def test_the_other_hands_lie_face_up_and_lose_each_card_as_it_is_played():
    solving = SolvingEnding(ENDING, Trial(ENDING))
    assert open_hands(solving.scene(Deck.STANDARD)) == [
        None,
        {"JS", "QC", "7S"},
        {"TD", "TS", "9S"},
        {"QH", "8C", "TH"},
    ]
    second_card = solving.tapped(Tap("QD")).scene(Deck.STANDARD).lead_in[1]
    assert open_hands(second_card)[1:3] == [{"JS", "7S"}, {"TD", "TS", "9S"}]
