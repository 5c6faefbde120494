"""What partners have agreed that a discard means."""

from enum import StrEnum


class Signals(StrEnum):
    """The meaning of a low card. An ace and a ten mean the same under all three. Learners have stored these values."""

    NONE = "none"
    DIRECT = "direct"
    """Lead this suit."""
    REFUSAL = "refusal"
    """I have nothing in this suit."""


USUAL_SIGNALS = Signals.REFUSAL
