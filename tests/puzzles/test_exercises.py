import pytest

from engine.cards import cards
from engine.rules import parse_rules
from puzzles.catalogue import looks
from puzzles.exercise import Answer
from puzzles.other_preset import under_other_preset
from puzzles.text import parse_exercise
from puzzles.trial import read_answer
from support.rule_sets import with_bonus
from words.message import sentences
from words.render import card_text


def grade(rules, text, answer):
    exercise = parse_exercise(parse_rules(rules), text)
    return exercise.grade(read_answer(exercise, answer))


@pytest.mark.parametrize(
    ("rules", "text", "answers"),
    [
        ("bezique", "legal H/9S/KS KS' 7D", ["KS", "KS'", "KS KS'"]),
        ("bezique", "meld H/KS KS' QS 7C", ["KS QS", "QS KS'"]),
        ("bezique", "meld H/KH QH QS JD", ["KH QH", "QS JD"]),
        ("bezique", "meld H/AS AH AD AC AC'", ["AS AH AD AC", "AS AH AC AC'"]),
        ("bezique", "order H/AH TH KH QH JH QS JD/tricks 2", ["KH QH", "QS JD", "AH TH KH QH JH"]),
        ("bezique", "order H/AH TH KH QH JH/tricks 1", ["AH TH KH QH JH"]),
        ("bela", "play S/KD 8D/AS 8S 7C", ["AS", "8S"]),
        ("belote", "beat S/KD/AD TD 7D", ["AD", "TD"]),
        ("bela", "foul S/KD 7C 8C AD/9D/8D/7H", ["7C", "8C"]),
    ],
)
def test_every_right_answer_is_accepted(rules, text, answers):
    assert all(grade(rules, text, answer).right for answer in answers)


@pytest.mark.parametrize(
    ("rules", "text", "answer", "diagnosis"),
    [
        ("bela", "winner H/AH 9H 7H TH", "AH", "ace-always-highest"),
        ("bela", "winner H/KS TS 7S 8S", "KS", "king-beats-ten"),
        ("bezique", "winner H/8S AD", "AD", "any-high-card-wins"),
        ("bezique", "winner H/9D 9D", "9D'", "second-twin-wins"),
        ("bela", "legal S/KD 8D/AS 8S 7C", "AS 8S 7C", "partner-exempts"),
        ("belote", "legal S/KD 8D/AS 8S 7C", "AS 8S", "must-trump-partner"),
        ("bela", "declare H/JH 9H AH 7S", "JH 9H AH", "runs-in-trump-order"),
        ("bela", "whose-points H/7S 8S 9S/TD JD QD KD//", "20 50", "both-sides-declare"),
        ("bezique", "meld H/KS QS KS' 7C/scored KS QS", "KS' QS", "marries-twice"),
        ("bezique", "order H/AH TH KH QH JH/tricks 2", "AH TH KH QH JH", "biggest-meld-first"),
        ("bezique", "winner H/AH JH", "JH", "belote-trump-order"),
        ("bezique", "total H/AS 7C TD KD/last/scored KH QH/sevens 1", "70", "last-trick-forgotten"),
        ("bezique", "total H/AS 7C TD KD/scored KH QH/sevens 1", "60", "seven-forgotten"),
        ("bezique", "total H/AS 7C TD KD/scored KH QH", "40", "brisques-forgotten"),
        ("bela", "score H/we/70", "70 92", "takers-keep-their-points"),
        ("bela", "winner H/KS TS 7S 8S", "7S", None),
        ("bela", "legal S/KD 8D/AS 8S 7C", "AS", None),
        ("bela", "score H/we/70", "1 2", None),
    ],
)
def test_a_wrong_answer_is_diagnosed_only_when_a_wrong_rule_predicts_it(rules, text, answer, diagnosis):
    verdict = grade(rules, text, answer)
    assert (verdict.right, verdict.misconception and verdict.misconception.id) == (False, diagnosis)


def test_a_wrong_answer_is_not_told_the_right_one():
    verdict = grade("bela", "legal S/KD 8D/AS 8S 7C", "7C")
    assert "[7C]" in card_text(verdict.consequence)
    assert "[AS]" not in card_text(verdict.consequence)
    assert "[AS]" in card_text(verdict.explanation.text)


@pytest.mark.parametrize(
    ("rules", "text", "said", "unsaid"),
    [
        ("bezique", "meld-points H/AH TH KH QH JH", "250", "Keep the next"),
        ("bezique club", "meld-points H/AS TS KS QS JS", "only in trumps", "150"),
        ("bezique", "meld H/QS QS' JD JD'/scored QS JD", "move up", "different kind"),
        ("bezique", "legal H/7C/QC QC' 7S", "you hold [QC].", "[QC] and [QC]"),
        ("bela", "legal C/AC/9C TC 7D", "High to low: [JC] [9C] [AC]", "need not"),
        ("belote", "legal H/KC TC/JH KS", "An opponent is winning", "any card"),
        ("bela", "score S/we/47/pair we", "the pair goes with the rest", "stays"),
        ("belote", "declare D/7H 8H 9H 9S 9D 9C", "serves only once", "in strength"),
        ("bezique", "meld H/KS QS KS' QS'/scored KS QS", "these cards are fresh", "again"),
        ("bezique", "meld H/TS TH TD TC KS QS", "Four of a kind is a meld only in", "Only four"),
        ("bezique", "meld H/KS KS' KH KD/scored KS KH KD KC", "every card must be fresh", "[KC]"),
        ("bezique", "meld H/KH QH/scored AH TH KH QH JH", "never back down", "class"),
        ("bezique", "pile H/KS QS", "there are none here", "0"),
        ("bezique", "total H/AS 7C TD KD/last/scored KH QH", "marriage 40 + aces and tens 20 + last trick 10", "seven"),
        ("bela", "score H/we/0/sweep they", "so they fall.", "their 0"),
        ("bela club", "pair H/QH/7S/played KH", "you have called already", "now"),
    ],
)
def test_explanations(rules, text, said, unsaid):
    explanation = card_text(parse_exercise(parse_rules(rules), text).explanation.text)
    assert said in explanation
    assert unsaid not in explanation


def test_a_losing_twin_is_told_apart_from_the_winning_one():
    consequence = grade("bezique", "winner H/9D 9D", "9D'").consequence
    assert card_text(consequence) == "The second [9D] does not take this trick."


@pytest.mark.parametrize(
    ("rules", "text", "answer"),
    [
        ("bezique club", "foul S/JC 8C/TC", "“Nobody did”"),
        ("bela club", "pair H/QH/7S/played KH", "“Bela”"),
        ("belote", "score H/we/162/sweep we", "252 for us and 0 for them"),
    ],
)
def test_the_other_presets_answer_reads_as_a_sentence(rules, text, answer):
    sentence = under_other_preset(parse_exercise(parse_rules(rules), text))
    assert card_text(sentence).endswith(f" would be {answer}.")


def test_declarations_are_marked_as_optional_in_belote_alone():
    def facts(game):
        return card_text(sentences(*parse_exercise(parse_rules(game), "declare H/7S 8S 9S").picture.facts))

    assert "optional rule" in facts("belote")
    assert "optional" not in facts("bela")


def test_the_other_preset_is_mentioned_only_where_it_differs():
    basic = parse_rules("belote")
    sentence = under_other_preset(parse_exercise(basic, "legal D/KD/TD 7D"))
    assert card_text(sentence).endswith("other set of rules, “Club rules”, the answer would be [TD].")
    assert under_other_preset(parse_exercise(basic, "legal S/KD/TD 7D")) is None


@pytest.mark.parametrize(
    ("rules", "text", "printed"),
    [
        ("bela", "pile H/JH AS", "31 points."),
        ("bela", "score H/we/100", "100 for us and 62 for them."),
        ("bela", "legal S//AS 7C", "Any card."),
        ("bela", "legal S/KD 8D/AS 8S 7C", "[AS] [8S]."),
        ("bela", "declare H/7S 8S TS", "Nothing to declare."),
        ("belote", "pair H/KH/QH", "“Belote”."),
        ("bela", "find QS/JS QS KS", "Card 2."),
    ],
)
def test_a_printed_answer_stands_alone(rules, text, printed):
    assert card_text(parse_exercise(parse_rules(rules), text).printed_answer) == printed


def test_a_scoreboards_figures_are_no_fact_on_screen_and_keep_their_place_in_print():
    picture = parse_exercise(parse_rules("belote club"), "score H/we/100/held 81").picture
    takers, held = "**We are the takers.**", "81 points are held from a level deal."
    figures = "Trick points, the last trick included: we **100**, they **62**."
    assert [*map(card_text, picture.facts)] == [takers, held]
    assert [*map(card_text, picture.all_facts)] == [takers, figures, held]


def test_puzzles_look_different_by_their_figures_but_not_by_their_twins():
    def look(rules, text):
        return looks(parse_exercise(parse_rules(rules), text))

    assert look("bela", "score H/we/100") != look("bela", "score H/we/101")
    assert look("bezique", "meld H/KS QS 7C/scored KS QS") == look("bezique", "meld H/KS' QS 7C/scored KS' QS")


def test_the_other_preset_is_not_asked_about_trick_points_that_it_cannot_hold():
    assert under_other_preset(parse_exercise(parse_rules("belote"), "score H/we/81"))
    assert not under_other_preset(parse_exercise(with_bonus(parse_rules("belote"), 20), "score H/we/81"))


def test_only_the_drill_that_shows_a_french_suited_card_speaks_of_them():
    def explained(word):
        return card_text(parse_exercise(parse_rules("bela"), f"{word} QC/QS QC").explanation.text)

    assert "clubs" in explained("same") and "queen" in explained("same")
    assert "clubs" not in explained("find") and "queen" not in explained("find")


def test_an_illegal_card_that_shows_no_known_belief_still_gets_a_clue():
    grade = parse_exercise(parse_rules("bezique"), "legal S/JD/AS 8S KD 7D TC").grade(Answer(cards("KD TC")))
    assert not grade.misconception and "you can follow suit" in card_text(grade.consequence)


@pytest.mark.parametrize(
    ("text", "answer", "changes"), [("10/20", "3 × 10", False), ("30/40", "1 × 50 + 2 × 10", True)]
)
def test_a_marker_is_spelt_in_counters_and_tells_of_changing_up_only_then(text, answer, changes):
    marker = parse_exercise(parse_rules("bezique"), f"marker {text}")
    assert (card_text(marker.spell(marker.key)), "run out" in card_text(marker.explanation.text)) == (answer, changes)
