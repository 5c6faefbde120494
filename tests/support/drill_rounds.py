"""What a round of a drill shows."""

from activities.address import Address
from activities.practice.drill import open_drill
from engine.rules import rules_for
from support.activities import same_person
from words.render import card_text

BELA = rules_for("bela")


def status(drill):
    return card_text(drill.scene().status)


def reloaded(drill):
    return open_drill(Address.read(drill.address.href), same_person(drill.round.visitor))


def links(drill):
    return {card_text(button.label): button.href for button in drill.scene().buttons if button.href}
