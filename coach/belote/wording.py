"""The coach's sentences for the cards of Belote and bela, by motive."""

from coach.belote.ideas import IDEAS
from coach.motives import MotiveWording
from words.message import Message, counted

_DRAW_TRUMPS = Message("Lead trumps early to draw the opponents' trumps. Then they cannot trump your aces and tens.")
_CASH_TOP_CARDS = Message("Play your top cards in the other suits once the opponents' trumps can do no harm.")
_CASH_EARLY = Message("A top card is safest early in its suit, before an opponent has run out of it.")
_FEED_PARTNER = Message("When your partner is winning a trick, add points to it.")
_LOSE_CHEAPLY = Message("Give a lost trick as few points as you can, and keep your good cards.")
_MUST_OVERTAKE = Message("Your partner is winning with {against}, but every card that you may play beats it.")
_HAD_TO_OVERTAKE = Message("Every card that this player was allowed to play beat their partner's {against:bare}.")
_TAKE_SURE_TRICKS = Message("Take the tricks that you are sure of.")

WORDS = {
    "draw": MotiveWording(
        idea="draw-trumps",
        notice=Message("No other hand can beat your best trump, and the opponents may still hold trumps."),
        principle=_DRAW_TRUMPS,
        why=Message("Lead {card}. It must win the trick, and anyone who has a trump must play one."),
        told=Message("This player led {card}, which no other hand could beat, to draw the opponents' trumps."),
    ),
    "draw-promoted": MotiveWording(
        idea="draw-trumps",
        notice=Message("With {cards} gone, see which trump is now the highest."),
        principle=_DRAW_TRUMPS,
        why=Message(
            "Lead {card}. With {cards} gone no other hand can beat it, and anyone who has a trump must play one."
        ),
        told=Message(
            "With {cards} gone, no other hand could beat {card}. This player led it to draw the opponents' trumps."
        ),
    ),
    "trump-to-partner": MotiveWording(
        idea="read-the-bidding",
        notice=Message("Your partner chose trumps, and nobody has led trumps yet."),
        principle=Message("Lead a trump to the partner who chose them. Your partner probably holds the high ones."),
        why=Message("Lead {card}, so that your partner can start drawing the opponents' trumps."),
        told=Message("This player led {card} because their partner chose trumps, and probably held the high ones."),
    ),
    "drive-out": MotiveWording(
        idea="draw-trumps",
        notice=Message("You chose trumps, but the highest trump left, {against}, is in another hand."),
        principle=Message("Give up a small trump to bring out a high one. Your other trumps then move up."),
        why=Message("Lead {card}. It costs little, and may bring out {against}."),
        told=Message("This player led a small trump, {card}, hoping to bring out {against} cheaply."),
    ),
    "cash": MotiveWording(
        idea="cash-winners",
        notice=Message("The opponents have no trumps left."),
        principle=_CASH_TOP_CARDS,
        why=Message("Lead {card}. No other hand has a higher {suit:one}, and the opponents cannot trump it."),
        told=Message("The opponents had no trumps left and nobody had a higher {suit:one}, so this player led {card}."),
    ),
    "cash-sure": MotiveWording(
        idea="cash-winners",
        notice=Message("From the cards played and shown, neither opponent can trump {suit} now."),
        principle=_CASH_TOP_CARDS,
        why=Message("Lead {card}. No other hand has a higher {suit:one}, and the opponents cannot trump it."),
        told=Message("This player could tell that neither opponent could beat or trump {card}."),
    ),
    "cash-early": MotiveWording(
        idea="cash-winners",
        notice=counted(
            "You hold the best {suit:one}, and the other hands still hold {count} {suit:one} between them.",
            "You hold the best {suit:one}, and the other hands still hold {count} {suit} between them.",
        ),
        principle=_CASH_EARLY,
        why=Message("Lead {card}. Only a trump can beat it, and neither opponent is known to be out of {suit}."),
        told=Message("This player led {card}, a top {suit:one}, hoping that both opponents could still follow."),
    ),
    "cash-promoted": MotiveWording(
        idea="cash-winners",
        notice=Message("With {cards} gone, see which {suit:one} is now the highest."),
        principle=_CASH_EARLY,
        why=Message(
            "Lead {card}. With {cards} gone only a trump can beat it, and neither opponent is known to be out of "
            "{suit}."
        ),
        told=Message("With {cards} gone, only a trump could beat {card}, so this player led it."),
    ),
    "cash-last-chance": MotiveWording(
        idea="count-the-suit",
        notice=Message("Count the {suit}: the other three hands hold {count} between them."),
        principle=Message("When a suit is too short to go round, your top card is at risk, and waiting seldom helps."),
        why=Message(
            "Lead {card}, the best {suit:one} left. Only two others are out, so it may be trumped, "
            "but it is unlikely to get a better chance."
        ),
        told=Message("Only two other {suit} were out, but this player risked {card}, the best one left."),
    ),
    "keep-for-last": MotiveWording(
        idea="last-trick",
        notice=Message("Two tricks are left, and you hold the best trump."),
        principle=IDEAS["last-trick"].maxim,
        why=Message("Lead {card}, and keep {cards}. It is sure to win the last trick, which is worth {bonus} more."),
        told=Message("This player led {card} to keep {cards}, the best trump, for the last trick."),
    ),
    "answer-signal": MotiveWording(
        idea="signals",
        notice=Message("Your partner threw {against} on your trick. Think about what that says."),
        principle=IDEAS["signals"].maxim,
        why=Message("Lead {card}. As a signal, your partner's {against:bare} promises {cards} and asks for {suit}."),
        told=Message("This player led {card} because their partner had signalled for {suit} with {against}."),
    ),
    "return-suit": MotiveWording(
        idea="lead-to-partner",
        notice=Message("Remember which suit your partner chose to lead."),
        principle=Message("Return your partner's suit when you have no good card of your own to protect in it."),
        why=Message("Lead {card}. Your partner led {suit} earlier, and may hold {cards}, the best one left."),
        told=Message("This player returned their partner's suit with {card}."),
    ),
    "to-partners-master": MotiveWording(
        idea="lead-to-partner",
        notice=Message("From the cards played and shown, your partner must hold {cards}."),
        principle=Message("Lead a small card to your partner's high one."),
        why=Message("Lead {card}. Your partner holds {cards}, the highest {suit:one} left."),
        told=Message("This player led {card}, knowing that their partner held {cards}."),
    ),
    "partner-trumps": MotiveWording(
        idea="lead-to-partner",
        notice=Message("Your partner has no {suit} left, and may still hold a trump."),
        principle=Message("Lead a suit that your partner can trump."),
        why=Message("Lead {card}, to give your partner the chance to trump it."),
        told=Message("This player led {card} because their partner had no {suit}, and might trump it."),
    ),
    "force": MotiveWording(
        idea="force-trumps",
        notice=Message("An opponent has no {suit} left, and may still hold a trump."),
        principle=Message("Make the opponents spend their trumps on your small cards, not on your aces and tens."),
        why=Message("Lead {card}. If it is trumped, that trump has caught only a small card of yours."),
        told=Message(
            "This player led {card} to an opponent with no {suit}, so that a trump would catch only a small card."
        ),
    ),
    "singleton": MotiveWording(
        idea="make-a-void",
        notice=Message("You have only one {suit:one}, and you hold a trump."),
        principle=Message("Once you have no cards of a suit, you can trump it."),
        why=Message("Lead {card}. It risks little, and you may then be able to trump {suit}."),
        told=Message("This player led their only {suit:one}, {card}, hoping to trump that suit later."),
    ),
    "low-lead": MotiveWording(
        notice=Message("See which of your cards you could lose without regret."),
        principle=Message(
            "When no winner needs playing yet, lead a small card, and let the others spend their high ones."
        ),
        why=Message("Lead {card}. It is worth little, so it costs little if an opponent wins the trick."),
        told=Message("This player led a small card, {card}, which would cost little if an opponent won the trick."),
    ),
    "sure-trump": MotiveWording(
        notice=Message("You hold a trump that neither opponent can beat."),
        principle=_TAKE_SURE_TRICKS,
        why=Message("Lead {card}. Your side is sure to win the trick."),
        told=Message("This player led {card}, a trump that neither opponent could beat."),
    ),
    "low-trump": MotiveWording(
        notice=Message("Look at your smallest trump."),
        principle=Message("If a lead may lose, make it with a card that is worth little."),
        why=Message("Lead {card}. It is your smallest trump, and risks few points."),
        told=Message("This player led their smallest trump, {card}, which risked few points."),
    ),
    "least-loss": MotiveWording(
        notice=Message("You have no small card to lead outside trumps."),
        principle=Message("When every lead is a risk, keep the cards that are most likely to win later."),
        why=Message("Lead {card}, the card that you can best spare."),
        told=Message("This player had no small card outside trumps, and led {card} as the one they could best spare."),
    ),
    "signal": MotiveWording(
        idea="signals",
        notice=Message("This is your first discard on your partner's trick, so it is a signal."),
        principle=IDEAS["signals"].maxim,
        why=Message("Play {card}. As a signal, it tells your partner that you hold {cards}, and asks for {suit}."),
        told=Message("This player threw {card} on their partner's trick as a signal, to ask for {suit}."),
    ),
    "feed": MotiveWording(
        idea="load-partner",
        notice=Message("Your partner is winning with {against}, and no opponent can take the trick now."),
        principle=_FEED_PARTNER,
        why=counted(
            "Play {card}. The trick is safe, so its {count} point goes to your side.",
            "Play {card}. The trick is safe, so its {count} points go to your side.",
        ),
        told=counted(
            "Their partner was sure to win with {against}, so this player added {card} and its {count} point.",
            "Their partner was sure to win with {against}, so this player added {card} and its {count} points.",
        ),
    ),
    "feed-likely": MotiveWording(
        idea="load-partner",
        notice=Message("Your partner is winning with {against}, and the last player is unlikely to beat it."),
        principle=_FEED_PARTNER,
        why=counted(
            "Play {card}. Your partner will probably keep the trick, and with it this {count} point.",
            "Play {card}. Your partner will probably keep the trick, and with it these {count} points.",
        ),
        told=counted(
            "Their partner's {against:bare} was likely to win, so this player added {card} and its {count} point.",
            "Their partner's {against:bare} was likely to win, so this player added {card} and its {count} points.",
        ),
    ),
    "partner-low": MotiveWording(
        idea="keep-a-winner",
        notice=Message("Your partner is winning with {against}, and no opponent can take the trick now."),
        principle=Message("Do not spend a card that can win later on a trick that is already yours."),
        why=Message("Play {card}. The trick is yours already, so your other cards can wait for later tricks."),
        told=Message(
            "Their partner was sure to win with {against}, so this player let {card} go and saved their other cards."
        ),
    ),
    "partner-unsure": MotiveWording(
        idea="load-partner",
        notice=Message("Your partner is winning with {against}, but the last player may still beat it."),
        principle=Message("Add points to your partner's trick only when it looks safe."),
        why=Message("Play {card}. Of the cards that leave your partner on top, none risks fewer points."),
        told=Message(
            "Their partner's {against:bare} could still be beaten, so this player stayed under it as cheaply as they "
            "could, with {card}."
        ),
    ),
    "partner-only": MotiveWording(
        notice=Message(
            "Your partner is winning with {against}. See which of your cards would take the trick from them."
        ),
        principle=Message("Go above your partner only when you gain something by it."),
        why=Message("Play {card}. Any other card that you may play would beat your partner's {against:bare}."),
        told=Message(
            "This player chose {card}, as any other card that was allowed would have beaten their partner's "
            "{against:bare}."
        ),
    ),
    "overtake-low": MotiveWording(
        idea="keep-a-winner",
        notice=_MUST_OVERTAKE,
        principle=Message("When you cannot stay under your partner, keep your high cards for later."),
        why=Message("Play {card}. You cannot stay under {against}, so use the lowest card that you may."),
        told=(_HAD_TO_OVERTAKE, Message("They chose the lowest, {card}.")),
    ),
    "overtake-home": MotiveWording(
        idea="bring-it-home",
        notice=_MUST_OVERTAKE,
        principle=Message("When you cannot stay under your partner, use the chance to bring points home."),
        why=counted(
            "Play {card}. You cannot stay under {against}. No opponent can beat {card}, so its {count} point is safe.",
            "Play {card}. You cannot stay under {against}. No opponent can beat {card}, so its {count} points are "
            "safe.",
        ),
        told=(
            _HAD_TO_OVERTAKE,
            counted(
                "They chose {card}, which brought {count} point safely home.",
                "They chose {card}, which brought {count} points safely home.",
            ),
        ),
    ),
    "must-overtake": MotiveWording(
        idea="take-the-trick",
        notice=_MUST_OVERTAKE,
        principle=Message(
            "When you cannot stay under your partner, think about whether the trick can still be taken from you."
        ),
        why=Message(
            "Play {card}. You cannot stay under {against}. The trick is not yet safe, so go higher than you must."
        ),
        told=(_HAD_TO_OVERTAKE, Message("They chose {card}.")),
    ),
    "protect": MotiveWording(
        idea="take-the-trick",
        notice=Message("Your partner is winning with {against}, but the last player may well beat it."),
        principle=Message("Go above your partner only when the trick is in danger."),
        why=Message("Play {card}. It is harder to beat than {against}."),
        told=Message(
            "Their partner's {against:bare} was in danger from the last player, so this player went higher with {card}."
        ),
    ),
    "win-last": MotiveWording(
        idea="take-the-trick",
        notice=Message("You play last, and you can beat {against}."),
        principle=_TAKE_SURE_TRICKS,
        why=Message("Play {card}. It beats {against} and wins the trick."),
        told=Message("This player was last to play, and won the trick with {card}."),
    ),
    "win-sure": MotiveWording(
        idea="take-the-trick",
        notice=Message("You can beat {against} with a card that the next player cannot beat."),
        principle=_TAKE_SURE_TRICKS,
        why=Message("Play {card}. It beats {against}, and no opponent can take the trick from you."),
        told=Message("This player beat {against} with {card}, which no opponent could then beat."),
    ),
    "bank": MotiveWording(
        idea="bring-it-home",
        notice=Message("You can win this trick with a valuable card that might be caught later."),
        principle=Message("Bring a valuable card home while it is safe."),
        why=Message("Play {card}. No opponent can beat it in this trick, but later it could fall to {any_of_cards}."),
        told=Message(
            "This player brought {card} home while it was safe. Later it could have fallen to {any_of_cards}."
        ),
    ),
    "bank-ace": MotiveWording(
        idea="bring-it-home",
        notice=Message("Your partner is winning with {against}. Count the {suit} that will be left after this trick."),
        principle=Message("Bring a valuable card home while it is safe."),
        why=Message("Play {card}. No opponent can beat it in this trick, but the next round of {suit} may be trumped."),
        told=Message("This player brought {card} home while it was safe. Later it might have been trumped."),
    ),
    "trump-in": MotiveWording(
        notice=Message("You cannot follow suit, and you hold a trump that beats {against}."),
        principle=Message("Any trump beats every card of the other suits."),
        why=Message("Play {card}. It beats {against}, and no opponent can take the trick from you."),
        told=Message("This player could not follow suit, and trumped with {card}, which no opponent could then beat."),
    ),
    "trump-try": MotiveWording(
        notice=Message("You cannot follow suit, and you hold a trump that beats {against}."),
        principle=Message("Any trump beats every card of the other suits."),
        why=Message(
            "Play {card}. The next player can beat it only with a higher trump, and only if they cannot follow suit."
        ),
        told=Message("This player could not follow suit, and trumped {against} with {card}."),
    ),
    "win-master": MotiveWording(
        idea="take-the-trick",
        notice=Message("No other hand has {suit:a} as high as your best."),
        principle=Message("Use the best card of a suit when that suit is led. Kept too long, it may be trumped."),
        why=Message("Play {card}. It beats {against}, and only a trump can take the trick from you."),
        told=Message("This player beat {against} with {card}, which only a trump could beat."),
    ),
    "push": MotiveWording(
        notice=Message("You can beat {against} cheaply, but an opponent plays after you."),
        principle=Message("Make the opponents pay for a trick, without risking an ace or a ten."),
        why=Message("Play {card}. It beats {against}, and little is lost if the next player goes higher."),
        told=Message("This player beat {against} with {card}, which risked little if the next player went higher."),
    ),
    "must-head": MotiveWording(
        notice=Message("Every card that you may play beats {against}, but the next player may still take the trick."),
        principle=Message("When no card is safe, weigh what you could lose now against what you keep."),
        why=Message("Play {card}. It beats {against}, though the trick is not yet safe."),
        told=Message("Every card that this player was allowed to play beat {against}. They chose {card}."),
    ),
    "cannot-win": MotiveWording(
        notice=Message("An opponent is winning with {against}, and no card that you may play beats it."),
        principle=_LOSE_CHEAPLY,
        why=Message("Play {card}. You cannot beat {against}, and no card that you may play gives away less."),
        told=Message("This player could not beat {against}, and gave away as little as possible with {card}."),
    ),
    "second-low": MotiveWording(
        notice=Message("No card that you may play beats {against}. Your partner has still to play."),
        principle=Message("Do not hand over points in the hope that your partner will win the trick."),
        why=Message("Play {card}. You cannot beat {against}, and no card that you may play risks fewer points."),
        told=Message("This player could not beat {against}, and risked as little as possible with {card}."),
    ),
    "duck": MotiveWording(
        idea="keep-a-winner",
        notice=Message("You could beat {against}, but think about what that would cost."),
        principle=Message("You need not fight for every trick. Keep a high card until it can win safely, or win more."),
        why=Message("Play {card} and let {against} stand. What could beat it now may do more in a later trick."),
        told=Message("This player let {against} stand and played {card}, saving what could beat it for a later trick."),
    ),
    "keep-guard": MotiveWording(
        idea="keep-a-guard",
        notice=Message("{cards} has only {against} beside it, and a higher card of that suit is still out."),
        principle=Message("Keep a small card beside a ten, to play when the ace appears."),
        why=Message("Play {card}. That keeps {against} to protect {cards}."),
        told=Message("This player let {card} go, to keep {against} as protection for {cards}."),
    ),
    "keep-better": MotiveWording(
        idea="keep-a-winner",
        notice=Message("Your cheapest card is not always the one that you can best spare."),
        principle=Message("Keep trumps and the best card of a suit, even when they carry few points."),
        why=Message("Play {card}, and keep {cards} for a later trick."),
        told=Message("This player let {card} go, to keep {cards} for a later trick."),
    ),
}
