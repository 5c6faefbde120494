"""The end of a rehearsal: what went wrong, what the learner is ready for, and which drills to do."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.actions import Draw, Meld, Seven
from engine.belote.deal import BeloteDeal
from engine.belote.declarations import PAIR, pair_cards
from engine.belote.scoring import trick_points
from engine.bezique.deal import BeziqueDeal
from engine.match import Deal, history
from engine.names import chips, series
from engine.reasons import Rule


class Notes(BaseModel):
    """What a rehearsal's record cannot tell. It is saved beside the record."""

    version: Literal[1] = 1
    deal: str
    """The fingerprint of the cards that these notes are about."""
    illegal: Annotated[list[Rule], Field(max_length=100)] = []
    """The rule broken by each card that was taken back."""
    false_calls: int = 0
    count: int | None = None
    """The trick points that the learner counted."""


@dataclass(frozen=True)
class SkillCheck:
    skill: str
    """What it shows the learner can do, to follow "ready to"."""
    passed: bool
    text: str
    drill: str
    """The kind of puzzle that trains it."""
    rule: Rule | None = None


def own_trick_points(deal: Deal) -> int:
    if isinstance(deal, BeloteDeal):
        return trick_points(deal.rules, deal.trump, deal.tricks)[0]
    return sum(line.points[0] for line in deal.lines if line.reason.rule in (Rule.BRISQUE, Rule.LAST_TRICK))


def findings(deal: Deal, notes: Notes) -> list[SkillCheck]:
    slips, right = len(notes.illegal), own_trick_points(deal)
    legal = "Every card that you played was legal."
    if slips:
        legal = "One card broke a rule and was taken back." if slips == 1 else f"{slips} cards broke a rule."
    counted = f"You counted {right}, which is right."
    if notes.count != right:
        counted = f"You counted {notes.count}, but your tricks hold {right}."
    found = [SkillCheck("play your cards", not slips, legal, "legal", notes.illegal[0] if slips else None)]

    made, missed = _belote_calls(deal) if isinstance(deal, BeloteDeal) else _bezique_calls(deal)
    if made or missed or notes.false_calls:
        faults = [f"You did not claim {series(missed)}."] * bool(missed)
        faults += ["You claimed something that could not score."] * bool(notes.false_calls)
        skill = "make your calls" if isinstance(deal, BeloteDeal) else "score your melds"
        found.append(SkillCheck(skill, not faults, " ".join(faults) or "You claimed all that you could.", "meld"))
    if right or notes.count:
        found.append(SkillCheck("count your tricks", notes.count == right, counted, "count"))
    return found


def verdict(found: list[SkillCheck]) -> str:
    ready = [finding.skill for finding in found if finding.passed]
    if len(ready) < len(found):
        if not ready:
            return "**Not ready yet.** Do the drills below, and then rehearse again."
        return f"**Nearly there.** You are ready to {series(ready)}. Drill the rest, and then rehearse again."
    if len(found) < 3:
        return f"**No mistakes:** you are ready to {series(ready)}. This deal did not test everything, so try one more."
    return f"**You are ready for a real table:** you can {series(ready)} without help."


def _belote_calls(deal: BeloteDeal) -> tuple[bool, list[str]]:
    """Whether the learner called anything, and what they let go."""
    view, missed = deal.view(0), []
    if deal.announced[0] is not None:
        missed = [f"{chips(one.cards)} for {one.points}" for one in view.declarations if one not in deal.declared[0]]
    if deal.trump and set(pair_cards(deal.trump)) <= set(deal.played_by(0)) and deal.pair_seat != 0:
        missed.append(f"the pair, {chips(pair_cards(deal.trump))}, for {PAIR}")
    return bool(deal.declared[0]) or deal.pair_seat == 0, missed


def _bezique_calls(deal: BeziqueDeal) -> tuple[bool, list[str]]:
    """A meld is missed when a won trick scored nothing although it could have, and no such meld was scored later."""
    scored, missed = {meld.kind for meld in deal.melds[0]}, {}
    used_seven = any(seat == 0 and isinstance(action, Seven) for seat, action in deal.moves)
    for state, move in zip(history(deal), deal.moves, strict=False):
        assert isinstance(state, BeziqueDeal)
        if move == (0, Draw()):
            view = state.view(0)
            actions = view.actions()
            for meld in [meld for meld in view.available if Meld(meld.cards) in actions][:1]:
                if meld.kind not in scored and not state.scored_now:
                    missed[str(meld.kind)] = f"{chips(meld.cards)} for {meld.points}"
            if not used_seven and any(isinstance(action, Seven) for action in actions):
                missed["seven"] = "the seven of trumps"
    return bool(scored) or used_seven, [*missed.values()]
