"""What an ending's puzzle asks, and what it says about an answer. The learner is seat 0."""

from collections.abc import Iterable, Mapping, Sequence

from engine.cards import Card, of_suit
from engine.open_play import OpenPlay
from engine.rules import Rules
from engine.tricks import beats, side_of
from words.message import Message, all_of, any_of, counted, in_context, sentences
from words.seats import seat_names

UNFINISHED = Message("Play the ending to its last trick.")
THE_LAST_TRICK = in_context("in a list of things won", "the last trick")

_SLIPPED_AWAY = (
    Message("It slipped away in the first trick, with {card}."),
    Message("It slipped away in the second trick, with {card}."),
    Message("It slipped away in the third trick, with {card}."),
    Message("It slipped away in the fourth trick, with {card}."),
    Message("It slipped away in the fifth trick, with {card}."),
)


def prompt(rules: Rules, goal: int, total: int) -> Message:
    bonus = rules.final_trick_bonus
    if rules.partnerships:
        others = Message("{seat} plays after you, and the others play perfectly.", seat=seat_names(rules)[1])
    else:
        others = Message("Your opponent plays perfectly.")
    included = Message("They include {points} for the last trick.", points=bonus) if bonus else None
    return sentences(_task(rules, goal, total), included, others)


def slip(end: OpenPlay, goal: int, tricks_before: int, card: Card) -> Message:
    """For an answer that has led to `end`, and in which `card` put the goal out of reach."""
    total = Message("That makes {points}, not {goal}.", points=end.points[0], goal=goal)
    return sentences(total if end.over else None, _SLIPPED_AWAY[tricks_before].filled(card=card))


def reasoning(
    solution: OpenPlay, leads: Mapping[Card, int], next_best: Card, gains: Sequence[Card | Message]
) -> Message:
    """`leads` has the points after each first card, and `gains` is what `solution` wins and `next_best` does not."""
    first = solution.plays[0]
    goal = leads[first]
    best = dict.fromkeys(card.face for card, points in leads.items() if points == goal)
    equals = [face for face in best if face != first.face]
    return sentences(
        Message("Lead {card}.", card=first),
        _first_trick(solution),
        _comparison(goal, next_best, leads[next_best], gains) if leads[next_best] < goal else None,
        Message("Another way to take {goal} begins with {cards}.", goal=goal, cards=any_of(equals)) if equals else None,
    )


def _task(rules: Rules, goal: int, total: int) -> Message:
    if rules.partnerships and goal == total:
        task = counted(
            "**With your partner, take the {count} point that is left.**",
            "**With your partner, take all {count} points that are left.**",
        )
    elif rules.partnerships:
        task = counted(
            "**With your partner, take {goal} of the {count} point that is left.**",
            "**With your partner, take {goal} of the {count} points that are left.**",
        )
    elif goal == total:
        task = counted("**Take the {count} point that is left.**", "**Take all {count} points that are left.**")
    else:
        task = counted(
            "**Take {goal} of the {count} point that is left.**",
            "**Take {goal} of the {count} points that are left.**",
        )
    return task.filled(goal=goal, count=total)


def _comparison(goal: int, next_best: Card, points: int, gains: Sequence[Card | Message]) -> Message:
    if points:
        instead = Message("Begin with {card}, and you take {points} instead of {goal}.", points=points)
    else:
        instead = Message("Begin with {card}, and you take nothing instead of {goal}.")
    won = Message("This way you win {gains}.", gains=all_of(gains)) if gains else None
    return sentences(won, instead.filled(card=next_best, goal=goal))


def _first_trick(solution: OpenPlay) -> Message:
    """What the first trick of the solution does."""
    trick, trump = solution.tricks[0], solution.trump
    top, theirs = trick.winning_card, trick.cards[1::2]
    if side_of(trick.winner) != 0:
        if top.suit is trump:
            return Message("It loses the trick, but the other side spends a trump on it, {card}.", card=top)
        return Message("It loses the trick, but the other side must then lead.")
    if trick.winner != 0:
        return Message("Your partner wins with {card}, and leads next.", card=top)
    if top.suit is trump and (drawn := of_suit(theirs, trump)):
        return Message("It draws {cards} from the other side's trumps.", cards=all_of(drawn))
    if threats := [card for card in theirs if _outranks_any(solution, card, solution.played_by(0))]:
        return Message(
            "It wins, and brings down {cards}, which could have beaten another card of yours.",
            cards=all_of(threats),
        )
    return Message("It wins now, and you keep the lead.")


def _outranks_any(play: OpenPlay, card: Card, others: Iterable[Card]) -> bool:
    return any(beats(play.rules, play.trump, card, other) for other in of_suit(others, card.suit))
