"""Which of a game's two paths a learner is on, so that whatever they finish leads on along that one."""

from activities.evidence import is_regular_player
from activities.game_night import GameNight, game_night
from activities.strategy_path import StrategyPath, strategy_path
from activities.visitor import Visitor
from engine.rules import Game
from lessons.catalogue import course
from lessons.standing import finished_lessons


def needs_only_strategy(visitor: Visitor, game: Game) -> bool:
    """Whether they play the game already: they have said so, or have gone straight to the strategy course."""
    if is_regular_player(visitor, game):
        return True
    plan, finished = course(game), finished_lessons(visitor.rules(game), visitor.learner.steps_done())
    return finished.isdisjoint((*plan.essential, plan.bridge)) and not finished.isdisjoint(plan.strategy)


def chosen_path(game: Game, visitor: Visitor) -> GameNight | StrategyPath:
    if needs_only_strategy(visitor, game):
        return strategy_path(visitor.rules(game), visitor.learner.steps_done())
    return game_night(game, visitor)
