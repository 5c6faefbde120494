"""Which match an address means."""

from activities import settings, slots
from activities.address import Address
from activities.match.guided import GuidedMatch
from activities.match.rehearsal import Rehearsal, rehearsal_of
from activities.match.saved_match import Mode, SavedMatch, fingerprint, new_match
from activities.match.sharing import named_record
from activities.slots import SlotKey
from activities.visitor import Visitor
from coach.advice import is_slow
from engine.cards import MalformedError, quoted
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import Game
from words.message import Message, sentences


def open_match(address: Address, visitor: Visitor) -> GuidedMatch | Rehearsal:
    """The visitor's own match or rehearsal, dealt now if need be, or their play from a link or a record.

    Raises MalformedError for a bad address, and for a saved game that cannot be read.
    """
    game = visitor.game_at(address)
    address = address.keeping("game", "mode", "deal", "record").changed(game=game)
    origin, mode = _origin(address, game, visitor), _mode(address)
    if is_slow(visitor.get(settings.LEVEL)):
        visitor.searcher.warm_up()
    if origin:
        return GuidedMatch(address, _shared_match(origin, visitor), origin)
    saved = _own_match(game, mode, visitor)
    return GuidedMatch(address, saved) if mode == "guided" else rehearsal_of(address, saved)


def _origin(address: Address, game: Game, visitor: Visitor) -> Match | None:
    if linked := address.deal:
        return linked
    return None if address.record is None else named_record(address.record, game, visitor)


def _mode(address: Address) -> Mode:
    match address.text("mode"):
        case None | "guided":
            return "guided"
        case "rehearsal":
            return "rehearsal"
        case word:
            unknown = Message("Unknown mode {text}. The modes are {guided} and {rehearsal}.")
            raise MalformedError(unknown.filled(text=quoted(word), guided="guided", rehearsal="rehearsal"))


def _shared_match(origin: Match, visitor: Visitor) -> SavedMatch:
    slot = slots.shared_match(origin.rules.game, fingerprint(write_record(origin)))
    match, revision = _loaded(slot, visitor)
    saved = SavedMatch(visitor, slot, "guided", match or origin, revision)
    return saved.continued_from(saved.match)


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
