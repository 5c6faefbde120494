"""The review's three screens: the overview, one stage of the deal, and another try at a moment."""

from dataclasses import replace

from coach.review import Moment, Review
from coach.review_figures import alike
from coach.review_words import advice, amiss, named, opening, why
from engine.actions import Action, Declare, Meld, Pass, Play, Seven, Take
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.match import View, forced_action
from engine.names import chips, suit_name
from engine.wording import say
from ui.links import rule_href
from ui.play import narration
from ui.play.choices import cards_of, choices
from ui.play.scenes import deal_scene
from ui.play.summary import outcome
from ui.play.tracker import tracker_html
from ui.review.plot import plot_html
from ui.review.stages import Stage, place_of
from ui.table.scene import Button, Face, Mark, Message, Row, Scene, Seat, seat_names
from ui.text import html
from words.voice import Deck

_OVERVIEW = Button("Overview", "overview")
_NO_MOMENTS = "**No clear mistakes.** From what you could see at the time, none of your choices was clearly wrong."
_JUDGED = "Judged only on what you could know then."


def overview_scene(review: Review, stages: list[Stage], deck: Deck) -> Scene:
    deal = review.deal
    told = outcome(deal) if deal.over else "**This deal stopped before its end.**"
    if not stages:
        return Scene(deck, prompt="Nobody has made a move in this deal yet, so there is nothing to review.")
    panel = ""
    if review.done and review.turns:
        moments = "".join(_moment_html(n, moment, stages, deck) for n, moment in enumerate(review.moments))
        listing = f'<h2>Moments to look at</h2><p class="quiet">{_JUDGED}</p><ol>{moments}</ol>' * bool(moments)
        clean = f'<p class="note good">{html(_NO_MOMENTS, deck)}</p>' * (not any(m.mistake for m in review.moments))
        panel = f'<div class="review-overview">{plot_html(review, stages)}<div>{clean}{listing}</div></div>'
    return Scene(deck, prompt=told, buttons=(Button("Step through the deal", "stage:0", primary=True),), panel=panel)


def stage_scene(review: Review, stages: list[Stage], place: int, asked: int | None, deck: Deck) -> Scene:
    """`asked` is the move of another player's that the learner wants explained."""
    stage, moves = stages[place], review.deal.moves
    questions = [index for index in stage.moves if _may_ask(review, index)]
    scene = _trick_table(review, stage, deck) if stage.trick else _bidding_table(review, stage, deck)
    moments = [(n, m) for n, m in enumerate(review.moments if review.done else ()) if m.turn.index in stage.moves]
    if asked in questions and asked is not None:
        message = Message(_explained(review, asked), "hint")
    elif moments:
        moment = moments[0][1]
        message = Message(f"**{_verdict(moment)}.** {moment.story}", "bad" if moment.mistake else "hint")
    else:
        message = Message("\n\n".join([_story(review, stage), _remark(review, stage)]))
    retries = (Button("Try it again", f"retry:{number}", primary=True) for number, _ in moments[:1])
    asks = (Button(_question(review, index), f"why:{index}") for index in questions)
    return replace(
        scene,
        status=stage.title,
        rows=_pictures(scene.rows),
        seats=tuple(
            _askable(seat, [i for i in questions if moves[i].seat == at and isinstance(moves[i].action, Play)])
            for at, seat in enumerate(scene.seats)
        ),
        message=message,
        buttons=(*retries, *asks),
        tools=(
            Button("Previous", "previous", disabled=not place),
            _OVERVIEW,
            Button("Next", "next", disabled=place == len(stages) - 1),
        ),
        panel=plot_html(review, stages, place) if review.done else "",
    )


def retry_scene(moment: Moment, stage: Stage, tried: Action | None, shown: bool, deck: Deck) -> Scene:
    view, figures, original = moment.turn.view, moment.figures, moment.turn.action
    refused = tried and view.refusal(tried)
    tried = tried if refused or tried in view.actions() else None
    solved = bool(tried and not refused and figures.is_near(tried))
    best, reason = figures.best.action, advice(view, figures, original if moment.mistake else None)
    marks, message = dict.fromkeys(cards_of(tried) if tried else (), Mark.RIGHT if solved else Mark.WRONG), None
    if shown:
        marks, message = dict.fromkeys(cards_of(best), Mark.HINT), Message(reason, "hint")
    elif refused:
        message = Message(say(refused), "bad", rule_href(view.rules.game, refused.rule))
    elif tried and solved:
        also = (
            "" if alike(tried, best) else f"{opening(named(view, tried))} is about as good as the coach's own choice. "
        )
        message = Message(f"**Yes.** {also}{reason}", "good")
    elif tried:
        same = "That is what you did in the game." if alike(tried, original) else "Not quite."
        message = Message(f"**{same}** {amiss(view, figures, tried)}", "bad")
    scene, over = deal_scene(view, deck, marks=marks), shown or solved
    task = "Find something better." if moment.mistake else "What is best, knowing only what you knew then?"
    return replace(
        scene,
        prompt=f"In the game you chose {_chosen(view, original)}. **{task}**",
        status=stage.title,
        rows=_pictures(scene.rows) if over else scene.rows,
        message=message,
        buttons=(replace(_OVERVIEW, primary=True),)
        if over
        else tuple(replace(b, primary=False) for b in choices(view)),
        tools=(Button("See what happened", "back"), *[Button("Show the answer", "show")] * (not over)),
        panel=f"<h2>What had been seen</h2>{tracker_html(view, deck)}" if view.tricks else "",
    )


def _chosen(view: View, action: Action) -> str:
    match action:
        case Take(suit):
            return suit_name(suit)
        case Play():
            return named(view, action)
        case Pass():
            return "to pass"
    return "to say nothing" if action == Declare() else "just to draw"


def _verdict(moment: Moment) -> str:
    return "Mistake" if moment.mistake else "Right, but unlucky"


def _moment_html(number: int, moment: Moment, stages: list[Stage], deck: Deck) -> str:
    place = place_of(stages, moment.turn.index)
    trick, action = stages[place].trick, named(moment.turn.view, moment.turn.action)
    title = f"{_verdict(moment)}: {action}" + f" in trick {trick}" * bool(trick)
    return (
        f'<li class="box {"mistake" if moment.mistake else "unlucky"}">'
        f"<h3>{html(title, deck)}</h3><p>{html(moment.story, deck)}</p>"
        f'<div class="actions"><button class="button" data-action="retry:{number}">Try it again</button>'
        f'<button class="button" data-action="stage:{place}">See what happened</button></div></li>'
    )


def _trick_table(review: Review, stage: Stage, deck: Deck) -> Scene:
    view = _after_last_card(review, stage)
    return deal_scene(view, deck, finished=len(view.tricks) == stage.trick)


def _pictures(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple(replace(row, faces=tuple(Face(face.card, mark=face.mark) for face in row.faces)) for row in rows)


def _after_last_card(review: Review, stage: Stage) -> View:
    plays = [index for index in stage.moves if isinstance(review.deal.moves[index].action, Play)]
    return review.states[(plays or stage.moves)[-1] + 1].view(0)


def _bidding_table(review: Review, stage: Stage, deck: Deck) -> Scene:
    scene = deal_scene(review.states[stage.moves[-1]].view(0), deck)
    calls = dict(review.deal.moves[: stage.moves.stop])
    words = {seat: suit_name(call.suit).title() if isinstance(call, Take) else "Pass" for seat, call in calls.items()}
    return replace(
        scene, seats=tuple(replace(s, says=words.get(at, ""), turn=False) for at, s in enumerate(scene.seats))
    )


def _askable(seat: Seat, plays: list[int]) -> Seat:
    return replace(seat, card=replace(seat.card, action=f"why:{plays[0]}")) if seat.card and plays else seat


def _may_ask(review: Review, index: int) -> bool:
    seat, action = review.deal.moves[index]
    return bool(seat) and not isinstance(action, Declare) and not forced_action(review.states[index].view(seat))


def _question(review: Review, index: int) -> str:
    (seat, action), state = review.deal.moves[index], review.states[index]
    name, view = seat_names(state.rules)[seat], state.view(seat)
    match action:
        case Play():
            return f"Why {named(view, action)}?"
        case Take(suit):
            return f"{name}: why {suit_name(suit)}?"
        case Pass():
            return f"{name}: why pass{' again' * (isinstance(view, BeloteView) and view.second_round)}?"
    return (
        "Why that meld?" if isinstance(action, Meld) else "Why the seven?" if isinstance(action, Seven) else "Why draw?"
    )


def _explained(review: Review, index: int) -> str:
    seat, action = review.deal.moves[index]
    view = review.states[index].view(seat)
    return f"**{seat_names(view.rules)[seat]}** held {chips(view.hand)}.\n\n{why(view, action)}"


def _story(review: Review, stage: Stage) -> str:
    def told(index: int) -> str:
        before, after = review.states[index].view(0), review.states[index + 1].view(0)
        return narration.happening(before, review.deal.moves[index], after)

    last = _after_last_card(review, stage)
    if not stage.trick or len(last.tricks) < stage.trick:
        return told(stage.moves[-1]) + " The deal goes no further." * (stage.moves.stop == len(review.deal.moves))
    scored = [told(index) for index in stage.moves if isinstance(review.deal.moves[index].action, Meld | Seven)]
    declared = narration.declarations(last) if isinstance(last, BeloteView) and stage.trick == 1 else ""
    return " ".join([narration.last_trick(last), *scored, declared]).strip()


def _remark(review: Review, stage: Stage) -> str:
    """A word on a choice of the learner's that is none of the moments."""
    turn = next((t for t in reversed(review.turns) if t.index in stage.moves and review.figures(t)), None)
    if not turn or not (figures := review.figures(turn)) or len(turn.view.hand) == 1:
        return ""
    view, action = turn.view, turn.action
    if isinstance(view, BeloteView) and isinstance(action, Play) and view.can_call(action.card) and not action.call:
        return f"You could have called the pair with {named(view, action)}."
    if view.phase is Phase.PLAY and len({card.face for card in view.position.legal}) == 1:
        return f"The rules allowed you only {named(view, action)}."
    if figures.is_near(action):
        return f"Nothing was clearly better than {'your ' * isinstance(action, Play)}{named(view, action)}."
    return f"You chose {_chosen(view, action)}. The coach would have chosen {_chosen(view, figures.best.action)}."
