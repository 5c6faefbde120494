"""What the pad says, as plain text. No sentence here holds a player's name."""

from engine.bezique.melds import MeldKind
from engine.cards import MalformedError

OUTCOMES = {
    "made": "Made",
    "fell": "Fell",
    "held": "Points held",
    "passed": "Everyone passed",
    "belot": "Belot",
    "out": "Reached the target",
    "counted": "End of the deal",
    "void": "Not counted",
    "seven": "Seven of trumps",
    "brisque": "Brisque",
    "last trick": "Last trick",
    **{kind.value: kind.capitalize() for kind in MeldKind},
}

NOTES = {
    "passed": "Nobody scores, and the next player deals.",
    "belot": "All eight cards of one suit win the match at once.",
    "out": "The first side to reach {0} wins there and then, so the contract is not scored.",
    "both-counted": "Both players passed {0} in this count, so the higher total wins. If you know who got there first, "
    "remove this line and mark the brisques in the order in which they were won.",
}

_REFUSALS = {
    "won": "The match was already won before this line.",
    "other-game": "That line belongs to another game.",
    "range": "{0} trick points cannot be right: a side has from 0 to {1}, the last trick included. "
    "Leave out declarations and the pair, which have boxes of their own.",
    "sum": "The trick points add up to {0}, but the tricks of a deal always hold {1}.",
    "no-cards": "The tricks cannot come to {0} and {1}: no cards add up to exactly {2}. Count them again.",
    "sweep": "A side that wins all eight tricks has all {0} trick points, not {1}.",
    "pair": "Both sides cannot have the pair: the pack holds only one, and one player must have both its cards.",
    "no-declarations": "These rules have no declarations.",
    "both-declare": "Only one side scores declarations: the side with the strongest single one. The other scores none.",
    "declarations": "Two partners cannot declare exactly {0}. Each declaration is worth {1}.",
    "forced": "Under these rules a deal cannot be passed: after three passes the dealer must name a trump.",
    "no-belot": "Under these rules eight cards of a suit do not win the match. They are a run, worth {0}.",
    "play-on": "Under these rules the deal is always finished, even if a side has reached the target.",
    "short": "{0} and {1} make {2}, which is short of {3}.",
    "too-much": "No side can count {0} in one deal.",
    "both-out": "Both sides passed {0} during this deal, and the first to get there wins. "
    "Write it down as “Reached the target” for that side.",
    "no-meld": "Under these rules a sequence scores only in trumps.",
    "no-cards-left": "That meld cannot score in this deal: the cards that it needs have been used. "
    "If a new deal has begun, end the last one first.",
    "singles": "All four cards have scored as single beziques. The double needs at least one fresh card.",
    "seven": "Both sevens of trumps have already scored in this deal.",
    "brisque": "All {0} brisques of this deal have already been marked.",
    "last trick": "The last trick of this deal has already been marked.",
    "brisques": "The pack has {0} aces and tens, so each player has from 0 to {0} brisques, and together {0}.",
    "fewer": "{0} brisques are already marked for one player in this deal, so the count cannot be {1}. "
    "Count all the brisques of the deal, marked or not.",
    "other-last": "The last trick of this deal is already marked for the other player.",
    "full": "The pad is full: a match holds up to {0:,} lines. Begin a new match.",
    "gone": "That line has been removed, perhaps in another tab.",
    "no-match": "That match is no longer on the pad.",
    "long-name": "A name can have up to {0} characters, and one of these has {1}.",
    "newer": "This pad was saved by a newer version of Atout. Update Atout to open it.",
    "damaged": "The saved pad is damaged and cannot be read.",
}


def refusal(cause: str, *facts: object) -> MalformedError:
    return MalformedError(_REFUSALS[cause].format(*facts))
