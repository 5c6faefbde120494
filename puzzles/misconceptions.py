"""Common misunderstandings, as wrong rules.

Most bend the rules, and the engine then says what their believer would answer. The rest cannot be put as an option,
so an exercise works out their answer in its `slips`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, cast

from engine.cards import Rank
from engine.rules import BeloteRules, Rules
from words.message import Message

Bend = Callable[[Rules], Rules]


@dataclass(frozen=True)
class Misconception:
    id: str
    """Stored with attempts, so it never changes."""
    message: Message
    bend: Bend
    """The rules as their believer has them. They are unchanged where no option can express the belief."""


MISCONCEPTIONS: dict[str, Misconception] = {}


def _known(id: str, message: Message, bend: Bend = lambda rules: rules) -> Misconception:
    MISCONCEPTIONS[id] = Misconception(id, message, bend)
    return MISCONCEPTIONS[id]


def _option(**changes: Any) -> Bend:
    """Other values for some options. Rules that lack one of them are left alone."""
    return lambda rules: replace(rules, **changes) if changes.keys() <= vars(rules).keys() else rules


RankPoints = dict[Rank, int]
"""What each rank is worth, from the strongest rank to the weakest."""


def _other_ranks(change: Callable[[RankPoints, RankPoints], tuple[RankPoints, RankPoints]]) -> Bend:
    """Other orders and points for trumps and plain suits. They belong to the rules' class, so this makes a new one."""

    @cache
    def believed(real: Any) -> type[Rules]:
        trumps, plain = change(dict(real.trump_ranks), dict(real.plain_ranks))
        return type(real.__name__, (real,), {"trump_ranks": trumps, "plain_ranks": plain})

    return lambda rules: believed(cast(Any, type(rules)))(**vars(rules))


def _ten_demoted(table: RankPoints) -> RankPoints:
    order: list[Rank] = [rank for rank in table if rank is not Rank.TEN]
    order.insert(max(order.index(Rank.QUEEN), order.index(Rank.JACK)) + 1, Rank.TEN)
    return {rank: table[rank] for rank in order}


_AS_PLAIN = _other_ranks(lambda _, plain: (plain, plain))
_AS_TRUMPS = _other_ranks(lambda trumps, _: (trumps, trumps))

ACE_HIGH = _known(
    "ace-always-highest",
    Message("It looks as if you ranked the trumps like any other suit, ace on top. Trumps have an order of their own."),
    _AS_PLAIN,
)
KING_OVER_TEN = _known(
    "king-beats-ten",
    Message("In many games the picture cards beat the ten. In this one the ten is stronger than it looks."),
    _other_ranks(lambda trumps, plain: (_ten_demoted(trumps), _ten_demoted(plain))),
)
JACK_HIGH = _known(
    "jack-always-highest",
    Message("You may be using the trump order in another suit. The {jack} and nine are strong only in trumps."),
    _AS_TRUMPS,
)
BELOTE_TRUMPS = _known(
    "belote-trump-order",
    Message(
        "The {jack} and nine are the top trumps in Belote and bela. In Bezique, trumps rank like every other suit."
    ),
    _other_ranks(lambda _, plain: (dict(BeloteRules.trump_ranks), plain)),
)
ANY_HIGH_CARD = _known(
    "any-high-card-wins",
    Message("That is the highest card to look at, but suit comes before rank. Which suit was led, and which is trump?"),
)
TRUMP_UNSEEN = _known("led-suit-always-wins", Message("It would if nobody had trumped. Look at which suit is trump."))
SECOND_TWIN = _known(
    "second-twin-wins", Message("It is tempting to think that matching a card beats it. Equal is not higher.")
)

PARTNER_EXEMPTS = _known(
    "partner-exempts",
    Message(
        "That is Belote's rule, where a winning partner lets you off. At this table partner's card changes nothing."
    ),
    _option(partner_exempt=True),
)
PARTNER_NO_EXCUSE = _known(
    "must-trump-partner",
    Message("That would be right if an opponent were winning. Look at whose card is on top."),
    _option(partner_exempt=False),
)
NEED_NOT_OVERTRUMP = _known(
    "any-trump-will-do",
    Message("It looks as if any trump would do for you. At this table it matters how high the trump is."),
    _option(overtrump=False),
)
MUST_OVERTRUMP = _known(
    "must-overtrump",
    Message("Most real tables do make you beat the best trump. The rules in force here do not."),
    _option(overtrump=True),
)
NEED_NOT_BEAT = _known(
    "following-is-enough",
    Message("Following suit is enough in many games. This table asks more of you when you have a higher card."),
    lambda rules: _option(beat_plain=False)(_option(must_win=False)(rules)),
)
MUST_BEAT = _known(
    "must-always-beat",
    Message("Some tables make you beat the card that is winning. Here, in this suit, nobody does."),
    lambda rules: _option(beat_plain=True)(_option(must_win=True)(rules)),
)
NEED_NOT_UNDERTRUMP = _known(
    "losing-trump-excused",
    Message("It does feel wasteful to play a trump that cannot win, but this table gives no way out of it."),
    _option(undertrump=False),
)
MUST_UNDERTRUMP = _known(
    "must-undertrump",
    Message("Many tables make you play a trump that cannot win. The rules in force here do not."),
    _option(undertrump=True),
)
TRUMP_ANY_TIME = _known(
    "trump-any-time", Message("Trumps are strong, but they are no excuse: the suit led comes first.")
)
TRUMPING_OPTIONAL = _known(
    "trumping-is-optional",
    Message("In whist or bridge you are free once you cannot follow suit. Here another duty comes next."),
)
BEAT_AFTER_TRUMP = _known(
    "beat-after-a-trump",
    Message("You have beaten the best card of the suit led, but that card is no longer the one winning the trick."),
)
STRICT_TOO_SOON = _known(
    "follow-from-the-start", Message("That is how the last eight tricks go. Are there still cards to draw?")
)
FREE_TOO_LONG = _known(
    "free-to-the-end", Message("Any card is allowed only while there are cards to draw. Are there any left?")
)

RUNS_BY_STRENGTH = _known(
    "runs-in-trump-order",
    Message(
        "You may have lined the cards up by their strength in a trick. Runs use the natural order, from 7 up to ace."
    ),
)
ANY_FOUR = _known("any-four-scores", Message("Four of a kind is a fine sight, but not every rank scores."))
CARD_SERVES_TWICE = _known(
    "card-serves-twice",
    Message("At some tables one card may be in both a four and a run. Here a card serves once."),
    _option(shared_cards=True),
)
CARD_SERVES_ONCE = _known(
    "card-serves-once",
    Message("At some tables a four keeps its cards to itself. Here a card may be in a run as well."),
    _option(shared_cards=False),
)
BOTH_DECLARE = _known(
    "both-sides-declare",
    Message(
        "It would seem fair for each side to score its own, but declarations are a contest with at most one winner."
    ),
)
BIGGER_TOTAL = _known(
    "bigger-total-declares",
    Message("That side has more in all, but totals are not compared. Single declarations are."),
)
ONLY_THE_BEST = _known(
    "only-the-best-scores",
    Message("You have the right side, but its strongest declaration does not score alone."),
)
EQUAL_BY_SEAT = _known(
    "equal-runs-by-seat",
    Message("That is how bela parts equal runs. Here it does not matter who sits where."),
    _option(equal_runs="first_seat"),
)
EQUAL_BY_TRUMP = _known(
    "equal-runs-by-trump",
    Message("That is how Belote settles equal runs. Here the suit does not matter, and one of them always wins."),
    _option(equal_runs="trump_or_nobody"),
)
ANY_PAIR = _known("any-suit-pairs", Message("A king and {queen} do belong together, but only one suit makes the pair."))

MARRIES_TWICE = _known("marries-twice", Message("{Queen:a} marries only once, and so does a king."))
SCORES_TWICE = _known(
    "meld-renewed", Message("A meld scores once, and putting a new card beside the old ones does not renew it.")
)
MOVES_DOWN = _known(
    "marriage-after-sequence", Message("Once cards have scored in the bigger meld, the smaller one is gone.")
)
NEVER_AGAIN = _known(
    "melded-cards-are-spent",
    Message(
        "You may be leaving out the cards on the table. They are still yours, and can join a different kind of meld."
    ),
)
PLAIN_SEQUENCE = _known(
    "any-suit-sequence",
    Message("Some tables score a sequence in any suit. At this one, check the suit."),
    _option(plain_sequence=True),
)
FOUR_TENS = _known("four-tens-meld", Message("Tens are worth winning in tricks, but four of them are no meld."))
BIGGEST_FIRST = _known(
    "biggest-meld-first",
    Message("Taking the biggest meld first is natural, but a card can move up to a bigger meld and never back down."),
)
ALL_AT_ONCE = _known("all-melds-at-once", Message("You have added melds together. One trick pays for one meld."))
SEVEN_FIRST = _known(
    "meld-the-turn-up", Message("The card that the seven fetches comes too late to be melded with this trick.")
)
SEVEN_AND_MELD = _known(
    "seven-and-meld",
    Message("Some tables allow the seven and a meld with one trick. This one makes you choose."),
    _option(seven_is_meld=False),
)
SEVEN_OR_MELD = _known(
    "seven-or-meld",
    Message("You have found the meld. At this table the same trick can score something else as well."),
    _option(seven_is_meld=True),
)

PLAIN_POINTS = _known(
    "trumps-count-as-plain", Message("You may have counted the trumps like any other suit. Two differ."), _AS_PLAIN
)
TRUMP_POINTS = _known(
    "plain-counts-as-trumps", Message("The {jack} and nine are worth that much only in trumps."), _AS_TRUMPS
)
PICTURES_COUNT = _known(
    "pictures-count",
    Message("Those are the card points of Belote. In Bezique most cards are worth nothing in a trick."),
    _other_ranks(lambda *_: (dict(BeloteRules.plain_ranks), dict(BeloteRules.plain_ranks))),
)
LAST_FORGOTTEN = _known(
    "last-trick-forgotten", Message("The cards are counted right. Who won the trick that earns a bonus?")
)
PAIR_FORGOTTEN = _known("pair-forgotten", Message("The tricks are counted right. What did your side call?"))
NINE_AS_PLAIN = _known(
    "trump-nine-as-nothing", Message("You may have counted the nine of trumps as nothing, as in a plain suit.")
)
JACK_AS_PLAIN = _known(
    "trump-jack-as-plain", Message("You may have counted the {jack} of trumps as if it were in a plain suit.")
)
TRICK_MISSED = _known("trick-left-out", Message("You are short by just what one of your tricks holds."))
OTHER_SIDE = _known("other-sides-total", Message("That is the other side's total, and not yours."))
PARTNERS_TRICKS = _known(
    "partners-tricks-left-out", Message("You may have left out your partner's tricks. They are yours too.")
)
TRUMPING_UNSEEN = _known(
    "trumping-overlooked", Message("It is easy to miss a trump that falls when another suit was led.")
)
GONE_FOR_OUT = _known(
    "played-trumps-chosen", Message("Those are the trumps that have been played. The ones still out are the rest.")
)
SEVEN_FORGOTTEN = _known(
    "seven-forgotten", Message("The melds and the tricks are counted right. What else did you score?")
)
ONLY_MELDS = _known(
    "brisques-forgotten", Message("Melds are not the only points in a deal. Look through the cards that you won.")
)
NO_FALL = _known(
    "takers-keep-their-points",
    Message("You have the two totals right. But the takers had to beat the other side: did they?"),
)
TRICKS_DECIDE = _known(
    "only-tricks-decide",
    Message("You compared the tricks alone. It is the totals that decide, with everything else that was scored."),
)
TIE_MADE = _known(
    "level-is-enough", Message("At some tables level is enough for the takers. Not here."), _option(tie="made")
)
TIE_FAILS = _known(
    "level-falls", Message("At some tables level takers lose everything. Not here."), _option(tie="fails")
)
PAIR_KEPT = _known(
    "pair-always-kept", Message("In Belote the pair always stays with its holder. Not here."), _option(pair_safe=True)
)
PAIR_LOST = _known(
    "pair-falls-too", Message("You let the pair go with the rest. Here it is special."), _option(pair_safe=False)
)
SWEEP_FORGOTTEN = _known(
    "sweep-forgotten",
    Message("That would be right for an ordinary deal, but winning every trick is worth more."),
    lambda rules: _option(sweep=rules.trick_total)(rules),
)
TRICKLESS_KEPT = _known(
    "trickless-side-keeps",
    Message("At some tables a side with no trick still has what it declared. Not here."),
    _option(trickless="kept"),
)
PAIR_COUNTED = _known(
    "pair-decides",
    Message("At most tables the pair helps the takers to get ahead. Not here."),
    _option(pair_counts=True),
)
FIRST_PAST = _known(
    "first-past-the-target",
    Message("At some tables the first side to get there wins. Not here."),
    _option(match_end="at_once"),
)
PLAYED_OUT = _known(
    "deal-always-finished",
    Message("At some tables the deal is always finished first. Not here."),
    _option(match_end="after_deal"),
)
TARGET_DECIDES = _known(
    "target-ends-the-match",
    Message("That is how a match to a target would stand. Here only the number of deals ends it."),
    _option(deals=0),
)
NOT_ROUNDED = _known(
    "rounding-forgotten",
    Message("Those are the exact points. This table does one more thing before it writes them down."),
    _option(rounding="none"),
)
ROUNDED_FIRST = _known(
    "rounded-points-decide",
    Message("You may have rounded before comparing the sides. Who is ahead is judged on the exact points."),
)
HELD_FORGOTTEN = _known("held-forgotten", Message("This deal is scored right, but some points were waiting."))
OTHER_GAME = _known("other-games-habit", Message("That is the other game's answer. Something is different here."))
