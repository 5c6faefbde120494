"""The buttons that follow both a puzzle and a round."""

from activities.address import Route, href
from activities.scene import Button
from engine.rules import Game
from words.message import Message

AGAIN = "again"
CARDS_LESSON = Button(
    Message("Read the lesson"), href=href(Route.LEARN, game=Game.BELA, lesson="hungarian-cards", step="suits")
)
