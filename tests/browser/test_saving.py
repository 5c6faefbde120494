import json
import signal

from playwright.sync_api import expect

from support import site
from support.saved import postgres
from support.site import table, tap
from ui.cookie import COOKIE

HAND = ".felt .row button.card"


def shown(page):
    """Every card on the table, and where it lies."""
    return table(page).locator(".felt .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def move(page):
    """Make one decision, and check that the table has answered."""
    before = table(page).inner_html()
    buttons = page.locator(".card-table .choices button")
    choice = buttons.first if buttons.count() else page.locator(f"{HAND}:not([data-dim])").first
    tap(page, choice.get_attribute("data-action"))
    assert table(page).inner_html() != before


def play_into_a_trick(page):
    """Play at least one card, and on until others have played to a trick that waits for the learner."""
    move(page)
    for _ in range(60):
        if page.locator(".played .card").count() and not page.locator(".card-table .choices button").count():
            return shown(page)
        move(page)
    raise AssertionError("The learner led to every trick.")


def same_visitor(page, url):
    """Another tab of the same browser. Cookies belong to a host, whatever the port."""
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def test_a_reload_in_mid_trick_and_a_second_tab_that_catches_up(visit):
    page = visit("/play?game=bela")
    mid_trick = play_into_a_trick(page)
    page.reload()
    assert shown(page) == mid_trick

    stale = same_visitor(page, page.url)
    assert shown(stale) == mid_trick
    later = play_into_a_trick(page)
    move(stale)
    expect(stale.locator(".message")).to_contain_text("another tab")
    assert shown(stale) == later != mid_trick

    latest = play_into_a_trick(stale)
    page.reload()
    assert shown(page) == latest


def test_a_game_moves_to_another_process_and_survives_its_being_killed(visit, server):
    page = visit("/play?game=bela")
    begun = play_into_a_trick(page)
    with site.serve(server.log.parent) as other:
        page.goto(f"{other.url}/play?game=bela")
        assert shown(page) == begun
        last_shown = play_into_a_trick(page)
        other.process.kill()
        assert other.process.wait() == -signal.SIGKILL
    expect(page.locator("html[data-offline]")).to_have_count(1)
    with site.serve(server.log.parent, other.port):
        expect(page.locator("html[data-offline]")).to_have_count(0)
        assert shown(page) == last_shown
        played_on = play_into_a_trick(page)
        page.reload()
        assert shown(page) == played_on != last_shown
    assert "Traceback" not in other.log.read_text()


def test_two_processes_share_a_game_through_postgresql(visit, tmp_path):
    with postgres() as address:
        env = {"ATOUT_DATABASE_URL": address}
        with site.serve(tmp_path / "one", env=env) as one, site.serve(tmp_path / "two", env=env) as two:
            page = visit("/play?game=bela", one.url)
            begun = play_into_a_trick(page)
            one.process.kill()
            page.goto(f"{two.url}/play?game=bela")
            assert shown(page) == begun
            assert play_into_a_trick(page) != begun
    assert not list(tmp_path.rglob("*.sqlite3"))


def test_visitors_are_apart_until_one_imports_the_others_export(visit, server, tmp_path):
    first, second = visit("/play?game=bela"), visit("/play?game=bela")
    untouched = shown(second)
    game = play_into_a_trick(first)
    second.reload()
    assert shown(second) == untouched

    first.goto("progress?game=bela")
    with first.expect_download() as download:
        first.get_by_role("button", name="Export").click()
    export = download.value.path().read_text()
    assert json.loads(export)["version"] == 1
    (cookie,) = (cookie for cookie in first.context.cookies() if cookie["name"] == COOKIE)
    assert cookie["httpOnly"]
    assert cookie["value"] not in export + first.url + first.content() + server.log.read_text()

    first.get_by_role("button", name="Delete my data").click()
    first.get_by_role("button", name="Yes, delete it all").click()
    expect(first.locator(".note:focus")).to_have_text("Your data has been deleted.")
    first.go_back()
    assert shown(first) != game

    second.goto("progress?game=bela")
    hostile = json.dumps(json.loads(export) | {"<b>*x*</b>": 1})
    for text, answer in (hostile, "<b>*x*</b>"), (export, "Added to your progress"):
        second.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "", "buffer": text.encode()})
        expect(second.locator(".note:focus")).to_contain_text(answer)
    second.goto("play?game=bela")
    assert shown(second) == game


def test_with_the_cookie_blocked_the_game_goes_on_and_the_site_says_so_once(browser, server, tmp_path):
    (tmp_path / "Default").mkdir()
    block_all = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block_all))
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=site.CHROMIUM, args=site._QUIET
    ) as context:
        context.set_default_timeout(site.PATIENCE)
        page = context.new_page()
        page.goto(f"{server.url}/play?game=bela")
        warning = page.get_by_text("Your progress is not being saved.").locator("visible=true")
        expect(warning).to_have_count(1)
        move(page)
        expect(warning).to_have_count(1)
        expect(page.locator(".storage-bar")).to_contain_text("Your browser is blocking")
