"""What a beginner is told in a lesson's deal uses nothing that a later lesson teaches."""

import pytest

from activities.families import commentator_for
from activities.lesson.coaching import thought_for
from activities.lesson.early_hints import hint_as_taught
from coach.advice import Level, own_reasons
from lessons.skills import Skill
from support.bot_deals import bezique, turns
from words.render import card_text


def hints(taught):
    views = (deal.view(deal.turn) for deal in turns("bezique", 12) if deal.phase == "play" and deal.stock)
    return {card_text(hint_as_taught(view, own_reasons(view, Level.STEADY, 0), taught)) for view in views}


@pytest.mark.parametrize(
    ("skill", "before", "words"),
    [
        (Skill.MARRIAGES, {Skill.POINTS}, ["meld", "marriage"]),
        (Skill.MELDS, {Skill.POINTS, Skill.MARRIAGES}, ["bezique", "four ", "sequence"]),
        (Skill.SEVEN, {Skill.POINTS, Skill.MARRIAGES, Skill.MELDS}, ["seven"]),
    ],
)
def test_a_hint_speaks_of_a_way_to_score_only_once_it_is_taught(skill, before, words):
    assert not [hint for hint in hints(before) if any(word in hint for word in words)]
    assert any(word in hint for hint in hints(before | {skill}) for word in words)


@pytest.mark.parametrize("lead", ["", "9C"])
def test_the_dealers_points_for_a_turned_up_seven_are_explained_to_either_player(lead):
    view = bezique("KS QS 7C 8C 9C 7D 8D 9D", "AS AC AD TS TC TD 7S 8S", lead, turn_up="7H")
    assert all("[7H]" in card_text(said) for said in (thought_for(view, set()), commentator_for(view).guidance()))
