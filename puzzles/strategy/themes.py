"""The strategy themes, one for each kind of exercise in the bank."""

from collections.abc import Callable
from functools import partial

from engine.rules import Rules
from puzzles.dealer import Dealer
from puzzles.strategy.choosing import Wish, strategy_exercise
from puzzles.strategy.decisions import Decision, TakeOrPass, WhatToScore, WhichCard
from puzzles.strategy.difficulty import LEVEL_RATINGS
from puzzles.strategy.endings import Ending
from puzzles.theme import PuzzleKind, Theme, always, never, with_bidding, with_melds
from words.message import Message


def _of_the_level(word: str, dealer: Dealer) -> Decision | Ending:
    wish = Wish(LEVEL_RATINGS[dealer.level], [word], level=dealer.level)
    return strategy_exercise(dealer.rules, wish, dealer.rng, dealer.searcher)


def _theme(theme_id: str, title: Message, word: str, applies: Callable[[Rules], bool] = always) -> Theme:
    return Theme(theme_id, PuzzleKind.STRATEGY, title, (), partial(_of_the_level, word), applies, essential=never)


THEME_OF_WORD = {
    TakeOrPass.word: _theme("take-or-pass", Message("Take or pass?"), TakeOrPass.word, with_bidding),
    WhichCard.word: _theme("which-card", Message("Which card is best?"), WhichCard.word),
    WhatToScore.word: _theme("which-meld", Message("What to score first?"), WhatToScore.word, with_melds),
    Ending.word: _theme("ending", Message("Play out the ending"), Ending.word),
}
THEMES = tuple(THEME_OF_WORD.values())
