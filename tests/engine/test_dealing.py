import pytest

from engine.dealing import first_packets, last_packets, undealt
from engine.rules import parse_rules


def sizes(packets, seat):
    return [packet.cards for packet in packets if packet.seat == seat]


@pytest.mark.parametrize(
    ("rules", "each", "left"), [("bezique", [3, 2, 3], 48), ("belote", [3, 2], 12), ("bela", [3, 3, 2], 0)]
)
def test_the_packets_go_round_from_the_seat_after_the_dealer(rules, each, left):
    rules = parse_rules(rules)
    packets = first_packets(rules, dealer=1)
    assert all(sizes(packets, seat) == each for seat in range(rules.players))
    assert [packet.seat for packet in packets] == [2 % rules.players, 3 % rules.players, 0, 1][: rules.players] * len(
        each
    )
    assert undealt(rules) == left


def test_only_the_talon_lies_apart():
    assert [packet.apart for packet in first_packets(parse_rules("bela"), 0)] == [False] * 8 + [True] * 4
    assert not any(packet.apart for packet in first_packets(parse_rules("belote"), 0))


@pytest.mark.parametrize(("rules", "short"), [("belote", 2), ("belote turn_up_to=dealer", 0)])
def test_whoever_gets_the_turn_up_is_dealt_two(rules, short):
    packets = last_packets(parse_rules(rules), dealer=0, taker=2)
    assert {packet.seat: packet.cards for packet in packets} == {seat: 2 if seat == short else 3 for seat in range(4)}


def test_nothing_more_is_dealt_after_a_talon():
    assert last_packets(parse_rules("bela"), dealer=0, taker=2) == ()
