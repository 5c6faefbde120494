"""The analysis board as an activity. Its address holds the deal, and `at` the place."""

from dataclasses import dataclass, field, replace

from activities import settings
from activities.activity import Tap
from activities.address import Address
from activities.match.saved_match import LEARNER
from activities.match.sharing import deals_to_review
from activities.review.board_scene import PLAY_OUT, board_scene, is_worth_a_step
from activities.review.looks import Looks
from activities.review.place import BoardPlace, opening_place, place_at
from activities.review.retry import retry_scene
from activities.review.stages import stage_of, stages_of
from activities.scene import Feedback, Scene
from activities.visitor import Visitor
from coach.experts import needs_search
from coach.review import KeyMoment, Review, review_of
from coach.review.judging import natural_action
from engine.actions import Action, parse_action
from engine.match import Deal, forced_action
from words.message import Message

_NOT_READY = Message("The coach is still going through this deal, so that tap did not count.")
_READY_AGAIN = Message("The coach has been through this deal again. Please repeat your last tap.")
_IN_ANOTHERS_SEAT = {
    "expert": Message("**The expert played this deal.** Here “you” means the expert."),
    "friend": Message("**Your friend played this deal.** Here “you” means your friend."),
}


@dataclass(frozen=True)
class ReviewReply:
    """What the last tap brought up. It is not in the address."""

    tried: Action | None = None
    shown: bool = False
    too_soon: bool = False
    """The tap needed the analysis, which was lost with the session and is being done again."""
    playing_out: bool = False


@dataclass(frozen=True)
class DealReview:
    """The analysis is only ever in memory. Until it is done, the learner can move about the deal all the same."""

    visitor: Visitor = field(compare=False, repr=False)
    overview_address: Address
    review: Review
    looks: Looks = field(compare=False, repr=False)
    place: BoardPlace
    other_deals: tuple[str, ...] = ()
    """The address of each deal's board, if this is one of a record's several."""
    reply: ReviewReply = ReviewReply()

    @property
    def address(self) -> Address:
        return self.overview_address.changed(at=None if self.place == opening_place(self.review) else self.place.at)

    @property
    def game_address(self) -> Address:
        """Where the deal was being played."""
        return self.overview_address.changed(review=None, view=None, score=None, by=None)

    @property
    def position(self) -> str:
        return self.address.href

    def analysed_further(self) -> "DealReview":
        """After one more look, which takes at most a few tenths of a second once the visitor's searcher is ready."""
        return replace(self, review=self.review.advanced(self.visitor.searcher))

    def tapped(self, tap: Tap) -> "DealReview":
        if self._retried_moment():
            return self._after_try(tap.action) if self.scene().offers(tap.action) else self
        if (self.place.retrying or tap.action.startswith("retry:")) and not self.review.done:
            return replace(self, reply=ReviewReply(too_soon=True))
        if not (place := self._place_after(tap.action)):
            return self
        return replace(self, place=place, reply=ReviewReply(playing_out=tap.action == PLAY_OUT))

    def scene(self) -> Scene:
        review, reply, deck = self.review, self.reply, self.visitor.deck(self.review.deal.rules.game)
        if moment := self._retried_moment():
            return retry_scene(moment, stage_of(stages_of(review), moment.turn.index), reply.tried, reply.shown, deck)
        whose_seat = _IN_ANOTHERS_SEAT.get(self.overview_address.text("by") or "")
        scene = replace(board_scene(review, self.place, self.looks, deck, self.other_deals), prompt=whose_seat)
        if reply.too_soon:
            return replace(scene, feedback=Feedback(_READY_AGAIN if review.done else _NOT_READY, "hint"))
        return replace(scene, then=PLAY_OUT) if reply.playing_out and not self._deal.over else scene

    @property
    def _deal(self) -> Deal:
        return self.place.states(self.review)[-1]

    def _retriable(self) -> list[KeyMoment]:
        return [moment for moment in self.review.all_moments if moment.figures] if self.review.done else []

    def _retried_moment(self) -> KeyMoment | None:
        """None until the analysis has found it again, after a reload. Meanwhile the board is shown."""
        moments = self._retriable() if self.place.retrying else ()
        return next((moment for moment in moments if moment.turn.index == self.place.moves), None)

    def _after_try(self, word: str) -> "DealReview":
        match word:
            case "start":
                return replace(self, place=BoardPlace(), reply=ReviewReply())
            case "back":
                return replace(self, place=BoardPlace(self.place.moves + 1), reply=ReviewReply())
            case "show":
                return replace(self, reply=ReviewReply(shown=True))
        return replace(self, reply=ReviewReply(tried=parse_action(word)))

    def _place_after(self, word: str) -> BoardPlace | None:
        """None for a tap that was not on offer."""
        here, moves = replace(self.place, retrying=False), self.review.deal.moves
        verb, _, rest = word.partition(":")
        match verb:
            case "start" if not rest:
                return replace(here, moves=0, line=())
            case "hands" if not rest:
                return replace(here, hands_open=not here.hands_open)
            case "previous" if not rest and (here.moves or here.line):
                return self._step_back(here)
            case "next" if not rest and not self._deal.over:
                return self._step_on(here)
            case "on" if not rest and not self._deal.over and (here.line or here.moves == len(moves)):
                return self._step_on(here)
            case "move" if rest in map(str, range(len(moves))):
                return replace(here, moves=int(rest) + 1, line=())
            case "retry" if rest in (str(moment.turn.index) for moment in self._retriable()):
                return BoardPlace(int(rest), retrying=True)
            case "try" if here.moves or here.line:
                return self._instead(here, rest)
        return None

    def _step_back(self, place: BoardPlace) -> BoardPlace:
        place = _one_move_back(place)
        return self._step_back(place) if (place.moves or place.line) and not self._is_a_step(place) else place

    def _step_on(self, place: BoardPlace) -> BoardPlace:
        """Along the deal, and along any other line by the coach's choices."""
        if place.line or place.moves == len(self.review.deal.moves):
            place = replace(place, line=(*place.line, self._coachs_choice(place.states(self.review)[-1])))
        else:
            place = replace(place, moves=place.moves + 1)
        return place if self._is_a_step(place) else self._step_on(place)

    def _is_a_step(self, place: BoardPlace) -> bool:
        *_, before, after = place.states(self.review)
        is_last_of_the_deal = not place.line and place.moves == len(self.review.deal.moves)
        return after.over or is_last_of_the_deal or is_worth_a_step(before)

    def _coachs_choice(self, deal: Deal) -> Action:
        view = deal.view(deal.turn)
        figures = self.looks.on_what_was_known(self.review, deal) if needs_search(view) else None
        return figures.best.action if figures else forced_action(view) or natural_action(view, self.review.signals)

    def _instead(self, place: BoardPlace, word: str) -> BoardPlace | None:
        """With another action in place of the latest. The deal's own leads back to the deal."""
        earlier, moves = _one_move_back(place), self.review.deal.moves
        deal = earlier.states(self.review)[-1]
        if not (action := next((one for one in deal.view(deal.turn).actions() if str(one) == word), None)):
            return None
        if not earlier.line and earlier.moves < len(moves) and moves[earlier.moves].action == action:
            return replace(earlier, moves=earlier.moves + 1)
        return replace(earlier, line=(*earlier.line, action))


def _one_move_back(place: BoardPlace) -> BoardPlace:
    return replace(place, line=place.line[:-1]) if place.line else replace(place, moves=place.moves - 1)


def open_review(address: Address, visitor: Visitor, earlier: object = None) -> DealReview:
    """The board of the address's deal, which need not be over. Raises MalformedError.

    If `earlier` is a board of the same deal, its analysis is taken over.
    """
    visitor.game_at(address)
    deal, other_deals = deals_to_review(address, visitor)
    if isinstance(earlier, DealReview) and earlier.review.deal == deal:
        review, looks = earlier.review, earlier.looks
    else:
        review, looks = review_of(deal, LEARNER, visitor.get(settings.SIGNALS)), Looks(visitor.searcher)
    kept = address.keeping("game", "mode", "day", "deal", "record", "review", "score", "view", "by")
    overview = kept.changed(game=deal.rules.game)
    return DealReview(visitor, overview, review, looks, place_at(address.at, review), other_deals)
