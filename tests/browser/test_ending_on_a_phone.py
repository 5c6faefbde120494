import pytest

from activities.practice.topics import puzzle_href
from engine.rules import rules_for
from puzzles.puzzle import Puzzle
from puzzles.text import parse_exercise
from support.site import table


@pytest.mark.parametrize(
    ("game", "hands", "count"),
    [
        ("bela", "C/9C QD KH AH/JS QC 7S 8H/TD TS 9S 7H/QH 8C TH 8D", 16),
        ("bezique", "C/9C QD KH AH TS 7D/JS QC 7S TH AD 8C", 12),
    ],
)
def test_every_card_of_the_biggest_ending_is_on_a_small_phones_screen(visit, game, hands, count):
    page = visit(puzzle_href(Puzzle("ending", 1, parse_exercise(rules_for(game), f"ending {hands}"))))
    page.set_viewport_size({"width": 375, "height": 667})
    cards = [card.bounding_box() for card in table(page).locator("[data-card]").all()]
    assert len(cards) == count
    for box in (*cards, table(page).locator(".message").bounding_box()):
        assert box["width"] >= 30 and 0 <= box["x"] <= 375 - box["width"] and box["y"] + box["height"] <= 667
