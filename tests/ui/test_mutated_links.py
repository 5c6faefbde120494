"""Links get cut off, retyped and tampered with on their way. Every page must still answer, and offer a way on."""

import json
import re
from functools import cache
from html import unescape
from random import Random
from urllib.parse import parse_qs, quote

import pytest

from activities.address import Route, href
from activities.deal_codes import deal_code
from activities.match.sharing import deal_href
from activities.practice.topics import puzzle_href
from engine.layout import shuffled
from engine.match import start_deal
from engine.rules import rules_for
from puzzles.catalogue import generate, themes_for
from support.activities import new_visitor
from support.pages import open_page, run
from support.searchers import NeverReady

ROUNDS = 3
MARKUP = "\"'><zz onload=x>**zz**[KH]{0}"
ODD = ["", " ", "-1", "9" * 5000, "\0", "²", "ŽİŠ", "../../app", "%s{}", "\n", "None"]


def markup_of(app):
    """All that the browser will read as HTML."""

    def strings(value):
        if isinstance(value, dict):
            value = [*value.values()]
        return [one for part in value for one in strings(part)] if isinstance(value, list) else [str(value)]

    drawn = [json.loads(component.proto.bytes) for component in app.get("bidi_component")]
    return "\n".join([*(element.proto.body for element in app.get("html")), *strings(drawn)])


@cache
def tab(route):
    """One session for each page, so that each link also meets whatever the one before left behind."""
    app = open_page(route or "home")
    app.session_state["visitor"] = new_visitor(searcher=NeverReady())
    return app


def follow(link):
    route, _, query = link.removeprefix("./").partition("?")
    tab(route).query_params = parse_qs(query, keep_blank_values=True)
    return run(tab(route))


def links_on(link):
    return [unescape(found) for found in re.findall(r'href="(\./[^"]*)"', markup_of(follow(link)))]


def offered(link, holding):
    """The first link on a page that has `holding` in it."""
    return next(found for found in links_on(link) if holding in found)


def a_deal(game):
    rules, rng = rules_for(game, "club"), Random(game)
    deal = start_deal(rules, shuffled(rules, 0, rng))
    for _ in range(9):
        deal = deal.apply(rng.choice(deal.view(deal.turn).actions()))
    return deal


def a_puzzle(game, kind):
    rules = rules_for(game)
    return generate(themes_for(rules, kind=kind)[0], rules, 2, Random(game))


@cache
def real_links():
    """A link of each kind, as the site itself writes it."""
    settle = href(Route.TABLE, game="bela", tool="settle", ask="legal", cards="H/AS/7H/KS 9D")
    return {
        "home": href(Route.HOME, game="belote"),
        "deal": deal_href(a_deal("bezique")),
        "review": href(Route.PLAY, game="bela", review=deal_code(a_deal("bela")), at="2"),
        "rehearsal": offered("./play?game=belote", "mode=rehearsal"),
        "puzzle": puzzle_href(a_puzzle("bela", None)),
        "theme": offered("./progress?game=bezique", "theme="),
        "level": offered("./practice?game=bela&kind=legal", "level="),
        "drill": href(Route.PRACTICE, game="belote", rule="must-trump"),
        "daily": offered("./practice?game=bela", "mode=daily"),
        "worksheet": offered("./practice?game=bela", "mode=worksheet"),
        "progress": offered("./practice?game=bela", "./progress"),
        "lesson": offered("./learn?game=bela", "step="),
        "step begun": href(Route.LEARN, game="bela", lesson="trumping", step="overtrump", at="7H"),
        "rule": offered("./rules?game=belote", "try="),
        "rule tried": href(Route.RULES, game="bela", rule="follow-suit", try_=True, at="TD"),
        "settings": offered("./settings?game=bela", "rules="),
        "pad": offered(settle, "tool=pad"),
        "sheet": offered(settle, "tool=sheet"),
        "followed pad": href(Route.TABLE, watch="w" * 22),
        "settle": offered(settle, "rules="),
        "side by side": offered("./compare", "rules="),
        "same cards": offered("./compare?view=cards", "rules="),
        "traps": href(Route.COMPARE, view="which", from_="bela", to="bezique"),
    }


def mutations(link, rng):
    """Markup in each parameter in turn, and then one of each other kind of damage."""
    path, _, query = link.partition("?")
    pairs = [tuple(pair.split("=", 1)) for pair in query.split("&")]
    strays = [pair.split("=", 1)[1] for other in real_links().values() for pair in other.partition("?")[2].split("&")]

    def joined(pairs):
        return f"{path}?{'&'.join(map('='.join, pairs))}"

    def changed(change, at=None):
        at = rng.choice(range(len(pairs))[1:] or [0]) if at is None else at
        return joined([*pairs[:at], (pairs[at][0], change(pairs[at][1])), *pairs[at + 1 :]])

    def spliced(value, new):
        at = rng.randrange(len(value))
        return value[:at] + new + value[at + 1 :]

    for at in range(len(pairs)):
        yield changed(lambda value: rng.choice([quote(MARKUP), spliced(value, quote(MARKUP))]), at)
    yield link[: rng.randrange(len(path) + 2, len(link))]
    yield changed(lambda value: spliced(value, rng.choice("7AKHSb0-/,+%")))
    yield changed(lambda value: value * (50_000 // len(value)))
    yield changed(lambda _: quote(rng.choice(ODD)))
    yield joined([*pairs, (rng.choice(pairs)[0], rng.choice(strays))])
    names, values = zip(*pairs, strict=True)
    yield joined(zip(names, values[1:] + values[:1], strict=True))
    yield re.sub(r"game=\w+", "game=" + rng.choice(["bela", "belote", "bezique"]), link)


def test_the_real_links_open():
    shown = {
        kind: re.sub("(?s)<template.*?</template>", "", markup_of(follow(link))) for kind, link in real_links().items()
    }
    assert not [kind for kind, markup in shown.items() if "note bad" in markup]


@pytest.mark.parametrize(
    "route", ["", "play", "practice", "progress", "learn", "rules", "settings", "table", "compare"]
)
@pytest.mark.slow
def test_a_damaged_link_gets_a_page_with_a_way_on(route):
    rng = Random(route)
    links = [link for link in real_links().values() if link.startswith(f"./{route}?")]
    assert links
    for link in (mutated for real in links * ROUNDS for mutated in mutations(real, rng)):
        app, name = follow(link), link[:300]
        shown = markup_of(app)
        assert "<h1" in shown, name
        assert re.search(r'<a [^>]*href="\./', shown), name
        assert "<zz" not in shown, name
        assert not re.search(r"<(b|strong)>zz", shown), name
        assert not [one for one in (*app.markdown, *app.warning, *app.error) if "zz" in one.value], name
        assert all(len(note) < 1000 for note in re.findall(r'class="note[^>]*>([^<]*)', shown)), name
