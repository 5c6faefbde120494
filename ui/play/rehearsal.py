"""A rehearsal: one deal with no help, as at a real table."""

from dataclasses import replace

from pydantic import ValidationError

from engine.actions import Action, Declare, Meld, Play, Seven, parse_action
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Cards, card, codes
from engine.match import View
from engine.reasons import IllegalError, Reason, Rule
from engine.tricks import side_of
from engine.wording import say
from ui import prefs
from ui.links import anchor, link, rule_href
from ui.play import narration
from ui.play.choices import choices
from ui.play.host import Host, Style
from ui.play.scenes import deal_scene
from ui.play.sitting import Sitting, fingerprint, keep, new_match
from ui.play.summary import summary_scene
from ui.play.verdict import Notes, SkillCheck, findings, verdict
from ui.table.component import Move
from ui.table.scene import Button, Face, Message, Number, Row, Scene
from ui.text import html
from ui.visitor import learner

_OPENING = "**A rehearsal: one deal, with no help.** Claim what you hold in time, and count your tricks at the end."
_DRILLS = {"legal": "Drill legal cards", "meld": "Drill calls and melds", "count": "Drill counting"}


class Rehearsal(Host):
    helped = False

    def __init__(self, sitting: Sitting, style: Style) -> None:
        super().__init__(sitting, style)
        self.reset()

    def reset(self) -> None:
        super().reset()
        self.groups: tuple[Cards, ...] = ()
        """Declarations called in this turn, which the engine hears together."""
        self.picking = self.calling = False

    def handle(self, move: Move) -> None:
        deal, chosen = self.sitting.deal, tuple(map(card, move.selected))
        match move.action:
            case "again" if deal.over:
                self.saved(self.sitting.go_on(new_match(prefs.rules(deal.rules.game)), self.style.level))
            case "count" if deal.over:
                self._count(move.numbers[0] if move.numbers else None)
            case "pair":
                self.calling = not self.calling
            case "pick":
                self.picking = not self.picking
            case "call" if not chosen:
                self.said = Message("Tap the cards first.")
            case "call" if deal.phase is Phase.MELD:
                self._call(Seven(chosen[0]) if len(chosen) == 1 else Meld(chosen))
            case "call":
                self._call(Declare((*self.groups, chosen)))
            case "ready":
                self._play(Declare(self.groups))
            case word:
                action = parse_action(word)
                self._card(action) if isinstance(action, Play) else self._play(action)

    def _call(self, action: Action) -> None:
        if refused := self.sitting.deal.view(0).refusal(action):
            self._false_call(refused)
        elif isinstance(action, Declare):
            self.groups, self.picking = action.groups, False
            self.said = Message("Called. Declare another, or play on.")
        else:
            self._play(action)

    def _card(self, play: Play) -> None:
        deal, calling = self.sitting.deal, self.calling
        if (
            isinstance(view := deal.view(0), BeloteView)
            and view.phase is Phase.DECLARE
            and not view.rules.declare_first
        ):
            self._play(Declare(self.groups))
            view = self.sitting.deal.view(0)
        if refused := view.refusal(play):
            if refused.rule is Rule.TURN:
                raise IllegalError(refused)
            self._note(illegal=[*self._notes().illegal, refused.rule][:100])
            self.said, self.calling = Message(f"**Taken back, and noted.** {say(refused)}", "bad"), calling
        elif calling and (refused := view.refusal(Play(play.card, call=True))):
            self._false_call(refused)
            self.calling = False
        else:
            self._play(Play(play.card, calling))

    def _play(self, action: Action) -> None:
        self.saved(self.sitting.play(action, self.style.level))

    def _false_call(self, reason: Reason) -> None:
        self._note(false_calls=self._notes().false_calls + 1)
        self.said = Message(f"**That does not score, and is noted.** {say(reason)}", "bad")

    def _count(self, count: int | None) -> None:
        if count is None:
            self.said = Message("Type the number first.")
        elif self._notes().count is None:
            self._note(count=count)
            keep(self.sitting.match, "rehearsal")

    def _notes(self) -> Notes:
        return self._load_notes()[0]

    def _load_notes(self) -> tuple[Notes, int]:
        deal = self.sitting.deal
        text, revision = learner().load(f"notes.{deal.rules.game}")
        blank = Notes(deal=fingerprint(codes(deal.layout.rest + deal.layout.hands[0])))
        try:
            notes = Notes.model_validate_json(text)
        except ValidationError:
            notes = blank
        return notes if notes.deal == blank.deal else blank, revision

    def _note(self, **changes: object) -> None:
        notes, revision = self._load_notes()
        text = notes.model_copy(update=changes).model_dump_json()
        learner().save(f"notes.{self.sitting.deal.rules.game}", text, revision)

    def scene(self) -> Scene:
        deal, deck = self.sitting.deal, self.style.deck
        if not deal.over:
            return self._turn(deal.view(0))
        again = Button("Rehearse again" if deal.tricks else "Deal again", "again", primary=True)
        if not deal.tricks:
            return replace(summary_scene(deal, deck), buttons=(again,))
        if (notes := self._notes()).count is None:
            return self._counting()
        found, ending = findings(deal, notes), summary_scene(deal, deck)
        report = "".join(map(self._finding_html, found))
        return replace(
            ending, prompt=verdict(found), rows=(), trump=None, status="", buttons=(again,), panel=report + ending.panel
        )

    def _turn(self, view: View) -> Scene:
        buttons: tuple[Button, ...] = ()
        select = self.picking or view.phase is Phase.MELD
        if view.phase is Phase.BID:
            buttons = choices(view)
        elif view.phase is Phase.MELD:
            buttons = (Button("Score the chosen cards", "call"), Button("Draw", "draw", primary=True))
        elif self.picking:
            buttons = (Button("Declare the chosen cards", "call", primary=True), Button("Cancel", "pick"))
        elif isinstance(view, BeloteView):
            declaring = view.phase is Phase.DECLARE
            word = narration.pair_word(view.rules, sum(call.seat == 0 for call in view.calls) % 2)
            pair = Button(f"Say “{word}” with my card", "pair", pressed=self.calling)
            onward = Button("Play on", "ready", primary=True) if declaring and view.rules.declare_first else pair
            buttons = (*[Button("Declare", "pick")] * declaring, onward)
        told = "Your turn." if any(move.seat == 0 for move in self.sitting.deal.moves) else f"{_OPENING} Your turn."
        if view.phase is Phase.MELD:
            told = "Your trick. Choose any cards that you want to score, and then draw."
        elif self.calling or self.picking:
            told = "Now play the card that you call it with." if self.calling else "Tap the cards of one declaration."
        scene = deal_scene(view, self.style.deck, helped=False)
        return replace(scene, message=self.said or Message(told), buttons=buttons, select=select)

    def _counting(self) -> Scene:
        deal = self.sitting.deal
        pile = [Face(card) for trick in deal.tricks if side_of(trick.winner) == 0 for card in trick.cards]
        return Scene(
            self.style.deck,
            prompt=f"**Count your tricks.** {'These are the cards that you won.' if pile else 'You won no cards.'}",
            trump=deal.trump,
            status=self._last_trick_note(),
            rows=tuple(Row(tuple(pile[at : at + 12]), small=True) for at in range(0, len(pile), 12)),
            message=self.said,
            numbers=(Number("Your trick points, with the last trick's"),),
            buttons=(Button("That is my count", "count", primary=True),),
        )

    def _last_trick_note(self) -> str:
        deal, number = self.sitting.deal, self.sitting.deal.rules.last_trick
        if len(deal.tricks) < number:
            return ""
        return "The last trick was " + ("yours", "not yours")[side_of(deal.tricks[number - 1].winner)]

    def _finding_html(self, finding: SkillCheck) -> str:
        game, links = self.sitting.deal.rules.game, ""
        if not finding.passed:
            links = link("practice", _DRILLS[finding.drill], game=game, kind=finding.drill)
            links += f" · {anchor(rule_href(game, finding.rule), 'Read the rule')}" if finding.rule else ""
        tone = "good" if finding.passed else "bad"
        return f'<p class="note {tone}">{html(finding.text, self.style.deck)} {links}</p>'
