"""The review as an activity. Its address holds the deal, and `at` the place.

`3` is a stage, `3.14` a try at a move in it, and `3.why15` the explanation of one.
"""

from dataclasses import dataclass, field, replace

from activities.activity import Tap
from activities.address import Address
from activities.match.saved_match import LEARNER
from activities.review.overview import overview_scene
from activities.review.retry import retry_scene
from activities.review.stage_scene import explanation, questions, stage_scene
from activities.review.stages import Stage, stage_of, stages_of
from activities.scene import Feedback, Scene
from activities.visitor import Visitor
from coach.review import Moment, Review, review_of
from engine.actions import Action, parse_action
from words.message import Message

_NOT_READY = Message("The coach is still going through this deal, so that tap did not count.")
_READY_AGAIN = Message("The coach has been through this deal again. Please repeat your last tap.")


@dataclass(frozen=True)
class ReviewPlace:
    """With no stage, the overview. `tried`, `shown` and `too_soon` answer the last tap, and are not in the address."""

    stage: Stage | None = None
    retrying: int | None = None
    """The index of the move that is being tried again."""
    asked: int | None = None
    """The index of the move that is being explained."""
    tried: Action | None = None
    shown: bool = False
    too_soon: bool = False
    """The tap needed the analysis, which was lost with the session and is being done again."""

    @property
    def at(self) -> str | None:
        if self.stage is None:
            return None
        if self.asked is not None:
            return f"{self.stage.number}.why{self.asked}"
        return str(self.stage.number) if self.retrying is None else f"{self.stage.number}.{self.retrying}"


@dataclass(frozen=True)
class DealReview:
    """The analysis is only ever in memory. Until it is done, the learner can step through the deal and ask why."""

    visitor: Visitor = field(compare=False, repr=False)
    overview_address: Address
    review: Review
    place: ReviewPlace = ReviewPlace()

    @property
    def address(self) -> Address:
        return self.overview_address.changed(at=self.place.at)

    @property
    def game_address(self) -> Address:
        """Where the deal was being played."""
        return self.overview_address.changed(review=None)

    @property
    def position(self) -> str:
        return self.address.href

    def analysed_further(self) -> "DealReview":
        """After one more look, which takes at most a few tenths of a second once the visitor's searcher is ready."""
        return replace(self, review=self.review.advanced(self.visitor.searcher))

    def tapped(self, tap: Tap) -> "DealReview":
        place = self._place_after(tap.action)
        if not place and self._needs_analysis(tap.action):
            place = replace(self.place, too_soon=True)
        return replace(self, place=place) if place else self

    def scene(self) -> Scene:
        scene = self._place_scene()
        if not self.place.too_soon:
            return scene
        return replace(scene, feedback=Feedback(_READY_AGAIN if self.review.done else _NOT_READY, "hint"))

    def _needs_analysis(self, word: str) -> bool:
        is_part_of_a_try = self.place.retrying is not None or word.startswith("retry:")
        return is_part_of_a_try and not self.review.done

    def _place_scene(self) -> Scene:
        review, place, stages = self.review, self.place, stages_of(self.review)
        deck = self.visitor.deck(review.deal.rules.game)
        if place.stage is None:
            return overview_scene(review, stages, deck)
        if moment := self._retried_moment():
            return retry_scene(moment, place.stage, place.tried, place.shown, deck)
        scene = stage_scene(review, stages, place.stage, deck)
        if place.asked is None:
            return scene
        return replace(scene, feedback=explanation(review, place.asked, self.visitor.searcher))

    def _moments(self) -> tuple[Moment, ...]:
        return self.review.moments if self.review.done else ()

    def _retried_moment(self) -> Moment | None:
        """None until the analysis has found it again, after a reload. Meanwhile its stage is shown."""
        return next((moment for moment in self._moments() if moment.turn.index == self.place.retrying), None)

    def _place_after(self, word: str) -> ReviewPlace | None:
        """None for a tap that was not on offer."""
        place, stages = self.place, stages_of(self.review)
        if self._retried_moment():
            return self._place_after_try(word) if self.scene().offers(word) else None
        offered = {f"stage:{stage.number}": ReviewPlace(stage) for stage in stages}
        for number, moment in enumerate(self._moments()):
            offered[f"retry:{number}"] = ReviewPlace(stage_of(stages, moment.turn.index), retrying=moment.turn.index)
        if stage := place.stage:
            offered["overview"] = ReviewPlace()
            for action, number in {"previous": stage.number - 1, "next": stage.number + 1}.items():
                if number in range(len(stages)):
                    offered[action] = ReviewPlace(stages[number])
            for index in questions(self.review, stage):
                offered[f"why:{index}"] = ReviewPlace(stage, asked=None if index == place.asked else index)
        return offered.get(word)

    def _place_after_try(self, word: str) -> ReviewPlace:
        match word:
            case "overview":
                return ReviewPlace()
            case "back":
                return ReviewPlace(self.place.stage)
            case "show":
                return replace(self.place, shown=True)
        return replace(self.place, tried=parse_action(word))


def open_review(address: Address, visitor: Visitor, earlier: object = None) -> DealReview:
    """The review of the address's deal, which need not be over. Raises MalformedError.

    If `earlier` is a review of the same deal, its analysis is taken over.
    """
    visitor.game_at(address)
    deal = address.review
    assert deal, "Only an address with a deal to review opens one."
    if isinstance(earlier, DealReview) and earlier.review.deal == deal:
        review = earlier.review
    else:
        review = review_of(deal, LEARNER)
    overview = address.keeping("game", "mode", "deal", "record", "review").changed(game=deal.rules.game)
    return DealReview(visitor, overview, review, _place_at(address.at, review))


def _place_at(at: str, review: Review) -> ReviewPlace:
    stages = stages_of(review)
    places = [ReviewPlace(stage, retrying) for stage in stages for retrying in (None, *stage.moves)]
    places += [ReviewPlace(stage, asked=index) for stage in stages for index in questions(review, stage)]
    return next((place for place in places if place.at == at), ReviewPlace())
