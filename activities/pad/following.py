"""Someone else's pad, seen through its read-only link."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Self
from urllib.parse import urljoin, urlsplit

from activities.activity import Tap
from activities.address import Address, Route, address
from activities.pad.overview import PadOverview, overview_of
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.pad.book import read_book
from progress import values
from progress.problems import StorageError
from words.message import Message
from words.pad import followers_names
from words.voice import Deck


@dataclass(frozen=True)
class FollowersLink:
    url: str
    """Whole, so that another phone can open it."""

    @staticmethod
    def to(token: str, page_url: str) -> "FollowersLink":
        """`page_url` is any page of the site, as the keeper's browser has it."""
        return FollowersLink(urljoin(page_url, address(Route.TABLE, watch=token).href))

    @property
    def is_local(self) -> bool:
        """Whether it names the keeper's own device, so that no other can open it."""
        host = urlsplit(self.url).hostname or ""
        try:
            number = ip_address(host)
        except ValueError:
            return host.rpartition(".")[2] == "localhost"
        return number.is_loopback or number.is_unspecified


@dataclass(frozen=True)
class FollowedScene:
    deck: Deck = Deck.STANDARD
    overview: PadOverview | None = None
    title: Message | None = None
    notice: Message | None = None
    """Why there is no overview."""
    withdrawn: bool = False
    focus: str = ""
    accepted: str = ""


@dataclass(frozen=True)
class FollowedPad:
    """It only reads. Each scene shows the pad as it is saved at that moment."""

    visitor: Visitor = field(compare=False, repr=False)
    token: str

    @property
    def address(self) -> Address:
        return address(Route.TABLE, watch=self.token)

    @property
    def position(self) -> str:
        return f"following {self.token}"

    def tapped(self, tap: Tap) -> Self:
        return self

    def scene(self) -> FollowedScene:
        try:
            text = self.visitor.learner.read_published(self.token)
        except StorageError:
            return FollowedScene(notice=Message("The score cannot be read just now. This page keeps trying."))
        if text is None:
            gone = Message("This link has been withdrawn, or was not copied whole. Ask the scorer for a new one.")
            return FollowedScene(notice=gone, withdrawn=True)
        try:
            book = read_book(text)
        except MalformedError:
            return FollowedScene(notice=Message("There is no score to show yet. This page keeps trying."))
        game = book.pad.rules.game
        overview = overview_of(book, followers_names(book.pad), values.now())
        return FollowedScene(self.visitor.deck(game), overview, Message("{Game}: live score", game=game))


def open_followed_pad(address: Address, visitor: Visitor) -> FollowedPad:
    return FollowedPad(visitor, address.watch or "")
