"""Real positions in which, between them, every motive of the coach holds."""

from support.bot_deals import turns

FAMILIES = ("belote", "bezique")


def positions(family):
    """If a change to the bots leaves a rare motive unmet, deal more."""
    if family == "belote":
        return [*turns("belote", 80), *turns("bela", 40)]
    return turns("bezique", 30)
