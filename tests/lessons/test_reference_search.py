import pytest

from engine.rules import Game, rules_for
from lessons.reference.book import book, section_files
from lessons.reference.folders import folder_of
from lessons.reference.glossary import glossary
from lessons.reference.search import search
from words.render import speech
from words.search_terms import other_phrases, searchable_languages
from words.voice import Voice


def find(game, query):
    return search(query, [rules_for(one) for one in dict.fromkeys([Game(game), *Game])])


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("stiglja", "sweep"),
        ("stilja", "sweep"),
        ("ŠTIGLJA", "sweep"),
        ("stigjla", "sweep"),
        ("dix de der", "last-trick"),
        ("madjarice", "hungarian-cards"),
        ("madarice", "hungarian-cards"),
        ("mađarice", "hungarian-cards"),
        ("мађарице", "hungarian-cards"),
        ("can I play a melded card", "melded-card"),
        ("Can i play a meldded card?", "melded-card"),
    ],
)
def test_these_are_found_from_any_game(game, query, name):
    assert find(game, query)[0].entry.id == name


@pytest.mark.parametrize(
    ("game", "query", "name"),
    [
        ("bela", "partner winning do i need to trump", "partner-exempt"),
        ("bela", "81 81", "tie"),
        ("bela", "who starts", "turn"),
        ("bela", "4 jacks", "four"),
        ("bela", "four under-knaves", "four"),
        ("bela", "forgot to say bela", "pair"),
        ("bela", "cant beat the trump", "undertrump"),
        ("belote", "what if we don't make our contract", "fall"),
        ("bezique", "deck is empty what now", "end-phase"),
        ("bela", "do I have to trump", "must-trump"),
        ("belote", "overtump", "overtrump"),
        ("belote", "what happens if nobody wants trumps", "redeal"),
        ("belote", "how much is the nine worth", "card-points"),
        ("belote", "points to win", "match-end"),
        ("belote", "coeur", "pack"),
        ("bela", "kontra", "kontra"),
        ("bela", "what is rekontra", "kontra"),
        ("bela", "contra", "kontra"),
        ("belote", "160", "fall-in-tens"),
        ("belote", "is a fall 160 or 162", "fall-in-tens"),
        ("belote", "can we win on belote with no trick", "winning-on-the-pair"),
        ("belote", "do we round the score", "rounding"),
        ("belote", "fixed number of deals", "match-end"),
        ("belote", "12 deals", "match-end"),
        ("bela", "262", "sweep"),
        ("bela", "misdeal", "misdeal"),
        ("bela", "who cuts the cards", "dealing"),
        ("belote", "do we shuffle", "dealing"),
        ("bezique", "shuffle", "dealing"),
        ("bela", "what do I say", "table-talk"),
        ("belote", "je prends", "first-round"),
        ("bezique", "etiquette", "table-manners"),
        ("bela", "renons", "illegal-card"),
        ("bela", "mi vi", "score-sheet"),
        ("belote", "nous eux", "score-sheet"),
        ("bezique", "marker", "score-sheet"),
        ("belote", "how to count quickly", "counting-fast"),
        ("bela", "which trumps are out", "count-trumps"),
        ("bela", "can I look at the last trick", "table-manners"),
        ("bela", "can I take back a card", "table-manners"),
        ("bela", "renege", "illegal-card"),
        ("bela", "bella", "pair"),
        ("belote", "forgot to declare", "run"),
        ("bezique", "I forgot to draw", "table-manners"),
        ("bezique", "wrong card played", "illegal-card"),
        ("bezique", "dix", "seven"),
        ("bezique", "exchange 7", "seven"),
        ("bezique", "four tens", "four-alike"),
        ("bezique", "can i use the same queen twice", "meld-reuse"),
    ],
)
def test_a_question_in_ones_own_words_finds_the_rule_of_that_game(game, query, name):
    best = find(game, query)[0]
    assert (best.rules.game, best.entry.id) == (game, name)


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_every_word_of_the_glossary_and_every_title_is_among_the_answers(game):
    rulebook = book(rules_for(game))
    wanted = [(name, rulebook.entry(term.see)) for term in glossary(game) for name in term.search_names(Voice())]
    wanted += [(speech(entry.title), entry) for entry in rulebook.entries]
    assert not [query for query, entry in wanted if entry not in [hit.entry for hit in find(game, query)]]


@pytest.mark.parametrize("language", ["en", "fr", "hr"])
@pytest.mark.parametrize(
    ("game", "query", "name"),
    [
        ("bela", "four under-knaves", "four"),
        ("belote", "who gets the turned card", "first-round"),
        ("belote", "quelle est la valeur des cartes", "card-points"),
        ("belote", "OBLIGÉ DE COUPER SUR MON PARTENAIRE ?", "partner-exempt"),
        ("belote", "carre d'unters", "four"),
        ("bela", "do koliko se igra", "match-end"),
        ("bela", "cetiri decka", "four"),
        ("bela", "koliko vrijedi štiglja", "sweep"),
    ],
)
def test_a_question_in_any_language_is_answered_whatever_the_pages(game, query, name, language):
    assert search(query, [rules_for(game)], language)[0].entry.id == name


@pytest.mark.parametrize(
    "query", ["", "  ", "?!", "xyzzy", "\x00\ud800", "z" * 1_000_000], ids=lambda text: ascii(text[:5])
)
def test_nonsense_finds_nothing(query):
    assert find("bela", query) == ()


@pytest.mark.parametrize("language", searchable_languages())
def test_each_further_phrase_is_for_an_entry_that_exists(language):
    for family in ("belote", "bezique"):
        sections = section_files(folder_of(rules_for(family))).values()
        assert set(other_phrases(language)[family]) <= {entry.id for section in sections for entry in section.entries}
