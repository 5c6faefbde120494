import pytest

from activities import slots
from activities.address import Address, Route, address
from activities.pad.activity import open_pad
from activities.pad.following import FollowersLink, open_followed_pad
from engine.rules import Game
from progress.database import Database
from progress.learner import Learner
from progress.problems import Problem, StorageError
from support.activities import new_visitor
from support.forms import after, check_contract, form, markup, text

SITE = "https://cards.example/games/atout/"


def deal(points, match="first"):
    return form("write played", match=match, side="0", share0=points)


@pytest.fixture
def database():
    return Database.in_memory()


@pytest.fixture
def pad(database):
    keeper = new_visitor(learner=Learner(database, "keeper"))
    return after(open_pad(address(Route.TABLE, game=Game.BELA), keeper, SITE + "table"), deal("100"), "share")


def follow(pad, database):
    link = Address.read(pad.scene().link.url.removeprefix(SITE))
    return open_followed_pad(link, new_visitor(learner=Learner(database, "follower")))


def test_a_follower_sees_the_present_match_and_the_tally_as_they_change(pad, database):
    followed = follow(pad, database)
    assert "Scorer's side 100 Other side 62 Deal 2 · Dealer: On the scorer's right" in text(followed)
    pad = after(pad, form("write free", match="first", note="Old note"), form("write ended", match="first"))
    assert "Match winner: Scorer's side" in text(followed) and "We" not in text(followed)
    pad = after(pad, "new", form("names", side0="<Mi>"))
    after(pad, deal("120", pad.scene().match))
    assert "Matches 1–0 <Mi> 120 Other side 42" in text(followed) and "Old note" not in markup(followed)
    assert "data-looks-every" in markup(followed)
    check_contract(followed, open_followed_pad, lambda scene: scene)


def test_a_side_with_no_name_is_called_after_its_players_for_a_follower(pad, database):
    followed = follow(pad, database)
    pad = after(pad, form("names", player0="Ana", player2="Ivo", player3="<Eva>"))
    assert "Ana & Ivo 100 <Eva> 62" in text(followed) and "We 100 They 62" in text(pad)
    after(pad, form("names", side0="Mi", player0="Ana", player2="Ivo"))
    assert "Mi 100 Other side 62" in text(followed)


def test_a_follower_has_no_control_and_no_tap_of_theirs_changes_or_stores_anything(pad, database):
    followed, kept = follow(pad, database), pad.visitor.load(slots.score_pad(Game.BELA))
    assert not [tag for tag in ("<form", "<button", "<input", "<a ", "keeper") if tag in markup(followed)]
    line = followed.scene().overview.lines[0].id
    taps = deal("110"), "new", "withdraw", "replace", f"remove {line}", f"undo {line}", f"edit {line}"
    assert after(followed, *taps).scene() == followed.scene()
    assert pad.visitor.load(slots.score_pad(Game.BELA)) == kept and pad.scene().link
    assert followed.visitor.learner.settings() == {} and followed.visitor.load(slots.score_pad(Game.BELA)).text == ""


def test_a_withdrawn_link_says_so_and_a_new_link_does_not_revive_it(pad, database):
    followed = follow(pad, database)
    pad = after(pad, "withdraw")
    assert pad.scene().link is None and "pad-undo" in markup(pad)
    pad = after(pad, "share")
    assert "has been withdrawn" in text(followed) and "100" not in text(followed)
    assert "data-looks-every" not in markup(followed) and "100" in text(follow(pad, database))


def test_a_follower_waits_while_the_pad_cannot_be_read(pad, database, monkeypatch):
    def unreachable(token):
        raise StorageError(Problem.UNREACHABLE, "no answer")

    followed, slot = follow(pad, database), slots.score_pad(Game.BELA)
    pad.visitor.save(slot, "{", pad.visitor.load(slot).revision)
    assert "no score to show" in text(followed)
    monkeypatch.setattr(followed.visitor.learner, "read_published", unreachable)
    assert "keeps trying" in text(followed) and "data-looks-every" in markup(followed)


def test_a_pad_that_is_not_saved_cannot_be_followed():
    visitor = new_visitor(learner=Learner(problem=Problem.COOKIES))
    assert "is not being saved" in text(after(open_pad(address(Route.TABLE), visitor), "share"))


def test_the_link_is_whole_and_keeps_the_path_prefix(pad):
    assert pad.scene().link.url.startswith(SITE + "table?watch=") and "cannot reach" not in text(pad)
    assert "cannot reach" in text(open_pad(pad.address, pad.visitor, "http://localhost:8501/table"))


@pytest.mark.parametrize("host", ["localhost:8501", "atout.localhost", "127.0.0.1:80", "[::1]:8501", "0.0.0.0"])
def test_an_address_of_this_device_is_known(host):
    assert FollowersLink.to("token", f"http://{host}/table").is_local


@pytest.mark.parametrize("host", ["192.168.1.20:8501", "laptop.local", "localhost.example"])
def test_an_address_on_a_network_is_not_local(host):
    assert not FollowersLink.to("token", f"http://{host}/table").is_local
