"""Every reason as a whole sentence of card text."""

from engine.cards import Rank
from engine.names import chips, listed, rank_name, suit_card, suit_name
from engine.reasons import Reason, Rule

_ALL_COUNT = "Its side scores everything that both partners declared: {1}."
_NO_SUIT = "You have no {suit}"

SENTENCES: dict[Rule, dict[str, str]] = {
    Rule.TURN: {
        "": "It is another player's turn.",
        "bid": "Trump must be chosen first.",
        "declare": "First say whether you have anything to declare.",
        "play": "It is time to play a card.",
        "meld": "The winner of the trick may score first, and then both players draw.",
        "over": "The deal is over.",
    },
    Rule.OWN_CARDS: {"": "{group} is not in your hand."},
    Rule.HIGHEST_CARD: {
        "": "{group} is the highest {one}, the suit led, and nobody trumped.",
        "alone": "{group} wins: nobody followed suit or trumped, and a card of another suit never wins.",
        "led": "{group} is the only card so far.",
    },
    Rule.TRUMP_WINS: {"": "{group} is the only trump, and any trump beats every other suit."},
    Rule.HIGHEST_TRUMP: {"": "{group} is the highest trump."},
    Rule.FIRST_TWIN: {"": "Both cards are {group}. Of two identical cards, the first played wins."},
    Rule.LEAD: {"": "The player who leads may play any card."},
    Rule.FOLLOW_SUIT: {"": "{Suit} were led, and you must follow suit when you can: you hold {all}."},
    Rule.BEAT_PLAIN: {
        "": "You must beat {other} if you can do it in {suit}: play {any}.",
        "partner": "You must beat {other} if you can do it in {suit}, even though it is your partner's: play {any}.",
    },
    Rule.MUST_TRUMP: {
        "": _NO_SUIT + ", so you must play a trump: {any}.",
        "partner": _NO_SUIT + ", so you must trump, even though your partner is winning: play {any}.",
    },
    Rule.OVERTRUMP: {
        "": "Trumps were led, and you must beat {other} if you can: play {any}.",
        "partner": "Trumps were led, and you must beat even your partner's {other} if you can: play {any}.",
        "void": _NO_SUIT + ", so you must trump, and higher than {other} if you can: play {any}.",
        "void-partner": _NO_SUIT
        + ", so you must trump, and higher than your partner's {other} if you can: play {any}.",
    },
    Rule.UNDERTRUMP: {
        "": _NO_SUIT + ", so you must trump, even though you cannot beat {other}: play {any}.",
        "off": _NO_SUIT + " and no trump that beats {other}, so under these rules you may play any card.",
    },
    Rule.PARTNER_EXEMPT: {"": _NO_SUIT + " and your partner is winning with {other}, so you may play any card."},
    Rule.DISCARD: {
        "": _NO_SUIT + " and no trumps, so you may play any card.",
        "trumps": "Trumps were led and you have none, so you may play any card.",
    },
    Rule.FREE_PLAY: {"": "While there are cards left to draw, you may play any card."},
    Rule.MUST_WIN: {"": "You must follow suit and beat {other} if you can: play {any}."},
    Rule.FIRST_ROUND: {"": "In the first round you may only take {suit}, the suit turned up, or pass."},
    Rule.SECOND_ROUND: {"": "Everyone has passed on {suit}. In the second round, name another suit or pass."},
    Rule.FORCED_CALL: {"": "The other three have passed, so the dealer must name a trump."},
    Rule.REDEAL: {"": "Everyone passed. Nobody scores, and the next player deals."},
    Rule.RUN: {
        "": "{group} make a run of {size}, worth {0}.",
        "split": "A run is never split: declare all of {group}.",
        "not": "That is no declaration. A run is three or more neighbours in one suit, in the order 7 to ace.",
    },
    Rule.FOUR: {
        "": "Four {rank}s are worth {0}.",
        "once": "A card serves only once, and the four keeps it.",
        "not": "That is no declaration. A four needs all four cards of a rank, and eights and sevens do not count.",
    },
    Rule.STRONGEST_DECLARATION: {
        "none": "Nobody declared anything.",
        "unopposed": "Only one side declared, so it scores everything that it declared: {1}.",
        "points": "The strongest declaration is {group}, worth {0}. " + _ALL_COUNT,
        "four": "At equal points a four beats a run, so the strongest declaration is {group}. " + _ALL_COUNT,
        "rank": "At equal points the higher four wins, so the strongest declaration is {group}. " + _ALL_COUNT,
        "top": "At equal points the higher top card wins, so the strongest declaration is {group}. " + _ALL_COUNT,
        "line": "Declarations",
    },
    Rule.EQUAL_DECLARATIONS: {
        "seat": "The two sides' best runs are equal, so the player nearer the first lead wins, with {group}. "
        + _ALL_COUNT,
        "trump": "The two sides' best runs are equal, so the one in trumps wins: {group}. " + _ALL_COUNT,
        "nobody": "The two sides' best runs are equal and neither is in trumps, so nobody scores any declaration.",
    },
    Rule.EIGHT_RUN: {"": "{group} make a belot: all eight cards of a suit. It wins the match at once."},
    Rule.PAIR: {
        "first": "The pair is {all} in one hand. Call it as you play the first of the two.",
        "second": "The pair is {all} in one hand. Call it as you play the second of the two.",
        "both": "The pair is {all} in one hand. Say “belote” with the first and “rebelote” with the second.",
        "line": "The pair: king and queen of trumps",
    },
    Rule.CARD_POINTS: {"": "Cards won in tricks", "with-last": "Trick points, with the last trick"},
    Rule.LAST_TRICK: {"": "Last trick", "early": "Last trick before the stock ran out"},
    Rule.SWEEP: {"": "All eight tricks: {0} in place of {1}"},
    Rule.TRICKLESS: {
        "void": "A side with no trick loses the {0} that it announced",
        "handed_over": "A side with no trick hands over the {0} that it announced",
    },
    Rule.CONTRACT: {
        "": "The takers are ahead, {0} to {1}, so each side scores its own",
        "totals": "Totals",
        "result": "Score for the deal",
    },
    Rule.FALL: {
        "": "The takers are behind, {0} to {1}, so they fall and their {2} go to the defenders",
        "nothing": "The takers are behind, {0} to {1}, so they fall",
    },
    Rule.TIE: {
        "made": "Level at {0}, which is enough for the takers: each side scores its own",
        "fails": "Level at {0}, which is not enough: the takers fall and their {2} go to the defenders",
        "held": "Level at {0}: the defenders score theirs, and the takers' {2} wait for the winners of the next deal",
    },
    Rule.HELD: {"": "Points held from before go to the winners of this deal"},
    Rule.PAIR_COUNTS: {"": "Without the pair, which does not count towards the contract"},
    Rule.PAIR_SAFE: {"": "The pair stays with its holder"},
    Rule.MATCH_END: {
        "at_once": "The first to reach {0} wins there and then.",
        "after_deal": "The match is won by the higher total, once a deal ends with {0} reached.",
    },
    Rule.MARRIAGE: {
        "marriage": "{group} make a marriage, worth {0}.",
        "royal marriage": "{group} make a royal marriage, in trumps, worth {0}.",
        "call": "In Bezique a king and queen score as a meld, after a won trick. They are not called in play.",
    },
    Rule.SEQUENCE: {
        "sequence": "{group} make a sequence in trumps, worth {0}.",
        "plain sequence": "{group} make a sequence in a plain suit, worth {0}.",
        "not": "Under these rules a sequence scores only in trumps.",
    },
    Rule.BEZIQUE: {"bezique": "{group} make a bezique, worth {0}."},
    Rule.DOUBLE_BEZIQUE: {"double bezique": "{group} make a double bezique, worth {0}."},
    Rule.FOUR_ALIKE: {
        **{f"four {rank}s": "Four {rank}s are worth {0}." for rank in ("ace", "king", "queen", "jack")},
        "not": "Four of a kind is a meld only in aces, kings, queens or jacks.",
    },
    Rule.ONE_MELD: {
        "": "Each trick that you win lets you score one meld. Keep the next for another trick.",
        "not": "That is not a meld.",
        "win": "You may score only just after winning a trick.",
        "late": "The stock is gone, so nothing more can be melded.",
    },
    Rule.MELD_REUSE: {
        "again": "You have already used {all} for this kind of meld. To score it again, every card must be fresh.",
        "down": "You have already used {all} in the bigger meld. A card may move up from a marriage to a sequence, "
        "or from a bezique to a double bezique, but never back down.",
        "singles": "All four cards have scored as single beziques. The double needs at least one fresh card.",
    },
    Rule.SEVEN: {
        "turned": "The dealer turned up {group}, which scores {0}.",
        "swapped": "{group} is swapped for {other}, and scores {0}.",
        "shown": "{group} is shown, and scores {0}.",
        "not": "Only the seven of trumps, {group}, can be swapped or shown.",
        "once": "Each seven scores once, and only one for each trick won.",
        "either": "Under these rules a won trick scores the seven or a meld, not both.",
        "after": "The meld comes before the seven. Win another trick to meld again.",
    },
    Rule.BRISQUE: {"": "Aces and tens won are brisques: {0} for {all}."},
}


def say(reason: Reason) -> str:
    """The reason as card text. The lines of a Belote or bela score sheet are labels, and end without a full stop."""
    suit, first = reason.suit, reason.cards[:1]
    sentence = SENTENCES[reason.rule][reason.case].format(
        *reason.numbers,
        group=chips(reason.cards),
        all=listed(reason.cards),
        any=listed(dict.fromkeys(card.face for card in reason.cards), "or"),
        size=len(reason.cards),
        rank=rank_name(first[0].rank) if first else "",
        other=chips(reason.against[:1]),
        suit=suit_name(suit) if suit else "",
        Suit=suit_name(suit).title() if suit else "",
        one=suit_card(suit) if suit else "",
    )
    return sentence + _surprise(reason)


def _surprise(reason: Reason) -> str:
    """A second sentence for a trick won against the natural order of the ranks."""
    if reason.rule not in (Rule.HIGHEST_CARD, Rule.HIGHEST_TRUMP) or reason.case:
        return ""
    high, low = reason.cards[0].rank, reason.against[0].rank
    if [*Rank].index(high) > [*Rank].index(low):
        return ""
    where = "In this game" if high is Rank.TEN else "In trumps"
    return f" {where} the {rank_name(high)} ranks above the {rank_name(low)}."
