"""The activity of /practice: a round on the card table, and then its summary."""

from dataclasses import dataclass, replace

from activities.activity import Tap
from activities.address import Address, Route, href
from activities.exercise.framing import Framing
from activities.ideas import idea_note
from activities.practice.buttons import AGAIN, CARDS_LESSON
from activities.practice.rating import rating_label
from activities.practice.rounds import Round, open_round
from activities.practice.summary import round_summary
from activities.practice.topics import PracticeMode, PracticeTopic, linked_topic, puzzle_href, topic_at
from activities.scene import NEXT, Button, Feedback, Scene
from activities.visitor import Visitor
from engine.rules import Preset, Rules, idle_options, nearest_preset, options_of
from lessons.reference.options import options
from puzzles.catalogue import THEMES
from puzzles.exercises.recognition import FindNamed
from puzzles.other_preset import under_other_preset
from puzzles.puzzle import Puzzle
from puzzles.strategy.decisions import Decision
from puzzles.strategy.endings import Ending
from puzzles.theme import LEVELS
from words.message import Message, paragraphs, sentences

_UNDER_PRESET: dict[Preset, Message] = {
    "basic": Message("This puzzle is under **basic rules**."),
    "club": Message("This puzzle is under **club rules**."),
}
_UNDER_CHANGED_PRESET: dict[Preset, Message] = {
    "basic": Message("This puzzle is under **basic rules**, with changes."),
    "club": Message("This puzzle is under **club rules**, with changes."),
}
_OVERTAKEN = Message("This round went on in another tab, so your tap did not count. Here is where it stands now.")


@dataclass(frozen=True)
class PuzzleFooter:
    theme: Message | None
    """It would hint at the answer, so it is named only afterwards."""
    level: Message
    href: str


@dataclass(frozen=True)
class Drill:
    round: Round
    address: Address
    """From the first tap it names the round in `at`, in place of `start`, so that it leads back to its summary."""
    overtaken: bool = False
    """The last tap came after another tab had moved the round on, and so was not applied."""

    @property
    def topic(self) -> PracticeTopic:
        return self.round.topic

    @property
    def position(self) -> str:
        # A change of deck can change the themes to come.
        return f"{self.round.position} {len(self.topic.themes)}"

    @property
    def footer(self) -> PuzzleFooter | None:
        puzzle, solving = self.round.puzzle, self.round.solving
        if not puzzle or not solving:
            return None
        theme = THEMES.get(puzzle.theme)
        title = theme.title if theme and solving.trial.over else None
        return PuzzleFooter(title, LEVELS[puzzle.level], puzzle_href(puzzle))

    def tapped(self, tap: Tap) -> "Drill":
        round_ = self.round.caught_up()
        if not round_.overtaken:
            round_ = _after_tap(round_, tap)
        if round_ is self.round:
            return self
        address = self.address.changed(start=False, at=None if self.topic.is_one_puzzle else round_.saved.id)
        return replace(_drill(round_, address), overtaken=round_.overtaken)

    def scene(self) -> Scene:
        scene = self._round_scene()
        if not self.overtaken:
            return scene
        if told := scene.feedback:
            return replace(scene, feedback=replace(told, text=paragraphs(_OVERTAKEN, told.text)))
        return replace(scene, feedback=Feedback(_OVERTAKEN, "hint"))

    def _round_scene(self) -> Scene:
        round_, visitor = self.round, self.round.visitor
        if not round_.puzzle or not round_.solving:
            return round_summary(round_)
        exercise, game = round_.puzzle.exercise, self.topic.rules.game
        framing = Framing(
            intro=_rules_notice(exercise.rules, visitor.rules(game)),
            outro=under_other_preset(exercise) if round_.solving.trial.over else None,
            status=_status(round_),
            after=_buttons_after(round_, round_.puzzle),
        )
        scene = round_.solving.scene(visitor.deck(game), framing)
        if isinstance(exercise, Decision) and round_.solving.trial.over:
            idea = exercise.advice_after(round_.solving.trial.answers).idea
            scene = replace(scene, blocks=(*idea_note(exercise.rules, idea), *scene.blocks))
        if not (round_.breaks_streak and round_.solving.trial.shown and scene.feedback):
            return scene
        verdict = exercise.grade(round_.solving.trial.answers[0])
        diagnosis = verdict.misconception.message if verdict.misconception else None
        ending = sentences(Message("**Not quite, and that ends your streak.**"), diagnosis)
        return replace(
            scene, feedback=replace(scene.feedback, text=paragraphs(ending, scene.feedback.text), tone="bad")
        )


def open_drill(address: Address, visitor: Visitor) -> Drill:
    """Raises MalformedError for an address that names nothing to practise."""
    if puzzle := address.puzzle:
        # Not `game_at`, which would remember the game: a link changes no setting.
        topic = linked_topic(puzzle)
    else:
        game = visitor.game_at(address)
        topic = topic_at(address, visitor.rules(game), visitor.deck(game))
    round_ = open_round(visitor, topic, address.at)
    # A link that invites the learner to start must not land on the summary of the round before, or in an old review.
    is_stale = not round_.is_fresh_review if topic.mode is PracticeMode.DUE else not round_.puzzle
    if address.start and is_stale and address.at != round_.saved.id:
        round_ = round_.restarted()
    if not round_.puzzle and round_.saved.results:
        address = address.changed(start=False, at=round_.saved.id)
    return _drill(round_, address.changed(game=topic.rules.game))


def _drill(round_: Round, address: Address) -> Drill:
    exercise = round_.puzzle.exercise if round_.puzzle else None
    if isinstance(exercise, Decision) and exercise.needs_solver:
        # The solver can then load while the learner thinks.
        round_.visitor.searcher.warm_up()
    return Drill(replace(round_, overtaken=False), address)


def _after_tap(round_: Round, tap: Tap) -> Round:
    solving = round_.solving
    if solving and not solving.trial.over:
        after = solving.tapped(tap)
        return round_ if after is solving else round_.with_work(after)
    if solving and not round_.topic.is_one_puzzle:
        return round_.advanced() if tap.action == NEXT.action else round_
    if tap.action != AGAIN:
        return round_
    return round_.restarted() if solving else round_.followed()


def _status(round_: Round) -> Message | None:
    puzzle, place = round_.puzzle, _place_in_round(round_)
    if not puzzle or not isinstance(puzzle.exercise, Decision | Ending):
        return place
    rating = rating_label(round_.visitor, puzzle.exercise.rules.game, puzzle)
    return Message("{place} **{rating}**", place=place, rating=rating) if place else rating


def _place_in_round(round_: Round) -> Message | None:
    if round_.topic.is_one_puzzle:
        return None
    if round_.breaks_streak:
        return Message("Streak over")
    if (length := round_.length) is None:
        return Message("Streak: {streak}", streak=round_.streak)
    return Message("{number} of {total}", number=round_.saved.count + 1, total=length)


def _buttons_after(round_: Round, puzzle: Puzzle) -> tuple[Button, ...]:
    buttons = [NEXT]
    if round_.topic.is_one_puzzle:
        game, theme = round_.topic.rules.game, THEMES.get(puzzle.theme)
        similar = theme.id if theme and theme.applies(round_.visitor.rules(game)) else None
        more = href(Route.PRACTICE, game=game, theme=similar, start=True)
        buttons = [Button(Message("More like this"), primary=True, href=more), Button(Message("Start it again"), AGAIN)]
    if isinstance(puzzle.exercise, FindNamed):
        buttons.append(CARDS_LESSON)
    return tuple(buttons)


def _rules_notice(rules: Rules, own: Rules) -> Message | None:
    """For a link or an old mistake whose rules are not the learner's. Exercises speak of declarations themselves."""
    differing = {name for name, _ in options_of(rules).items() - options_of(own).items()}
    if not differing - {"declarations"}:
        return None
    preset, changes = nearest_preset(rules)
    unsaid = {"declarations", *idle_options(rules)}
    house = [options()[name].answer(value).says for name, value in changes.items() if name not in unsaid]
    return sentences(_UNDER_CHANGED_PRESET[preset], *house) if house else _UNDER_PRESET[preset]
