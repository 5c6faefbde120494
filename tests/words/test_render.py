from datetime import date

import pytest
from markupsafe import Markup

from engine.bezique.melds import MeldKind
from engine.cards import MalformedError, Rank, Suit, card, cards
from engine.position import position
from engine.reasons import Reason, Rule
from engine.rules import Game, rules_for
from words.message import (
    Link,
    Message,
    all_of,
    alone,
    any_of,
    bold,
    counted,
    none_of,
    one_after_another,
    paragraphs,
    sentences,
    sum_of,
)
from words.names import PresetName
from words.pad import column_names
from words.reasons import say
from words.render import card_text, html, speech
from words.seats import side_names
from words.voice import Deck, Voice

HUNGARIAN = Voice(deck=Deck.HUNGARIAN)


class Letters:
    def chip(self, card, voice, form):
        return Markup("<i>{} {}</i>").format(str(card), voice.deck.value)

    def sign(self, suit, deck):
        return Markup("<u>{}</u>").format(suit.value)


@pytest.mark.parametrize(
    ("message", "standard", "hungarian"),
    [
        (Message("{Suit} were led.", suit=Suit.CLUBS), "Clubs were led.", "Acorns were led."),
        (Message("Play {suit:a}.", suit=Suit.CLUBS), "Play a club.", "Play an acorn."),
        (Message("Four {rank:plural}", rank=Rank.JACK), "Four jacks", "Four under-knaves"),
        (Message("{Queen:a} marries."), "A queen marries.", "An over-knave marries."),
        (Message("It is the {queen:standard}."), "It is the queen.", "It is the queen."),
        (Message("Meld {meld:a}.", meld=MeldKind.FOUR_JACKS), "Meld four jacks.", "Meld four under-knaves."),
        (Message("Go. **[JH]** wins."), "Go. The jack of hearts wins.", "Go. The under-knave of hearts wins."),
        (Message("Your [AD:bare]"), "Your ace of diamonds", "Your ace of bells"),
        (
            Message("{cards} score.", cards=cards("KS TS")),
            "The king of spades and the ten of spades score.",
            "The king of leaves and the ten of leaves score.",
        ),
        (
            Message("No {suits:one}.", suits=any_of([Suit.SPADES, Suit.HEARTS, Suit.CLUBS])),
            "No spade, heart or club.",
            "No leaf, heart or acorn.",
        ),
        (
            Message("No {suits}.", suits=none_of([Suit.SPADES, Suit.HEARTS, Suit.CLUBS])),
            "No spades, hearts or clubs.",
            "No leaves, hearts or acorns.",
        ),
    ],
)
def test_names_follow_the_deck_and_the_form(message, standard, hungarian):
    assert (speech(message), speech(message, HUNGARIAN)) == (standard, hungarian)


def test_finished_prose_and_a_users_text_are_never_renamed():
    message = Message("Many clubs play to 701, says {name}.", name="Jack of [KH] **spades** {queen}")
    assert speech(message, HUNGARIAN) == "Many clubs play to 701, says Jack of [KH] **spades** {queen}."


def test_a_name_that_equals_an_id_stays_a_name():
    assert (speech(alone(Game.BELOTE)), speech(alone("belote"))) == ("Belote", "belote")


def test_numbers_dates_and_plurals():
    points = counted("{count:grouped} point", "{count:grouped} points")
    assert [speech(points.filled(count=count)) for count in (1, 0, 1001)] == ["1 point", "0 points", "1,001 points"]
    assert speech(Message("{leads:signed}", leads=sum_of([5, 0, -5]))) == "+5 + 0 + −5"
    assert speech(alone(date(2026, 3, 1))) == "1 March 2026"


def test_sentences_leave_out_what_is_absent():
    one, two = Message("One."), Message("[KH] wins.")
    assert speech(sentences(None, one, sentences(), two)) == "One. The king of hearts wins."
    assert speech(paragraphs(one, None, one)) == "One.\n\nOne."
    assert not sentences(None) and sentences(one)


def test_a_message_within_a_sentence_takes_no_capital():
    item = Message("{cards} for {points}", cards=cards("KH"), points=20)
    told = speech(Message("You missed {items}.", items=all_of([item, item])))
    assert told == "You missed the king of hearts for 20 and the king of hearts for 20."


def test_a_form_reaches_names_in_a_sequence_or_standing_alone():
    ranks = [Rank.ACE, Rank.KING, Rank.TEN]
    assert speech(Message("Lead {x:a}.", x=one_after_another(ranks))) == "Lead an ace, then a king, then a ten."
    assert speech(Message("Lead {x:a}.", x=alone(Rank.ACE))) == "Lead an ace."


def test_a_preset_is_a_name():
    assert speech(Message("{Rules} differ.", rules=PresetName.CLUB)) == "Club rules differ."


def test_html_escapes_text_and_draws_the_rest():
    message = Message("**A & B**: <go>see</go> {name} {suit:sign} [KH] [QH].", go=Link('?a="1"'), name="<b>")
    assert html(message.filled(suit=Suit.HEARTS), HUNGARIAN, Letters()) == (
        '<strong>A &amp; B</strong>: <a href="?a=&#34;1&#34;">see</a> <bdi>&lt;b&gt;</bdi> <u>H</u> '
        '<i>KH hungarian</i> <span class="together"><i>QH hungarian</i>.</span>'
    )


def test_an_article_does_not_wrap_away_from_its_card():
    drawn = html(Message("[AS:le] [KS:le]."), Voice("fr"), Letters())
    assert drawn.startswith('<span class="together">L\N{RIGHT SINGLE QUOTATION MARK}<i>AS standard</i></span> ')


def test_card_text_keeps_cards_and_bold():
    assert card_text(bold(Message("Play {card}.", card=card("QS'")))) == "**Play [QS].**"


def test_a_missing_argument_is_loud_and_so_is_a_message_used_as_text():
    with pytest.raises(KeyError, match="points"):
        speech(Message("Worth {points}."))
    with pytest.raises(TypeError):
        f"{Message('Words')}"


def test_an_error_reads_as_english_with_its_reason():
    error = MalformedError(Message("No. {why}", why=Reason(Rule.OWN_CARDS, cards=cards("KH"))))
    assert str(error) == "No. The king of hearts is not in your hand."


def test_twins_are_named_once_as_the_cards_that_follow_suit():
    duty = position(rules_for("bezique"), "S/KH/AH AH 7H 8C").duty
    assert card_text(say(duty)).endswith("you hold [AH] and [7H].")


def test_in_croatian_the_opponents_are_vi_only_on_the_pad():
    bela, voice = rules_for("bela"), Voice("hr")
    assert (speech(column_names(bela)[1], voice), speech(side_names(bela)[1], voice)) == ("Vi", "Oni")
