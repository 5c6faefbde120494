"""A lesson's coached deal, being played. Unlike the other steps, it is saved as it goes."""

from dataclasses import dataclass
from typing import cast

from activities import evidence
from activities.activity import Tap
from activities.address import Route, href
from activities.choices import card_to_ask_about, choices, chosen_action, pair_advice
from activities.deal_codes import deal_code
from activities.exercise.framing import Framing
from activities.exercise.solving import Solving, read_work, work_text
from activities.lesson.assistance import undimmed
from activities.lesson.coached_match import CoachedMatch, open_coached_match
from activities.lesson.coaching import guides_count, guides_deeds, missed_claims, tally_for, thought_for
from activities.lesson.early_hints import hint_as_taught
from activities.lesson.record import LessonRecord, StepOutcome
from activities.match.playback import WAIT, played_back
from activities.match.saved_match import LEARNER, SavedMatch
from activities.match.turn import BACK, TurnReply, advice_for, card_order_aside, caveat, turn_scene
from activities.scene import NEXT, Button, Feedback, Scene
from activities.story import story_scene
from activities.summary import summary_scene
from engine.actions import Play
from engine.board import Phase
from engine.cards import Card
from engine.frozen import replace
from engine.match import Deal, View
from engine.reasons import Rule
from engine.tricks import cards_won, side_of
from engine.unclaimed import ClaimKind
from lessons.skills import Skill
from lessons.tasks import DealTask
from puzzles.exercises.pile import Pile, counts_brisques
from words.message import Message, sentences
from words.voice import Deck

_HINT = Button(Message("Hint"), "hint")
_CARD_ORDER = Button(Message("Card order"), "order")
_TOOLS = _HINT, _CARD_ORDER
_AGAIN = "again"
_SEE_THE_SCORE = Button(Message("See the score"), "score", primary=True)
_SCORE_SEEN = "-score"


@dataclass(frozen=True)
class PlayingDeal:
    task: DealTask
    record: LessonRecord
    saved: CoachedMatch
    counting: Solving | None = None
    """The learner's count of their own tricks, if the deal is over and asks for it."""
    has_counted: bool = False
    """They have gone on from the count to the score."""
    shows_order: bool = False
    reply: TurnReply = TurnReply()

    @property
    def is_over(self) -> bool:
        return self._is_played_out and (self.counting is None or self.has_counted)

    @property
    def outcome(self) -> None:
        """A deal notes its own slips, since it has many turns."""

    @property
    def work(self) -> str:
        """The cards played are in storage. This holds only the pair's question, a look at the order, or the count."""
        count = work_text(self.counting) if self.counting else ""
        seen = _SCORE_SEEN if self.has_counted else ""
        aside = _CARD_ORDER.action if self.shows_order else self.reply.pair_card or ""
        return f"{len(self.saved.deal.moves)}.{aside}{count}{seen}".rstrip(".")

    def tapped(self, tap: Tap) -> "PlayingDeal":
        if self.counting and not self.counting.trial.over:
            return self._counted(self.counting, tap)
        if not (tap.action == WAIT if self.saved.waiting else self._own_turn(Deck.STANDARD).offers(tap.action)):
            return self
        if moved_on := self.saved.moved_on():
            return self._at(moved_on)
        still = replace(self._at(self.saved.without_news()), counting=self.counting)
        if tap.action == _AGAIN:
            self.record.forget(self.task.step.id)
            return self._at(self.saved.dealt_again())
        if tap.action == _SEE_THE_SCORE.action:
            return replace(still, has_counted=True)
        if tap.action in (_CARD_ORDER.action, BACK.action):
            return replace(still, shows_order=not self.shows_order)
        return still._hinted(self.reply.pair_card) if tap.action == _HINT.action else still._choosing(tap.action)

    def scene(self, deck: Deck) -> Scene:
        scene = played_back(self.saved, lambda: self._own_turn(deck), _TOOLS)
        before = self.saved.new_moves[0].before if self.saved.new_moves else self.saved.view
        lead_in = tuple(self._as_taught(one, before) for one in scene.lead_in)
        if self.saved.deal.over:
            return replace(self._own_turn(deck), lead_in=lead_in)
        return replace(self._as_taught(scene, self.saved.view), lead_in=lead_in)

    def note_finished(self) -> None:
        """Call it once the step is over. Calling it again changes nothing."""
        step_id, saved = self.task.step.id, self.saved
        is_tested = Skill.DUTIES in saved.taught
        for claim in missed_claims(saved.deal, saved.taught):
            self.record.note(step_id, StepOutcome.MISSED)
            about = Rule.PAIR if claim.kind is ClaimKind.PAIR else Rule.RUN
            evidence.note_check(saved.visitor, saved.deal, about, right=False)
        if is_tested:
            self.record.note(step_id, StepOutcome.CLEAN)
        clean = is_tested and self.record.outcomes().get(step_id) is StepOutcome.CLEAN
        evidence.note_finished_deal(saved.visitor, saved.deal, clean=clean)
        saved.file_as_finished()

    @property
    def _is_played_out(self) -> bool:
        return self.saved.deal.over and bool(self.saved.deal.tricks)

    def _at(self, saved: SavedMatch) -> "PlayingDeal":
        return _resumed(self.task, self.record, cast(CoachedMatch, saved))

    def _choosing(self, word: str) -> "PlayingDeal":
        view, action = self.saved.view, chosen_action(word)
        if card := card_to_ask_about(view, word):
            if Skill.PAIR in self.saved.taught:
                return replace(self, reply=TurnReply(pair_card=card))
            action = Play(card, call=True)
        if refusal := view.refusal(action):
            if isinstance(action, Play):
                self._note_illegal(action.card)
            return replace(self, reply=TurnReply.refusing(refusal, self.saved.game))
        return self._at(self.saved.played(action))

    def _note_illegal(self, card: Card) -> None:
        """To tap a dimmed card is to ask why it is dimmed, which is no slip."""
        if Skill.DUTIES in self.saved.taught and self.saved.view.phase is Phase.PLAY:
            self.record.note(self.task.step.id, StepOutcome.MISSED)
            evidence.note_illegal_card(self.saved.visitor, self.saved.deal, card)

    def _hinted(self, pair_card: Card | None) -> "PlayingDeal":
        """While the pair's question stands, the hint answers it."""
        if pair_card:
            words, _ = pair_advice(self.saved.view, pair_card)
            return replace(self, reply=TurnReply(Feedback(words, "hint"), pair_card=pair_card))
        advice = advice_for(self.saved)
        words = hint_as_taught(self.saved.view, advice, self.saved.taught)
        return replace(self, reply=TurnReply.hinting(sentences(words, caveat(advice)), advice.action))

    def _counted(self, before: Solving, tap: Tap) -> "PlayingDeal":
        counting = before.tapped(tap)
        if counting is before:
            return self
        if (trial := counting.trial).answers and not before.trial.answers:
            about = "brisques" if counts_brisques(self.task.rules) else "card-points"
            evidence.note_check(self.saved.visitor, self.saved.deal, about, right=trial.solved)
            if not trial.solved:
                self.record.note(self.task.step.id, StepOutcome.MISSED)
        return replace(self, saved=self.saved.without_news(), counting=counting)

    def _own_turn(self, deck: Deck) -> Scene:
        """The table when the learner is to act, or the deal is over."""
        if not self.saved.deal.over:
            if self.shows_order:
                return replace(card_order_aside(self.saved.view, deck), tools=_TOOLS)
            return replace(self._decision(self.saved.view, deck), tools=_TOOLS)
        if self.counting and not self.has_counted:
            intro = Message("**Now count the points in your tricks.**")
            return self.counting.scene(deck, Framing(intro=intro, after=(_SEE_THE_SCORE,)))
        return self._ending(self.saved.deal, deck)

    def _decision(self, view: View, deck: Deck) -> Scene:
        saved = self.saved
        table = turn_scene(saved, deck, self.reply, self._choices(view))
        said = sentences(guides_deeds(saved.deal, saved.taught), thought_for(view, saved.taught))
        has_begun = bool(view.played_by(LEARNER)) or (Skill.BIDDING in saved.taught and bool(saved.deal.moves))
        return replace(table, prompt=None if has_begun else self.task.say, feedback=table.feedback or Feedback(said))

    def _choices(self, view: View) -> tuple[Button, ...]:
        if view.phase is Phase.PLAY:
            return ()
        own = {*map(str, self.saved.own_actions(view))}
        return tuple(button for button in choices(view) if button.action in own)

    def _ending(self, deal: Deal, deck: Deck) -> Scene:
        story, taught = replace(story_scene(deal, deck, LEARNER), status=None), self.saved.taught
        if not self._is_played_out:
            return replace(story, buttons=(Button(Message("Deal again"), _AGAIN, primary=True),))
        lost = Message("You did not claim {cards}, worth {points}, so they scored nothing.")
        missed = (lost.filled(cards=one.cards, points=one.points) for one in missed_claims(deal, taught))
        deeds = sentences(guides_deeds(deal, taught), *missed)
        if Skill.COUNTING in taught:
            story = replace(story, blocks=summary_scene(deal, deck, LEARNER).blocks)
        elif Skill.BIDDING not in taught:
            story = replace(story, prompt=guides_count(deal, taught), moment=None)
        return replace(story, feedback=Feedback(deeds) if deeds else None, buttons=(NEXT,), tools=self._closing_tools())

    def _closing_tools(self) -> tuple[Button, ...]:
        review = href(Route.PLAY, game=self.saved.game, review=deal_code(self.saved.deal))
        return Button(Message("Another deal"), _AGAIN), Button(Message("Review this deal"), href=review)

    def _as_taught(self, scene: Scene, view: View) -> Scene:
        """Without the help that the learner has outgrown, and without a match's score unless melds move it."""
        taught = self.saved.taught
        return replace(
            scene,
            rows=tuple(map(undimmed, scene.rows)) if Skill.DUTIES in taught else scene.rows,
            status=scene.status if self.task.rules.has_melds else None,
            tally=tally_for(view, taught),
        )


def resume_deal(task: DealTask, record: LessonRecord, work: str = "", *, afresh: bool = False) -> PlayingDeal:
    """The saved deal, or a new one. `work` is ignored if it was written at another move."""
    saved = open_coached_match(record.lesson.id, task.rules, record.visitor, afresh=afresh)
    if afresh and not saved.deal.played_by(LEARNER):
        record.forget(task.step.id)
    moves, _, rest = work.partition(".")
    return _resumed(task, record, saved, rest if moves == str(len(saved.deal.moves)) else "")


def _resumed(task: DealTask, record: LessonRecord, saved: CoachedMatch, work: str = "") -> PlayingDeal:
    if not saved.deal.over:
        card = card_to_ask_about(saved.view, work) if work and Skill.PAIR in saved.taught else None
        return PlayingDeal(task, record, saved, shows_order=work == _CARD_ORDER.action, reply=TurnReply(pair_card=card))
    if Skill.COUNTING not in saved.taught or not (pile := _own_pile(saved.deal)):
        return PlayingDeal(task, record, saved)
    counting = read_work(pile, work.removesuffix(_SCORE_SEEN))
    return PlayingDeal(task, record, saved, counting, has_counted=counting.trial.over and work.endswith(_SCORE_SEEN))


def _own_pile(deal: Deal) -> Pile | None:
    side = side_of(LEARNER)
    cards = cards_won(deal.tricks, side)
    return Pile(deal.rules, deal.trump, cards, deal.bonus_winner == side) if cards and deal.trump else None
