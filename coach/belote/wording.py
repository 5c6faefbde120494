"""The coach's sentences for Belote and bela, by motive."""

from coach.grounds import MotiveWording

_DRAW = "Lead trumps early to draw the opponents' trumps. Then they cannot trump your aces and tens."
_CASH = "Play your top cards in the other suits once the opponents' trumps can do no harm."
_EARLY = "A top card is safest early in its suit, while everybody can still follow."
_FEED = "When your partner is winning a trick, add points to it."
_SAVE = "Give a lost trick as few points as you can, and keep your good cards."
_OVERTAKE = "Your partner is winning with {against}, but every card that you may play beats it."
_OVERTOOK = "Every card that this player was allowed to play beat their partner's {against}."
_WIN = "Take the tricks that you are sure of."
_TAKE = "A good trump suit has the jack or the nine, and something to back it: more trumps, or another strong card."
_RISK = "The side that chooses trumps must outscore the other, or it gives away all {1} points."
_CHANCE = "Your side makes the contract about {0}% of the time with cards like these."
_TOOK = "This player {chose} {suit} with {cards}. Cards like theirs make the contract about {0}% of the time."
_PASS = "Pass. In {suit}, your side would make the contract about {0}% of the time."
_PASSED = "This player passed. In {suit}, cards like theirs make the contract about {0}% of the time."
_TOO_LITTLE = " That is too little when falling short gives the other side everything."

UNEVEN = (
    "The stakes are uneven: make it and the other side still keeps its own points, fall short and it gets them all."
)
TAKING = {"Choose": "Take", "chose": "took"}
"""The verbs for the suit of the turn-up."""
CHOOSING = {"Choose": "Choose", "chose": "chose"}
CALL = "Call the pair as you play it, by saying “{1}”: the king and queen of trumps score {0}."
CALLED = "They called the pair with it."
WITH_TURN_UP = "Count {0} with your cards: you would pick it up."
BEST_SUIT = "Of the suits that you may choose, {0} give you the best chance."
SIDE_ACES = "Outside trumps you would have {0}."

WORDS = {
    "take-both": MotiveWording(
        "In {suit} you would have {cards}. The jack and the nine are the two highest trumps.",
        _TAKE,
        "{Choose} {suit}: you would hold the two top trumps. " + _CHANCE,
        _TOOK,
    ),
    "take-jack": MotiveWording(
        "In {suit} you would have {cards}. The jack is the highest trump.",
        _TAKE,
        "{Choose} {suit}: you would hold the top trump. " + _CHANCE,
        _TOOK,
    ),
    "take-nine": MotiveWording(
        "In {suit} you would have {cards}. Only the jack beats the nine in trumps.",
        _TAKE,
        "{Choose} {suit}: you would hold the second-best trump. " + _CHANCE,
        _TOOK,
    ),
    "take-length": MotiveWording(
        "In {suit} you would have {cards}, without the jack or the nine.",
        "Without the two top trumps you need many trumps, or strong cards in the other suits.",
        "{Choose} {suit}. " + _CHANCE,
        _TOOK,
    ),
    "take-forced": MotiveWording(
        "The other three have passed and you are the dealer, so you must choose trumps.",
        "When you must choose, look for a jack or a nine, and for the suit in which you hold most cards.",
        "Choose {suit}, where you hold {cards}. " + _CHANCE,
        "As the dealer, this player was not allowed to pass, and chose {suit} with {cards}.",
    ),
    "pass-no-tops": MotiveWording(
        "In {suit} you would have neither the jack nor the nine.",
        _RISK,
        f"{_PASS} That is not enough. {UNEVEN}",
        _PASSED + _TOO_LITTLE,
    ),
    "pass-thin": MotiveWording(
        "In {suit} you would have {cards}. Ask yourself how many tricks you can count on.",
        _RISK,
        f"{_PASS} That is not enough. {UNEVEN}",
        _PASSED + _TOO_LITTLE,
    ),
    "pass-short": MotiveWording(
        "Count the trumps that you would have in {suit}.",
        "Look for the jack or the nine with another trump, or for four trumps without them.",
        _PASS + " That is tempting, but you would be short of trumps, so passing is the careful choice.",
        _PASSED + " That is tempting, but they would have been short of trumps.",
    ),
    "pass-close": MotiveWording(
        "In {suit} you would have {cards}. This is a close decision.",
        _RISK,
        f"{_PASS} It is close, and passing is the careful choice. {UNEVEN}",
        _PASSED,
    ),
    "declare": MotiveWording(
        "Look for three or more cards in a row in one suit, or four of a kind.",
        "What you do not declare scores nothing. The side with the strongest declaration scores all of its own.",
        "Declare {card}. That is {0} points if your side has the strongest declaration.",
        "This player declared {card}, worth {0} to the side with the strongest declaration.",
    ),
    "declare-nothing": MotiveWording(
        "You hold no three cards in a row in one suit, and no four of a kind that scores.",
        "Every player speaks, even with nothing to declare.",
        "Say that you have nothing to declare.",
        "This player had nothing to declare.",
    ),
    "draw": MotiveWording(
        "No other hand can beat your best trump, and the opponents may still hold trumps.",
        _DRAW,
        "Lead {card}. It must win the trick, and anyone who has a trump must play one.",
        "This player led {card}, which no other hand could beat, to draw the opponents' trumps.",
    ),
    "draw-promoted": MotiveWording(
        "With {cards} gone, see which trump is now the highest.",
        _DRAW,
        "Lead {card}. With {cards} gone no other hand can beat it, and anyone who has a trump must play one.",
        "With {cards} gone, no other hand could beat {card}. This player led it to draw the opponents' trumps.",
    ),
    "trump-to-partner": MotiveWording(
        "Your partner chose trumps, and nobody has led trumps yet.",
        "Lead a trump to the partner who chose them. Your partner probably holds the high ones.",
        "Lead {card}, so that your partner can start drawing the opponents' trumps.",
        "This player led {card} because their partner chose trumps, and probably held the high ones.",
    ),
    "drive-out": MotiveWording(
        "You chose trumps, but the highest trump left, {against}, is in another hand.",
        "Give up a small trump to bring out a high one. Your other trumps then move up.",
        "Lead {card}. It costs little, and may bring out {against}.",
        "This player led a small trump, {card}, hoping to bring out {against} cheaply.",
    ),
    "cash": MotiveWording(
        "The opponents have no trumps left.",
        _CASH,
        "Lead {card}. No other hand has a higher {one}, and the opponents cannot trump it.",
        "The opponents had no trumps left and nobody had a higher {one}, so this player led {card}.",
    ),
    "cash-sure": MotiveWording(
        "From the cards played and shown, neither opponent can trump {suit} now.",
        _CASH,
        "Lead {card}. No other hand has a higher {one}, and the opponents cannot trump it.",
        "This player could tell that neither opponent could beat or trump {card}.",
    ),
    "cash-early": MotiveWording(
        "You hold the best {one}, and the other hands still hold {0} {suit} between them.",
        _EARLY,
        "Lead {card}. Only a trump can beat it, and neither opponent is known to be out of {suit}.",
        "This player led {card}, a top {one}, while the opponents could probably still follow suit.",
    ),
    "cash-promoted": MotiveWording(
        "With {cards} gone, see which {one} is now the highest.",
        _EARLY,
        "Lead {card}. With {cards} gone only a trump can beat it, and neither opponent is known to be out of {suit}.",
        "With {cards} gone, only a trump could beat {card}, so this player led it.",
    ),
    "to-partners-master": MotiveWording(
        "From the cards played and shown, your partner must hold {cards}.",
        "Lead a small card to your partner's high one.",
        "Lead {card}. Your partner holds {cards}, the highest {one} left.",
        "This player led {card}, knowing that their partner held {cards}.",
    ),
    "partner-trumps": MotiveWording(
        "Your partner has no {suit} left, and may still hold a trump.",
        "Lead a suit that your partner can trump.",
        "Lead {card}, to give your partner the chance to trump it.",
        "This player led {card} because their partner had no {suit}, and might trump it.",
    ),
    "force": MotiveWording(
        "An opponent has no {suit} left, and may still hold a trump.",
        "Make the opponents spend their trumps on your small cards, not on your aces and tens.",
        "Lead {card}. If it is trumped, that trump has caught only a small card of yours.",
        "This player led {card} to an opponent with no {suit}, so that a trump would catch only a small card.",
    ),
    "singleton": MotiveWording(
        "You have only one {one}, and you hold a trump.",
        "Once you have no cards of a suit, you can trump it.",
        "Lead {card}. It risks little, and you may then be able to trump {suit}.",
        "This player led their only {one}, {card}, hoping to trump that suit later.",
    ),
    "low-lead": MotiveWording(
        "See which of your cards you could lose without regret.",
        "When no winner needs playing yet, lead a small card, and let the others spend their high ones.",
        "Lead {card}. It is worth little, so it costs little if an opponent wins the trick.",
        "This player led a small card, {card}, which would cost little if an opponent won the trick.",
    ),
    "sure-trump": MotiveWording(
        "You hold a trump that neither opponent can beat.",
        _WIN,
        "Lead {card}. Your side is sure to win the trick.",
        "This player led {card}, a trump that neither opponent could beat.",
    ),
    "low-trump": MotiveWording(
        "Look at your smallest trump.",
        "If a lead may lose, make it with a card that is worth little.",
        "Lead {card}. It is your smallest trump, and risks few points.",
        "This player led their smallest trump, {card}, which risked few points.",
    ),
    "least-loss": MotiveWording(
        "You have no small card to lead outside trumps.",
        "When every lead is a risk, keep the cards that are most likely to win later.",
        "Lead {card}, the card that you can best spare.",
        "This player had no small card outside trumps, and led {card} as the one they could best spare.",
    ),
    "feed": MotiveWording(
        "Your partner is winning with {against}, and no opponent can take the trick now.",
        _FEED,
        "Play {card}. The trick is safe, so its {0} points go to your side.",
        "Their partner was sure to win with {against}, so this player added {card} and its {0} points.",
    ),
    "feed-likely": MotiveWording(
        "Your partner is winning with {against}, and the last player is unlikely to beat it.",
        _FEED,
        "Play {card}. Your partner will probably keep the trick, and with it these {0} points.",
        "Their partner's {against} was likely to win, so this player added {card} and its {0} points.",
    ),
    "partner-low": MotiveWording(
        "Your partner is winning with {against}, and no opponent can take the trick now.",
        "Do not spend a card that can win later on a trick that is already yours.",
        "Play {card}. The trick is yours already, so your other cards can wait for later tricks.",
        "Their partner was sure to win with {against}, so this player let {card} go and saved their other cards.",
    ),
    "partner-unsure": MotiveWording(
        "Your partner is winning with {against}, but the last player may still beat it.",
        "Add points to your partner's trick only when it looks safe.",
        "Play {card}. Of the cards that leave your partner on top, none risks fewer points.",
        "Their partner's {against} could still be beaten, so this player stayed under it as cheaply as they could, "
        "with {card}.",
    ),
    "partner-only": MotiveWording(
        "Your partner is winning with {against}. See which of your cards would take the trick from them.",
        "Go above your partner only when you gain something by it.",
        "Play {card}. Any other card that you may play would beat your partner's {against}.",
        "This player chose {card}, as any other card that was allowed would have beaten their partner's {against}.",
    ),
    "overtake-low": MotiveWording(
        _OVERTAKE,
        "When you cannot stay under your partner, keep your high cards for later.",
        "Play {card}. You cannot stay under {against}, so use the lowest card that you may.",
        _OVERTOOK + " They chose the lowest, {card}.",
    ),
    "overtake-home": MotiveWording(
        _OVERTAKE,
        "When you cannot stay under your partner, use the chance to bring points home.",
        "Play {card}. You cannot stay under {against}. No opponent can beat {card}, so its {0} points are safe.",
        _OVERTOOK + " They chose {card}, which brought {0} points safely home.",
    ),
    "must-overtake": MotiveWording(
        _OVERTAKE,
        "When you cannot stay under your partner, think about whether the trick can still be taken from you.",
        "Play {card}. You cannot stay under {against}. The trick is not yet safe, so go higher than you must.",
        _OVERTOOK + " They chose {card}.",
    ),
    "protect": MotiveWording(
        "Your partner is winning with {against}, but the last player may well beat it.",
        "Go above your partner only when the trick is in danger.",
        "Play {card}. It is harder to beat than {against}.",
        "Their partner's {against} was in danger from the last player, so this player went higher with {card}.",
    ),
    "win-last": MotiveWording(
        "You play last, and you can beat {against}.",
        _WIN,
        "Play {card}. It beats {against} and wins the trick.",
        "This player was last to play, and won the trick with {card}.",
    ),
    "win-sure": MotiveWording(
        "You can beat {against} with a card that the next player cannot beat.",
        _WIN,
        "Play {card}. It beats {against}, and no opponent can take the trick from you.",
        "This player beat {against} with {card}, which no opponent could then beat.",
    ),
    "bank": MotiveWording(
        "You can win this trick with a valuable card that might be caught later.",
        "Bring a valuable card home while it is safe.",
        "Play {card}. No opponent can beat it in this trick, but later it could fall to {any}.",
        "This player brought {card} home while it was safe. Later it could have fallen to {any}.",
    ),
    "trump-in": MotiveWording(
        "You cannot follow suit, and you hold a trump that beats {against}.",
        "Any trump beats every card of the other suits.",
        "Play {card}. It beats {against}, and no opponent can take the trick from you.",
        "This player could not follow suit, and trumped with {card}, which no opponent could then beat.",
    ),
    "trump-try": MotiveWording(
        "You cannot follow suit, and you hold a trump that beats {against}.",
        "Any trump beats every card of the other suits.",
        "Play {card}. The next player can beat it only with a higher trump, and only if they cannot follow suit.",
        "This player could not follow suit, and trumped {against} with {card}.",
    ),
    "win-master": MotiveWording(
        "No other hand has a {one} as high as your best.",
        "Use the best card of a suit when that suit is led. Kept too long, it may be trumped.",
        "Play {card}. It beats {against}, and only a trump can take the trick from you.",
        "This player beat {against} with {card}, which only a trump could beat.",
    ),
    "push": MotiveWording(
        "You can beat {against} cheaply, but an opponent plays after you.",
        "Make the opponents pay for a trick, without risking an ace or a ten.",
        "Play {card}. It beats {against}, and little is lost if the next player goes higher.",
        "This player beat {against} with {card}, which risked little if the next player went higher.",
    ),
    "must-head": MotiveWording(
        "Every card that you may play beats {against}, but the next player may still take the trick.",
        "When no card is safe, weigh what you could lose now against what you keep.",
        "Play {card}. It beats {against}, though the trick is not yet safe.",
        "Every card that this player was allowed to play beat {against}. They chose {card}.",
    ),
    "cannot-win": MotiveWording(
        "An opponent is winning with {against}, and no card that you may play beats it.",
        _SAVE,
        "Play {card}. You cannot beat {against}, and no card that you may play gives away less.",
        "This player could not beat {against}, and gave away as little as possible with {card}.",
    ),
    "second-low": MotiveWording(
        "No card that you may play beats {against}. Your partner has still to play.",
        "Do not hand over points in the hope that your partner will win the trick.",
        "Play {card}. You cannot beat {against}, and no card that you may play risks fewer points.",
        "This player could not beat {against}, and risked as little as possible with {card}.",
    ),
    "duck": MotiveWording(
        "You could beat {against}, but think about what that would cost.",
        "You need not fight for every trick. Keep a high card until it can win safely, or win more.",
        "Play {card} and let {against} stand. What could beat it now may do more in a later trick.",
        "This player let {against} stand and played {card}, saving what could beat it for a later trick.",
    ),
    "keep-guard": MotiveWording(
        "{cards} has only {against} beside it, and a higher card of that suit is still out.",
        "Keep a small card beside a ten, to play when the ace appears.",
        "Play {card}. That keeps {against} to protect {cards}.",
        "This player let {card} go, to keep {against} as protection for {cards}.",
    ),
    "keep-better": MotiveWording(
        "Your cheapest card is not always the one that you can best spare.",
        "Keep trumps and the best card of a suit, even when they carry few points.",
        "Play {card}, and keep {cards} for a later trick.",
        "This player let {card} go, to keep {cards} for a later trick.",
    ),
}
