"""The end of a rehearsal: what went wrong, what the learner is ready for, and which drills to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from activities.address import Route, href, rule_href
from activities.blocks import Note
from activities.match.chores import DealingSlip, RehearsalChore, chores_so_far
from activities.match.notes import RehearsalNotes
from activities.scene import READ_THE_RULE, Button, Scene
from activities.summary import summary_scene
from engine.actions import Declare, Meld, Play, Seven
from engine.cards import Cards
from engine.dealers_turn import ChoreKind
from engine.match import Deal
from engine.reasons import Rule
from engine.rules import Game, Rules
from engine.tricks import side_of
from engine.unclaimed import ClaimKind, Unclaimed, claimed_anything, unclaimed
from puzzles.counting_slips import winnings_of
from words.message import Message, all_of, counted, in_context, sentences
from words.voice import Deck

_MOST_FAULTS_IN_A_PASS = 1
_MOST_SLIPS_EXPLAINED = 3

_PLAYING = Message("You are ready to play your cards.")
_CALLING = Message("You know when to call.")
_MELDING = Message("You know when to meld.")
_COUNTING = Message("You can count the points in your tricks.")
_DEALING = Message("You can deal.")
_SCORING = Message("You can keep the score.")

_NO_NOTES = Message(
    "**Only the cards of this rehearsal were kept.** They show what you claimed and what you missed, "
    "but not any card that was taken back, any false call, or your count."
)


@dataclass(frozen=True)
class SkillCheck:
    skill: Message
    """What the verdict says if it is passed."""
    passed: bool
    text: Message
    remedy: Button
    """A link to the drill or the lesson that trains it."""
    rule: str = ""
    """The entry of the reference that explains a fault."""
    evidence: tuple[Rule | str, ...] = ()
    """The rules, or the ids of the themes, of whose mastery it tells."""


def verdict_scene(deal: Deal, seat: int, notes: RehearsalNotes, deck: Deck, buttons: tuple[Button, ...]) -> Scene:
    """Notes that hold no count were not kept to the end of the deal, so then only the record can speak."""
    if notes.count is None:
        prompt, findings = _NO_NOTES, tuple(_told_by_the_record(deal, seat))
    else:
        checks = skill_checks(deal, seat, notes)
        prompt, findings = _verdict(checks, deal.rules), tuple(_report(checks, deal.rules.game))
    return Scene(deck, prompt=prompt, buttons=buttons, blocks=(*findings, *summary_scene(deal, deck, seat).blocks))


def _told_by_the_record(deal: Deal, seat: int) -> Iterator[Note]:
    if claims := _claims(deal, seat, false_calls=0):
        yield from _report([claims], deal.rules.game)
    yield Note(Message("Your tricks hold {points}.", points=deal.trick_points[side_of(seat)]))


def skill_checks(deal: Deal, seat: int, notes: RehearsalNotes) -> list[SkillCheck]:
    """One for each skill that the finished deal put to the test, in the order of the evening."""
    game, chores = deal.rules.game, [chore for chore in chores_so_far(deal, notes) if chore.is_done]
    checks = (
        _dealing(game, [chore for chore in chores if chore.name != "scoring"]),
        _legal_play(game, notes),
        _claims(deal, seat, notes.false_calls),
        _count(deal, seat, notes.count or 0),
        *(_scoring(game, chore) for chore in chores if chore.name == "scoring"),
    )
    return [check for check in checks if check]


def is_a_pass(checks: Sequence[SkillCheck]) -> bool:
    """Good enough for game night: every card was legal, and little else went wrong."""
    faults = [check.skill for check in checks if not check.passed]
    return _PLAYING not in faults and len(faults) <= _MOST_FAULTS_IN_A_PASS


def _verdict(checks: Sequence[SkillCheck], rules: Rules) -> Message:
    ready = [check.skill for check in checks if check.passed]
    if not ready:
        return Message("**Not ready yet.** Do the drills below, and then rehearse again.")
    if len(ready) < len(checks) and is_a_pass(checks):
        return sentences(Message("**Good enough for a real table.**"), *ready, Message("One thing to polish is below."))
    if len(ready) < len(checks):
        opening = Message("**Nearly there.**") if 2 * len(ready) >= len(checks) else Message("**A start.**")
        return sentences(opening, *ready, Message("Drill the rest, and then rehearse again."))
    if untested := sentences(*_untested(ready, rules)):
        offer = Message("If you like, try that in another rehearsal.")
        return sentences(Message("**You passed, with no mistakes.**"), *ready, untested, offer)
    if _SCORING in ready:
        return Message("**You passed:** you can deal, play, claim, count and keep the score.")
    return Message("**You passed:** you can play, claim and count without help.")


def _untested(tested: Sequence[Message], rules: Rules) -> Iterator[Message]:
    if rules.has_melds and _MELDING not in tested:
        yield Message("This deal gave you no chance to show that you know when to meld.")
    if not rules.has_melds and _CALLING not in tested:
        yield Message("This deal gave you no chance to show that you know when to call.")
    if _COUNTING not in tested:
        yield Message("You had no points to count.")


def _report(checks: Sequence[SkillCheck], game: Game) -> Iterator[Note]:
    for check in checks:
        if check.passed:
            yield Note(check.text, "good")
            continue
        links = [check.remedy]
        if check.rule:
            links.append(Button(READ_THE_RULE, href=rule_href(game, check.rule)))
        yield Note(check.text, "bad", tuple(links))


def _drill(label: Message, game: Game, kind: str) -> Button:
    return Button(label, href=href(Route.PRACTICE, game=game, kind=kind))


def _dealing(game: Game, chores: Sequence[RehearsalChore]) -> SkillCheck | None:
    if not chores:
        return None
    remedy = Button(Message("Practise dealing"), href=href(Route.LEARN, game=game, lesson=f"{game}-dealing"))
    if not (slips := [slip for chore in chores for slip in chore.slips]):
        return SkillCheck(_DEALING, True, Message("You shuffled, offered the cut and dealt without a slip."), remedy)
    how_many = counted("You made {count} slip in dealing.", "You made {count} slips in dealing.", count=len(slips))
    return SkillCheck(_DEALING, False, sentences(how_many, *_explained(slips)), remedy, "dealing")


def _explained(slips: Sequence[DealingSlip]) -> list[Message]:
    """The first slip of each kind. Two kinds may be put right by the same words."""
    by_kind: dict[ChoreKind, Message] = {}
    for slip in slips:
        by_kind.setdefault(slip.kind, slip.correction)
    return [*dict.fromkeys(by_kind.values())][:_MOST_SLIPS_EXPLAINED]


def _scoring(game: Game, chore: RehearsalChore) -> SkillCheck:
    exercise, written = chore.solving.trial.exercise, chore.solving.trial.answers[0]
    grade, remedy = exercise.grade(written), _drill(Message("Drill scoring"), game, "count")
    evidence = (grade.explanation.rule,) if grade.explanation.rule else ()
    if grade.right:
        return SkillCheck(_SCORING, True, Message("You kept the score correctly."), remedy, evidence=evidence)
    text = Message(
        "You put down {written}, but it should be {right}.",
        written=exercise.spell(written),
        right=exercise.spell(exercise.key),
    )
    return SkillCheck(_SCORING, False, sentences(text, grade.explanation.text), remedy, "score-sheet", evidence)


def _legal_play(game: Game, notes: RehearsalNotes) -> SkillCheck:
    remedy = _drill(Message("Drill legal cards"), game, "legal")
    if not notes.illegal:
        return SkillCheck(_PLAYING, True, Message("Every card that you played was legal."), remedy)
    if len(notes.illegal) == 1:
        text = Message("One card broke a rule and was taken back.")
    else:
        text = counted("{count} card broke a rule.", "{count} cards broke a rule.", count=len(notes.illegal))
    return SkillCheck(_PLAYING, False, text, remedy, notes.illegal[0])


def _claims(deal: Deal, seat: int, false_calls: int) -> SkillCheck | None:
    missed = unclaimed(deal, seat)
    if not (missed or false_calls or claimed_anything(deal, seat)):
        return None
    faults = sentences(
        Message("You did not claim {missed}.", missed=all_of(map(_named, missed))) if missed else None,
        Message("You claimed something that could not score.") if false_calls else None,
    )
    return SkillCheck(
        _MELDING if deal.rules.has_melds else _CALLING,
        not faults,
        faults or Message("You claimed all that you could."),
        _drill(Message("Drill calls and melds"), deal.rules.game, "meld"),
        evidence=tuple(map(_rule_of, missed)) if faults else tuple(_rules_claimed_by(deal, seat)),
    )


def _rule_of(missed: Unclaimed) -> Rule:
    if missed.kind is ClaimKind.DECLARATION:
        return _rule_of_declaration(missed.cards)
    return {ClaimKind.MELD: Rule.ONE_MELD, ClaimKind.SEVEN: Rule.SEVEN, ClaimKind.PAIR: Rule.PAIR}[missed.kind]


def _rule_of_declaration(cards: Cards) -> Rule:
    return Rule.FOUR if cards[0].rank is cards[1].rank else Rule.RUN


def _rules_claimed_by(deal: Deal, seat: int) -> Iterator[Rule]:
    for action in (move.action for move in deal.moves if move.seat == seat):
        match action:
            case Declare(groups):
                yield from map(_rule_of_declaration, groups)
            case Play(call=True):
                yield Rule.PAIR
            case Meld():
                yield Rule.ONE_MELD
            case Seven():
                yield Rule.SEVEN


def _named(missed: Unclaimed) -> Message:
    match missed.kind:
        case ClaimKind.SEVEN:
            name = in_context("in a list of what you did not claim", "the seven of trumps")
        case ClaimKind.PAIR:
            name = in_context("in a list of what you did not claim", "the pair, {cards}, for {points}")
        case ClaimKind.MELD | ClaimKind.DECLARATION:
            name = in_context("in a list of what you did not claim", "{cards} for {points}")
    return name.filled(cards=missed.cards, points=missed.points)


def _count(deal: Deal, seat: int, given: int) -> SkillCheck | None:
    right = deal.trick_points[side_of(seat)]
    if not deal.trump or (not right and not given):
        return None
    remedy = _drill(Message("Drill counting"), deal.rules.game, "count")
    if given == right:
        text = Message("You counted {points}, which is right.", points=right)
    else:
        slip = winnings_of(deal.rules, deal.trump, deal.tricks, side_of(seat)).diagnosis(given)
        miscount = Message("You counted {given}, but your tricks hold {points}.", given=given, points=right)
        text = sentences(miscount, slip.message if slip else None)
    return SkillCheck(_COUNTING, given == right, text, remedy, evidence=("pile-by-card",))
