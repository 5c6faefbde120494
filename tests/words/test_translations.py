"""What must hold of the French and Croatian catalogues, and of the tool that keeps them."""

import re
import shutil
import subprocess
from datetime import date
from pathlib import Path

import pytest
from babel.messages import Catalog

from atout.languages import all_faults, bring_up_to_date, read_translation, translations
from atout.translation_faults import faults
from engine.cards import card, quoted
from engine.rules import Game
from lessons.reference.glossary import glossary
from words.message import Message, counted
from words.render import speech
from words.template import parse
from words.voice import Deck, Voice

DICTIONARIES = {"fr": "fr_FR", "hr": "hr_HR"}
TABLE_WORDS = Path(__file__).with_name("spelling")


def texts_of(language):
    strings = (entry.string for entry in read_translation(language) if entry.id)
    return [text for string in strings for text in ([string] if isinstance(string, str) else string)]


def prose(text):
    return " ".join(token for token in parse(text) if isinstance(token, str))


def test_no_translation_is_missing_stale_or_malformed():
    assert set(translations()) >= {"fr", "hr"}
    assert not [*all_faults()]


def catalogue(*entries):
    made = Catalog(locale="hr")
    for english, translated in entries:
        made.add(english, translated, locations=[("page.py", 0)])
    return made


@pytest.mark.parametrize(
    ("english", "croatian", "fault"),
    [
        ("Play {card}.", "", "not translated"),
        ("Play {card}.", "Odigraj kartu.", "{card} is missing"),
        ("Play.", "Odigraj {card:acc}.", "{card} is unknown"),
        ("Play {card}.", "Odigraj {card:le}.", "no form le"),
        ("Play [KH].", "Odigraj [QH:acc].", "other cards"),
        ("**Play.**", "**Igraj.", "broken markup"),
        ("Read <rule>it</rule>.", "Pročitaj.", "{rule} is missing"),
        (("{count} card", "{count} cards"), ("{count} karta", "{count} karte"), "2 plural forms"),
    ],
)
def test_each_kind_of_fault_is_named(english, croatian, fault):
    (found,) = faults(catalogue((english, croatian)), catalogue((english, None)), "hr")
    assert f": {fault}: " in found


def test_a_reworded_message_keeps_its_translation_but_fails_until_it_is_read():
    translation = catalogue(("You must follow suit.", "Moraš pratiti boju."), ("Gone", "Nema"))
    template = catalogue(("You must always follow suit.", None))
    assert "hr: no longer used: Gone" in faults(translation, template, "hr")
    for _ in range(2):
        bring_up_to_date(translation, template)
        assert [entry.string for entry in translation if entry.id] == ["Moraš pratiti boju."]
        assert [*faults(translation, template, "hr")] == ["hr: the English has changed: You must always follow suit."]


@pytest.mark.parametrize(
    ("language", "text", "value", "expected"),
    [
        ("hr", "Odigraj {x:acc}", card("AH"), "Odigraj asa herc"),
        ("hr", "Uzmi {x:s}", card("QS"), "Uzmi s damom pik"),
        ("hr", "Uzmi {x:s}", card("7S"), "Uzmi sa sedmicom pik"),
        ("hr", "{x:bod}", 21, "21\xa0bod"),
        ("hr", "{x:bod}", 22, "22\xa0boda"),
        ("hr", "{x:bod}", 25, "25\xa0bodova"),
        ("hr", "{x:bod}", 112, "112\xa0bodova"),
        ("hr", "{x:grouped}", 1001, "1.001"),
        ("hr", "{x}", date(2026, 3, 1), "1. ožujka 2026."),
        ("fr", "Jouez {x:le}", card("AH"), "Jouez l’as de cœur"),
        ("fr", "Près {x:de}", card("KC"), "Près du roi de trèfle"),
        ("fr", "Tierce {x:à}", card("JS"), "Tierce au valet de pique"),
        ("fr", "{x:point}", 0, "0\xa0point"),
        ("fr", "{x:grouped}", 1001, "1\u202f001"),
        ("fr", "{x}", date(2026, 3, 1), "1er mars 2026"),
    ],
)
def test_names_numbers_and_dates_follow_the_grammar(language, text, value, expected):
    assert speech(Message(text, x=value), Voice(language)) == expected


@pytest.mark.parametrize(
    ("language", "count", "ending"), [("hr", 21, "21\xa0bod"), ("hr", 3, "3\xa0boda"), ("fr", 2, "2\xa0points")]
)
def test_a_counted_message_takes_the_languages_own_plural(language, count, ending):
    message = counted("Show {seven}: {count} point", "Show {seven}: {count} points", count=count, seven=card("7H"))
    assert speech(message, Voice(language)).endswith(ending)


@pytest.mark.parametrize(
    ("language", "name"), [("en", "the under-knave of acorns"), ("fr", "l’unter de gland"), ("hr", "dečko žir")]
)
def test_the_deck_and_the_language_are_independent(language, name):
    assert speech(Message("· {x}", x=card("JC")), Voice(language, Deck.HUNGARIAN)) == f"· {name}"


def test_an_accented_letter_keeps_its_place_in_the_glossary():
    initials = [speech(term.name, Voice("hr"))[0].upper() for term in glossary(Game.BELA, Voice("hr"))]
    assert initials.index("P") < initials.index("Š") < initials.index("Z")


def test_the_glossary_does_not_repeat_a_name_as_a_foreign_word():
    (sweep,) = (term for term in glossary(Game.BELA) if term.id == "all-tricks")
    assert [one.words for one in sweep.foreign_to(Voice("hr"))] == ["capot", "štilja, štih-mač"]
    assert [one.words for one in sweep.foreign_to(Voice("fr"))] == ["štiglja, štilja, štih-mač"]


@pytest.mark.parametrize(("language", "shown"), [("en", "“{x}”"), ("fr", "«\xa0{x}\xa0»"), ("hr", "„{x}”")])
def test_what_was_typed_is_quoted_in_the_readers_way(language, shown):
    assert speech(Message("· {text}", text=quoted("{x}")), Voice(language)) == f"· {shown}"


def test_a_message_that_is_not_yet_translated_is_still_shown():
    assert speech(Message("Hold {clubs:a} and [KH:a]."), Voice("hr")) == "Hold tref and kralj herc."
    with pytest.raises(KeyError):
        speech(Message("Hold {clubs:le}."), Voice("hr"))


def test_french_has_its_own_spaces_and_quotation_marks():
    plain = re.compile(r"""[\w ][?!;»]|[\w ]:(\s|$)|«[\w ]|["“”']""")
    without_markup = (re.sub(r"\{.*?\}|\[.*?\]|</?\w+>|\*\*", "x", text) for text in texts_of("fr"))
    assert not [text for text in without_markup if plain.search(text)]


@pytest.mark.skipif(not shutil.which("hunspell"), reason="Spelling needs hunspell, with its fr and hr dictionaries.")
@pytest.mark.parametrize("language", DICTIONARIES)
def test_every_word_is_in_the_dictionary_or_is_a_listed_word_of_the_table(language):
    command = ["hunspell", "-i", "utf-8", "-d", DICTIONARIES[language], "-l"]
    text = "\n".join(map(prose, texts_of(language)))
    flagged = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout.split()
    unknown = {word.rstrip(".").lower() for word in flagged if not re.search(r"\d", word)}
    assert not unknown - set((TABLE_WORDS / f"{language}.txt").read_text("utf-8").split())
