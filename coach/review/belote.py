"""Faults and bad luck in Belote and bela."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from coach.belote.bidding import percent
from coach.belote.knowledge import BeloteKnowledge, knowledge
from coach.review.faults import Fault, top_of, trick_with
from coach.values import BIG_CARD, ActionValue
from engine.actions import Play, Take
from engine.belote.deal import BeloteDeal
from engine.belote.view import BeloteView
from engine.cards import Card
from engine.match import Deal
from engine.tricks import Trick, side_of
from words.message import Message

_GOOD_ODDS = 0.7


class BeloteCritic:
    def __init__(self, view: BeloteView) -> None:
        self.view = view

    def faults(self, card: Card, better: Card) -> Iterator[Fault]:
        return self._faults_of_reply(card, better) if self.view.trick.cards else self._faults_of_lead(card, better)

    def bad_luck(self, chosen: ActionValue, afterwards: Sequence[Deal]) -> Message | None:
        end, tricks_before = afterwards[-1], len(self.view.tricks)
        assert isinstance(end, BeloteDeal)
        match chosen.action:
            case Take() if end.score and end.score.made is False and chosen.made and chosen.made >= _GOOD_ODDS:
                return Message(
                    "Cards like yours make the contract about {percent}% of the time. This time it fell.",
                    percent=percent(chosen.made),
                )
            case Play(card) if len(end.tricks) > tricks_before:
                return self._unlikely_capture(card, end.tricks[tricks_before])
        return None

    @cached_property
    def _known(self) -> BeloteKnowledge:
        return knowledge(self.view)

    @property
    def _opponents_to_play(self) -> list[int]:
        """The opponents who play to this trick after the seat."""
        view = self.view
        return [view.after(view.seat, step) for step in (1, 3) if step < view.rules.players - len(view.trick.cards)]

    def _is_ours(self, seat: int) -> bool:
        return side_of(seat) == side_of(self.view.seat)

    def _faults_of_reply(self, card: Card, better: Card) -> Iterator[Fault]:
        view, known = self.view, self._known
        points, better_points = known.order.points[card], known.order.points[better]
        winner, better_winner = trick_with(view, card).winner, trick_with(view, better).winner
        if winner == view.seat:
            yield from self._dangers(card, better)
            if better_winner == known.partner:
                yield Fault("overtakes-partner")
            elif better_winner == view.seat and points < better_points:
                yield Fault("wins-too-little")
            elif better_winner == view.seat and card in known.order.beaters[better]:
                yield Fault("higher-than-needed")
        elif winner == known.partner:
            led, top = view.trick.cards[0].suit, top_of(view.trick)
            if better_winner == known.partner and points < better_points:
                yield Fault("feeds-too-little")
            elif points >= BIG_CARD and any(known.risk(seat, led, top) for seat in self._opponents_to_play):
                yield Fault("feeds-unsafely")
        else:
            only_this_is_big = points >= BIG_CARD and better_points < BIG_CARD
            both_lose = not self._is_ours(better_winner)
            if only_this_is_big or (both_lose and points > better_points):
                partner_has_played = known.partner in view.trick.seats
                yield Fault("gift" if partner_has_played else "relies-on-partner")
            elif better_winner == view.seat:
                yield Fault("could-win")

    def _faults_of_lead(self, card: Card, better: Card) -> Iterator[Fault]:
        known = self._known
        assert self.view.taker is not None
        trump, we_took = known.order.trump, self._is_ours(self.view.taker)
        they_may_have_trumps = any(known.may_hold(seat, trump) for seat in known.opponents)
        yield from self._dangers(card, better)
        if card.suit is trump and better.suit is not trump:
            if not they_may_have_trumps:
                yield Fault("no-trumps-to-draw")
            elif not we_took:
                yield Fault("draws-for-takers")
            elif any(known.higher(card) & known.possible[seat] for seat in known.opponents):
                yield Fault("leads-weak-trump")
        elif better.suit is trump and card.suit is not trump and they_may_have_trumps and we_took:
            yield Fault("leaves-trumps-out")
        elif known.is_master(better) and not known.is_master(card):
            yield Fault("not-the-master")

    def _dangers(self, card: Card, better: Card) -> Iterator[Fault]:
        """The ways in which a big card that is on top for now may yet be lost."""
        known = self._known
        order, led = known.order, trick_with(self.view, card).cards[0].suit
        if order.points[card] < BIG_CARD or card.suit is not led:
            return
        if any(known.may_hold(seat, order.trump) and not known.may_hold(seat, led) for seat in self._opponents_to_play):
            yield Fault("may-be-trumped")
        threats = {one for seat in self._opponents_to_play for one in known.higher(card) & known.possible[seat]}
        if threats and (order.points[better] < BIG_CARD or known.is_master(better)):
            yield Fault("may-be-beaten", tuple(sorted(threats, key=lambda one: -order.strength[one])))

    def _unlikely_capture(self, card: Card, finished: Trick) -> Message | None:
        """A big card went into a trick that our side was likely to win, and lost."""
        view, then = self.view, trick_with(self.view, card)
        if (
            view.rules.points(card, view.trump) < BIG_CARD
            or not self._is_ours(then.winner)
            or self._is_ours(finished.winner)
        ):
            return None
        known, top, taken_by = self._known, top_of(then), top_of(finished)
        if sum(known.risk(seat, then.cards[0].suit, top) for seat in self._opponents_to_play) > 1 - _GOOD_ODDS:
            return None
        if taken_by.suit is top.suit:
            story = Message("{top} was likely to win the trick, but an opponent beat it with {card}.")
        else:
            story = Message("{top} was likely to win the trick, but an opponent trumped it with {card}.")
        return story.filled(top=top, card=taken_by)
