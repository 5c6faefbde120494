import pytest

from activities.tracker import tracker_block
from coach.sources import Source
from coach.tracker import tracker
from engine.board import Phase
from support.bot_deals import playing, turns
from words import pieces
from words.render import card_text

NEGATED = {"{others} or {last}": "ni {others} ni {last}", "{others}, {last}": "{others}, ni {last}"}


def views(game, deals):
    return [deal.view(deal.turn) for deal in turns(game, deals) if deal.phase is Phase.PLAY]


def test_declared_cards_are_listed_with_how_they_are_known():
    def declared(view):
        return [one for one, source in tracker(view).sources.items() if source is Source.DECLARATION]

    view = next(view for view in views("bela", 40) if len(declared(view)) == 2)
    first, second = declared(view)
    assert f"holds [{first}] and [{second}], as a declaration showed." in card_text(tracker_block(view).facts)


def test_every_known_card_has_its_true_source():
    met = set()
    for view in (*views("belote", 40), *views("bezique", 12)):
        for held, source in tracker(view).sources.items():
            met.add(source)
            if not view.rules.partnerships:
                assert (source is Source.SHOWN) == (held in view.seen[1 - view.seat])
                continue
            is_declared = any(held in one.cards for shown in view.shown for one in shown)
            assert (source is Source.DECLARATION) == is_declared
            assert source is not Source.TURN_UP or held == view.turn_up
            assert source is not Source.PAIR or (view.calls and held.suit is view.trump)
    assert met == set(Source)


@pytest.mark.parametrize(
    ("plays", "hand", "said"),
    [
        ("AS 7S 7H", "8S 9S 8D 9D 7C 8C 9C 8H", "has no spades."),
        ("AS 7S 7D", "8S 9S 8D 9D 7C 8C 9C 7H", "has no ni spades ni hearts."),
        ("AS 7S 7D 8S  AC 7C 8D", "9S 9D TD 8C 9C TC 7H", "has no ni spades, ni hearts ni clubs."),
    ],
)
def test_a_language_can_negate_each_missing_suit(plays, hand, said, monkeypatch):
    def translated(message, _):
        return NEGATED.get(message.text, message.text) if "negation" in (message.context or "") else message.text

    monkeypatch.setattr(pieces, "translated", translated)
    assert said in card_text(tracker_block(playing("bela", plays, hand)).facts)
