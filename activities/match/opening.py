"""Which match an address means."""

from dataclasses import replace

from activities import settings, slots
from activities.address import Address
from activities.daily.attempt import DAILY
from activities.daily.playing import open_daily
from activities.match.guided import GuidedMatch, resume_guided
from activities.match.past_rehearsal import past_rehearsal
from activities.match.rehearsal import Rehearsal, rehearsal_of
from activities.match.saved_match import Mode, SavedMatch, new_match, replay_from
from activities.match.sharing import REPLAY, named_record
from activities.slots import SlotKey, fingerprint
from activities.visitor import Visitor
from coach.advice import is_slow
from engine.cards import MalformedError, quoted
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import Game
from words.message import Message, all_of, sentences


def open_match(address: Address, visitor: Visitor) -> GuidedMatch | Rehearsal:
    """The visitor's own match or rehearsal, dealt now if need be, a deal of the day, or play from a link or a record.

    Raises MalformedError for a bad address, and for a saved game that cannot be read.
    """
    if address.text("mode") == DAILY:
        return open_daily(address, visitor)
    game = visitor.game_at(address)
    base, mode = address.keeping("game", "mode", "deal", "record").changed(game=game), _mode(address)
    origin, played_as = _origin(address, visitor)
    if is_slow(visitor.get(settings.LEVEL)):
        visitor.searcher.warm_up()
    if not origin:
        saved = _own_match(game, mode, visitor)
        return resume_guided(base, saved, address.at) if mode == "guided" else rehearsal_of(base, saved)
    slot = slots.shared_match(origin.rules.game, fingerprint(write_record(origin)))
    is_replay = address.text("mode") == REPLAY
    if played_as == "rehearsal" and origin.deal.over and not is_replay:
        return past_rehearsal(base, SavedMatch(visitor, slot, played_as, origin))
    match, revision = _loaded(slot, visitor)
    saved = SavedMatch(visitor, slot, "guided", match or origin, revision, origin)
    if origin.deal.winner is not None and not is_replay:
        has_replay = saved.deal.winner is None and not saved.is_unplayed
        return replace(resume_guided(base, replace(saved, match=origin), address.at), has_replay=has_replay)
    if is_replay and not match:
        saved = replace(saved, match=replay_from(origin))
    return resume_guided(base, saved.looked_at(), address.at)


def _origin(address: Address, visitor: Visitor) -> tuple[Match | None, Mode]:
    if (linked := address.deal) or address.record is None:
        return linked, "guided"
    return named_record(address.record, visitor)


def _mode(address: Address) -> Mode:
    match address.text("mode"):
        case None | "guided" | "replay":
            return "guided"
        case "rehearsal":
            return "rehearsal"
        case word:
            unknown = Message("Unknown mode {text}. The modes are {modes}.")
            raise MalformedError(unknown.filled(text=quoted(word), modes=all_of(("guided", "rehearsal", DAILY))))


def _own_match(game: Game, mode: Mode, visitor: Visitor) -> SavedMatch:
    """A match in which nobody has moved yet is dealt again if the visitor's rules have changed."""
    slot = slots.guided_match(game) if mode == "guided" else slots.rehearsal(game)
    (match, revision), rules = _loaded(slot, visitor), visitor.rules(game)
    if match and (match.rules == rules or len(match.deals) > 1 or match.deal.moves):
        return SavedMatch(visitor, slot, mode, match, revision).continued_from(match)
    return SavedMatch(visitor, slot, mode, new_match(rules, visitor.rng), revision).written()


def _loaded(slot: SlotKey, visitor: Visitor) -> tuple[Match | None, int]:
    text, revision = visitor.load(slot)
    try:
        return read_record(text) if text else None, revision
    except MalformedError as error:
        kept = Message("Your saved game has been kept, but it cannot be opened.")
        raise MalformedError(sentences(kept, error.message)) from None
