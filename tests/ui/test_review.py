"""What only the page does. The review itself is tested in tests/activities."""

from activities.deal_codes import deal_code
from coach.solver import warmup
from support.pages import html, open_page, run, scene, send
from support.play import thrown_ace

DEAL = thrown_ace("8S QH 7C")


def opened(**query):
    return open_page("play", game="belote", review=deal_code(DEAL), **query)


def never_ready(monkeypatch):
    monkeypatch.setattr(warmup, "ready", lambda: False)
    monkeypatch.setattr(warmup, "warm_up", lambda: None)


def test_the_analysis_goes_on_by_itself_and_outlasts_the_rerun_that_ends_it(monkeypatch):
    warmup.load()
    with monkeypatch.context() as patch:
        never_ready(patch)
        app = send(opened(), "move:4")
        assert "still getting ready" in html(app) and "Mistake" not in scene(app)["message"]["html"]
    for _ in range(50):
        if "review-progress" not in html(run(app)):
            break
    assert scene(app)["status"] == "Trick 1" and "Mistake" in scene(app)["message"]["html"]
    assert scene(app)["panel"].count('class="target"') == 2

    never_ready(monkeypatch)
    app.query_params["at"] = "6"
    assert scene(run(app))["status"] == "Trick 2" and "review-progress" not in html(app)
    assert "Mistake" in scene(send(app, "start"))["panel"]


def test_back_leads_to_the_shared_game_that_was_being_played(monkeypatch):
    never_ready(monkeypatch)
    code = deal_code(DEAL, 0)
    assert f'href="./play?game=belote&amp;deal={code}"' in html(opened(deal=code))
