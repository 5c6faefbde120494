"""The vocabulary of strategy that hints, reviews, lessons and puzzles share."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from words.message import Message

IdeaId: TypeAlias = str
"""Lessons, puzzles and links hold these, so an id is never renamed or reused. It is "" where there is no idea."""


class Idea(NamedTuple):
    """One thing that a good player thinks about."""

    title: Message
    maxim: Message
    """The idea as advice that holds in general. It names no card of the deal."""


Ideas: TypeAlias = Mapping[IdeaId, Idea]
"""A family's ideas, in the order in which a learner might meet them. An id in both families means the same in both."""
