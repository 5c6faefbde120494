"""The engine's reasons as messages."""

from engine.belote.pair import PairWord
from engine.bezique.melds import MeldKind
from engine.cards import Rank, distinct_faces
from engine.reasons import Reason, Rule
from engine.rules import Game, Rules
from words.message import Argument, Message, all_of, any_of, counted, sentences
from words.table_talk import Occasion, saying

SENTENCES: dict[Rule, dict[str, Message]] = {
    Rule.TURN: {
        "": Message("It is another player's turn."),
        "bid": Message("Trump must be chosen first."),
        "declare": Message("First say whether you have anything to declare."),
        "play": Message("It is time to play a card."),
        "meld": Message("The winner of the trick may score first, and then both players draw."),
        "over": Message("The deal is over."),
    },
    Rule.OWN_CARDS: {"": Message("{cards} is not in your hand.")},
    Rule.HIGHEST_CARD: {
        "": Message("{cards} is the highest {suit:one}, the suit led, and nobody trumped."),
        "alone": Message("{cards} wins: no other card follows suit or trumps, and a card of another suit never wins."),
        "led": Message("{cards} is the only card so far."),
    },
    Rule.TRUMP_WINS: {"": Message("{cards} is the only trump in the trick, and any trump beats every other suit.")},
    Rule.HIGHEST_TRUMP: {"": Message("{cards} is the highest trump.")},
    Rule.FIRST_TWIN: {"": Message("Both cards are {cards}. Of two identical cards, the first played wins.")},
    Rule.LEAD: {"": Message("The player who leads may play any card.")},
    Rule.FOLLOW_SUIT: {"": Message("{Suit} were led, and you must follow suit when you can: you hold {all}.")},
    Rule.BEAT_PLAIN: {
        "": Message("You must beat {other} if you can do it in {suit}: play {any}."),
        "partner": Message(
            "You must beat {other} if you can do it in {suit}, even though it is your partner's: play {any}."
        ),
    },
    Rule.MUST_TRUMP: {
        "": Message("You have no {suit}, so you must play a trump: {any}."),
        "partner": Message("You have no {suit}, so you must trump, even though your partner is winning: play {any}."),
    },
    Rule.OVERTRUMP: {
        "": Message("Trumps were led, and you must beat {other} if you can: play {any}."),
        "partner": Message(
            "Trumps were led, and you must beat even your partner's {other:bare} if you can: play {any}."
        ),
        "void": Message("You have no {suit}, so you must trump, and higher than {other} if you can: play {any}."),
        "void-partner": Message(
            "You have no {suit}, so you must trump, and higher than your partner's {other:bare} if you can: play {any}."
        ),
    },
    Rule.UNDERTRUMP: {
        "": Message("You have no {suit}, so you must trump, even though you cannot beat {other}: play {any}."),
        "off": Message(
            "You have no {suit} and no trump that beats {other}, so under these rules you may play any card."
        ),
    },
    Rule.PARTNER_EXEMPT: {
        "": Message("You have no {suit} and your partner is winning with {other}, so you may play any card.")
    },
    Rule.DISCARD: {
        "": Message("You have no {suit} and no trumps, so you may play any card."),
        "trumps": Message("Trumps were led and you have none, so you may play any card."),
    },
    Rule.FREE_PLAY: {"": Message("While there are cards left to draw, you may play any card.")},
    Rule.MUST_WIN: {"": Message("You must follow suit and beat {other} if you can: play {any}.")},
    Rule.FIRST_ROUND: {"": Message("In the first round you may only take {suit}, the suit turned up, or pass.")},
    Rule.SECOND_ROUND: {"": Message("Everyone has passed on {suit}. In the second round, name another suit or pass.")},
    Rule.FORCED_CALL: {"": Message("The other three have passed, so the dealer must name a trump.")},
    Rule.REDEAL: {"": Message("Everyone passed. Nobody scores, and the next player deals.")},
    Rule.RUN: {
        "": Message("{cards} make a run of {size}, worth {points}."),
        "split": Message("A run is never split: declare all of {cards}."),
        "not": Message("That is no declaration. A run is three or more neighbours in one suit, in the order 7 to ace."),
    },
    Rule.FOUR: {
        "": Message("Four {rank:plural} are worth {points}."),
        "once": Message("A card serves only once, and the four keeps it."),
        "not": Message(
            "That is no declaration. A four needs all four cards of a rank, and eights and sevens do not count."
        ),
    },
    Rule.STRONGEST_DECLARATION: {
        "none": Message("Nobody declared anything."),
        "unopposed": Message("Only one side declared, so it scores everything that it declared: {total}."),
        "points": Message(
            "The strongest declaration is {cards}, worth {points}. Its side scores everything that both partners "
            "declared: {total}."
        ),
        "four": Message(
            "At equal points a four beats a run, so the strongest declaration is {cards}. Its side scores "
            "everything that both partners declared: {total}."
        ),
        "rank": Message(
            "At equal points the higher four wins, so the strongest declaration is {cards}. Its side scores "
            "everything that both partners declared: {total}."
        ),
        "top": Message(
            "At equal points the higher top card wins, so the strongest declaration is {cards}. Its side scores "
            "everything that both partners declared: {total}."
        ),
        "line": Message("Declarations"),
    },
    Rule.EQUAL_DECLARATIONS: {
        "seat": Message(
            "The two sides' best runs are equal, so the player nearer the first lead wins, with {cards}. Its "
            "side scores everything that both partners declared: {total}."
        ),
        "trump": Message(
            "The two sides' best runs are equal, so the one in trumps wins: {cards}. Its side scores everything "
            "that both partners declared: {total}."
        ),
        "nobody": Message(
            "The two sides' best runs are equal and neither is in trumps, so nobody scores any declaration."
        ),
    },
    Rule.EIGHT_RUN: {"": Message("{cards} make a belot: all eight cards of a suit. It wins the match at once.")},
    Rule.PAIR: {
        "first": Message("The pair is {all} in one hand. Call it as you play the first of the two."),
        "second": Message("The pair is {all} in one hand. Call it as you play the second of the two."),
        "both": Message("The pair is {all} in one hand. Say “belote” with the first and “rebelote” with the second."),
        "line": Message("The pair: king and {queen} of trumps"),
    },
    Rule.CARD_POINTS: {
        "": Message("Cards won in tricks"),
        "with-last": Message("Trick points, with the last trick"),
    },
    Rule.LAST_TRICK: {
        "": Message("Last trick"),
        "early": Message("Last trick before the stock ran out"),
    },
    Rule.SWEEP: {"": Message("All eight tricks: {points} in place of {usual}")},
    Rule.TRICKLESS: {
        "void": Message("A side with no trick loses the {points} that it announced"),
        "handed_over": Message("A side with no trick hands over the {points} that it announced"),
    },
    Rule.CONTRACT: {
        "": Message("The takers are ahead, {takers} to {defenders}, so each side scores its own"),
        "totals": Message("Totals"),
        "result": Message("Score for the deal"),
    },
    Rule.FALL: {
        "": Message(
            "The takers are behind, {takers} to {defenders}, so they fall and their {stake} go to the defenders"
        ),
        "nothing": Message("The takers are behind, {takers} to {defenders}, so they fall"),
    },
    Rule.TIE: {
        "made": Message("Level at {takers}, which is enough for the takers: each side scores its own"),
        "fails": Message(
            "Level at {takers}, which is not enough: the takers fall and their {stake} go to the defenders"
        ),
        "held": Message(
            "Level at {takers}: the defenders score theirs, and the takers' {stake} wait for the winners of the "
            "next deal"
        ),
    },
    Rule.HELD: {"": Message("Points held from before go to the winners of this deal")},
    Rule.PAIR_COUNTS: {"": Message("Without the pair, which does not count towards the contract")},
    Rule.PAIR_SAFE: {"": Message("The pair stays with its holder")},
    Rule.ROUNDING: {
        "": Message("Rounded to the nearest ten"),
        "held": Message("Rounded to the nearest ten, with the {exact} held as {rounded}"),
    },
    Rule.MATCH_END: {
        "deals": counted(
            "The match is won by the higher total after {count} deal.",
            "The match is won by the higher total after {count} deals.",
        ),
        "extra-deal": counted(
            "The totals were level after {count} deal, so play went on until one side was ahead.",
            "The totals were level after {count} deals, so play went on until one side was ahead.",
        ),
        "at_once": Message("The first to reach {target} wins there and then."),
        "after_deal": Message("The match is won by the higher total, once a deal ends with {target} reached."),
    },
    Rule.MARRIAGE: {
        MeldKind.MARRIAGE: Message("{cards} make a marriage, worth {points}."),
        MeldKind.ROYAL_MARRIAGE: Message("{cards} make a royal marriage, in trumps, worth {points}."),
        "call": Message(
            "In Bezique a king and {queen} score as a meld, after a won trick. They are not called in play."
        ),
    },
    Rule.SEQUENCE: {
        MeldKind.SEQUENCE: Message("{cards} make a sequence in trumps, worth {points}."),
        MeldKind.PLAIN_SEQUENCE: Message("{cards} make a sequence in a plain suit, worth {points}."),
        "not": Message("Under these rules a sequence scores only in trumps."),
    },
    Rule.BEZIQUE: {MeldKind.BEZIQUE: Message("{cards} make a bezique, worth {points}.")},
    Rule.DOUBLE_BEZIQUE: {MeldKind.DOUBLE_BEZIQUE: Message("{cards} make a double bezique, worth {points}.")},
    Rule.FOUR_ALIKE: {
        MeldKind.FOUR_ACES: Message("Four {rank:plural} are worth {points}."),
        MeldKind.FOUR_KINGS: Message("Four {rank:plural} are worth {points}."),
        MeldKind.FOUR_QUEENS: Message("Four {rank:plural} are worth {points}."),
        MeldKind.FOUR_JACKS: Message("Four {rank:plural} are worth {points}."),
        "not": Message("Four of a kind is a meld only in aces, kings, {queen:plural} or {jack:plural}."),
    },
    Rule.ONE_MELD: {
        "": Message("Each trick that you win lets you score one meld. Keep the next for another trick."),
        "not": Message("That is not a meld."),
        "win": Message("You may score only just after winning a trick."),
        "late": Message("The stock is gone, so nothing more can be melded."),
    },
    Rule.MELD_REUSE: {
        "again": Message(
            "You have already used {all} for this kind of meld. To score it again, every card must be fresh."
        ),
        "down": Message(
            "You have already used {all} in the bigger meld. A card may move up from a marriage to a sequence, "
            "or from a bezique to a double bezique, but never back down."
        ),
        "singles": Message("All four cards have scored as single beziques. The double needs at least one fresh card."),
    },
    Rule.SEVEN: {
        "turned": Message("The dealer turned up {cards}, which scores {points}."),
        "swapped": Message("{cards} is swapped for {other}, and scores {points}."),
        "shown": Message("{cards} is shown, and scores {points}."),
        "not": Message("Only the seven of trumps, {cards}, can be swapped or shown."),
        "once": Message("Each seven scores once, and only one for each trick won."),
        "either": Message("Under these rules a won trick scores the seven or a meld, not both."),
        "after": Message("The meld comes before the seven. Win another trick to meld again."),
    },
    Rule.BRISQUE: {"": Message("Aces and tens won are brisques: {points} for {all}.")},
}
"""By rule and case."""

PAIR_WORDS = {
    PairWord.BELA: saying(Game.BELA, Occasion.BELA).words,
    PairWord.BELOTE: saying(Game.BELOTE, Occasion.BELOTE).words,
    PairWord.REBELOTE: saying(Game.BELOTE, Occasion.REBELOTE).words,
}

_CONTEST, _CONTRACT = ("points", "total"), ("takers", "defenders", "stake")
_NUMBER_NAMES = {
    Rule.STRONGEST_DECLARATION: _CONTEST,
    Rule.EQUAL_DECLARATIONS: _CONTEST,
    Rule.SWEEP: ("points", "usual"),
    Rule.CONTRACT: _CONTRACT,
    Rule.FALL: _CONTRACT,
    Rule.TIE: _CONTRACT,
    Rule.ROUNDING: ("exact", "rounded"),
    Rule.MATCH_END: ("target",),
}
"""The placeholders for a reason's numbers, in order. Any other rule has only `points`."""


def say(reason: Reason) -> Message:
    """The lines of a Belote or bela score sheet are labels, and end without a full stop."""
    sentence = SENTENCES[reason.rule][reason.case].filled(**_arguments(reason))
    surprise = _surprising_order(reason)
    return sentences(sentence, surprise) if surprise else sentence


def deal_count(rules: Rules, scored_before: int) -> Message:
    """Which deal this is, in a match of a fixed number of deals."""
    if scored_before >= rules.deals:
        return Message("Extra deal")
    return Message("Deal {number} of {deals}", number=scored_before + 1, deals=rules.deals)


def _arguments(reason: Reason) -> dict[str, Argument]:
    arguments: dict[str, Argument] = {
        "cards": reason.cards,
        "all": all_of(reason.cards),
        "any": any_of(distinct_faces(reason.cards)),
        "size": len(reason.cards),
        "other": reason.against[:1],
    }
    arguments.update(zip(_NUMBER_NAMES.get(reason.rule, ("points",)), reason.numbers, strict=False))
    if reason.rule is Rule.FOLLOW_SUIT:
        arguments["all"] = all_of(distinct_faces(reason.cards))
    if reason.rule is Rule.MATCH_END:
        arguments["count"] = reason.numbers[0]
    if reason.cards:
        arguments["rank"] = reason.cards[0].rank
    if reason.suit:
        arguments["suit"] = reason.suit
    return arguments


def _surprising_order(reason: Reason) -> Message | None:
    """A second sentence for a trick won against the natural order of the ranks."""
    if reason.rule not in (Rule.HIGHEST_CARD, Rule.HIGHEST_TRUMP) or reason.case:
        return None
    high, low = reason.cards[0].rank, reason.against[0].rank
    if [*Rank].index(high) > [*Rank].index(low):
        return None
    if high is Rank.TEN:
        return Message("In this game the {high} ranks above the {low}.", high=high, low=low)
    return Message("In trumps the {high} ranks above the {low}.", high=high, low=low)
