"""A guided game: narration, hints, undo, and a look at the last trick, the tracker or the score."""

from dataclasses import replace

from coach.advice import Hint, hint
from engine.actions import Declare, Play, parse_action
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card
from engine.match import Match, View
from engine.reasons import Reason
from ui import prefs
from ui.play import narration
from ui.play.choices import cards_of, choices, pair_choices, pair_question
from ui.play.host import Host, Style
from ui.play.scenes import deal_scene
from ui.play.sharing import review_href, share_html
from ui.play.sitting import Sitting, new_match, next_deal, seed_of
from ui.play.summary import match_sheet, summary_scene
from ui.play.tracker import tracker_html
from ui.table.component import Move
from ui.table.scene import Button, Mark, Message, Scene

_BACK = Button("Back to the game", "back", primary=True)


class Guided(Host):
    helped = True

    def __init__(self, sitting: Sitting, style: Style, origin: Match | None = None) -> None:
        """`origin` is the position that a link or a record opened. Starting again goes back to it."""
        super().__init__(sitting, style)
        self.origin = origin
        self.reset()

    def reset(self) -> None:
        super().reset()
        self.looking_at = ""
        self.hint: Hint | None = None
        self.hint_steps = 0
        self.calling: Card | None = None
        self.marks: dict[Card, Mark] = {}

    def handle(self, move: Move) -> None:
        sitting, match = self.sitting, self.sitting.match
        looked_at, self.looking_at, self.calling, self.marks = self.looking_at, "", None, {}
        match move.action:
            case "back":
                pass
            case "last" | "score" | "new":
                self.looking_at = "" if looked_at == move.action else move.action
            case "tracker":
                prefs.set_setting("tracker", "" if prefs.setting("tracker") else "on")
            case "hint" if not match.deal.over:
                self._next_hint(match.deal.view(0))
            case "undo":
                self._go_to(match.undo(0))
            case "next":
                self._go_to(next_deal(match))
            case "restart":
                self._go_to(self._fresh_start())
            case word:
                view, action = match.deal.view(0), parse_action(word.removeprefix("quiet:"))
                if isinstance(action, Play) and word == str(action.card) and not view.refusal(Play(action.card, True)):
                    self.calling = action.card
                else:
                    self.saved(sitting.play(action, self.style.level))

    def refused(self, reason: Reason) -> None:
        super().refused(reason)
        self.marks = dict.fromkeys(reason.cards, Mark.NOTE)

    def tools(self) -> tuple[Button, ...]:
        deal = self.sitting.deal
        mine = {action for seat, action in deal.moves if seat == 0}
        undo = Button("Undo", "undo", disabled=not mine or (mine == {Declare()} and self._had_no_choice()))
        last = Button("Last trick", "last", disabled=not deal.tricks)
        hint = Button("More" if 0 < self.hint_steps < 3 else "Hint", "hint", disabled=deal.over)
        tracker = Button("Tracker", "tracker", pressed=bool(prefs.setting("tracker")), disabled=deal.over)
        return hint, undo, last, tracker, Button("Match", "score")

    def scene(self) -> Scene:
        view, deck = self.sitting.deal.view(0), self.style.deck
        if self.looking_at == "last" and view.tricks:
            told = Message(narration.last_trick(view))
            scene = replace(deal_scene(view, deck, finished=True), message=told, buttons=(_BACK,))
        else:
            scene = self._ending() if view.over else self._turn(view)
        if self.looking_at == "score":
            again = Button("Start again" if self.origin else "New match", "new")
            panel = match_sheet(self.sitting.match, deck) + share_html(self.sitting.match)
            scene = replace(scene, message=None, buttons=(_BACK, again), panel=panel)
        elif self.looking_at == "new":
            question = Message("Give up this match? Its score will not be kept.", "hint")
            scene = replace(scene, message=question, buttons=(_BACK, Button("Yes, start afresh", "restart")))
        return replace(scene, tools=self.tools())

    def _turn(self, view: View) -> Scene:
        message, buttons, marks = self.said or Message(narration.guidance(view)), choices(view), self.marks
        if self.calling and isinstance(view, BeloteView):
            message, buttons = Message(pair_question(view, self.calling), "hint"), pair_choices(view, self.calling)
            marks = {self.calling: Mark.NOTE}
        elif view.phase is Phase.DECLARE and not marks:
            marks = dict.fromkeys(cards_of(view.actions()[0]), Mark.NOTE)
        if self.hint and self.hint_steps == 3 and str(self.hint.action) in [button.action for button in buttons]:
            buttons = tuple(replace(button, primary=button.action == str(self.hint.action)) for button in buttons)
        panel = tracker_html(view, self.style.deck) if prefs.setting("tracker") else ""
        return replace(deal_scene(view, self.style.deck, marks=marks), message=message, buttons=buttons, panel=panel)

    def _ending(self) -> Scene:
        deal = self.sitting.deal
        if deal.winner is None:
            onward = Button("Next deal", "next", primary=True)
        else:
            onward = Button("Play it again" if self.origin else "New match", "restart", primary=True)
        review = Button("Review this deal", href=review_href(deal))
        buttons = (onward, review) if deal.tricks else (onward,)
        return replace(summary_scene(deal, self.style.deck), message=self.said, buttons=buttons)

    def _next_hint(self, view: View) -> None:
        self.hint = self.hint or hint(view, self.style.level, seed_of(view))
        forced = len(view.actions()) == 1
        self.hint_steps = 3 if forced else self.hint_steps % 3 + 1
        text = (self.hint.notice, self.hint.principle, self.hint.why)[self.hint_steps - 1]
        self.said = Message(f"**Hint.** {text}" if forced else f"**Hint {self.hint_steps} of 3.** {text}", "hint")
        if self.hint_steps == 3:
            self.marks = dict.fromkeys(cards_of(self.hint.action), Mark.HINT)

    def _go_to(self, match: Match) -> None:
        self.saved(self.sitting.go_on(match, self.style.level))

    def _had_no_choice(self) -> bool:
        view = self.sitting.deal.view(0)
        return isinstance(view, BeloteView) and not view.declarations

    def _fresh_start(self) -> Match:
        if self.origin:
            return Match((self.origin.deals[0].restarted(),)) if self.origin.deal.over else self.origin
        prefs.refresh()
        return new_match(prefs.rules(self.sitting.match.rules.game))
