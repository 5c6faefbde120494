"""A tap is applied exactly once, or the visitor is told, whatever becomes of the line and of the session."""

import pytest
from playwright.sync_api import expect

from activities.deal_codes import deal_code
from activities.match.sharing import deal_href
from coach.solver import warmup
from support.axe import violations
from support.panel import answered, press
from support.play import thrown_ace
from support.site import requests_of, settled, table, tap

EVERY_GAP = pytest.mark.parametrize("gap", ["kept", "dropped", "restarted"], indirect=True)
KEPT = pytest.mark.parametrize("gap", ["kept"], indirect=True)
DROPPED = pytest.mark.parametrize("gap", ["dropped"], indirect=True)

HAND = ".felt .row button.card"
ONCE_A_DIALOG_OPENS = """() => new Promise(opened => new MutationObserver(changes => {
    const added = changes.flatMap(change => [...change.addedNodes]);
    if (added.some(node => node.querySelector?.("[data-testid=stDialog], [role=dialog]"))) opened();
}).observe(document.body, { childList: true, subtree: true }))"""
WATCH_FOR_A_DEAF_PAGE = """() => new MutationObserver(() => {
    window.wasDeaf ||= Boolean(document.querySelector(".site-nav").closest("[inert]"));
}).observe(document.body, { attributeFilter: ["inert"], subtree: true })"""
RUN_AGAIN = "dispatchEvent(new PopStateEvent('popstate'))"


def notice(page):
    return page.locator(".line-notice")


def field(page, label):
    return page.get_by_label(label, exact=True).last


def fill_in_a_deal(page, points):
    field(page, "Chose trumps: We").check()
    field(page, "Trick points: We").fill(str(points))


def write_it_down(page):
    page.get_by_role("button", name="Write it down").click()


def click(page, action):
    """Unlike `tap`, it waits for no answer."""
    table(page).locator(f'[data-action="{action}"]').first.click(position={"x": 14, "y": 22})


def a_match_in_mid_deal(visit, gap):
    deal = thrown_ace()
    first_card = next(count for count, (seat, action) in enumerate(deal.moves) if seat == 0 and len(str(action)) == 2)
    page = visit(f"play?game=belote&deal={deal_code(deal, first_card)}", gap.url)
    table(page)
    return page


def play_a_card(page):
    card = table(page).locator(f"{HAND}:not([data-dim])").first.get_attribute("data-action")
    click(page, card)
    return card


def a_lesson_with_its_clock_in_hand(visit, gap):
    page = visit("learn?game=belote&lesson=cards", gap.url)
    tap(page, "QS")
    page.clock.install()
    return page


def test_the_pad_writes_a_deal_once_whether_the_tap_or_its_answer_is_lost(visit, gap):
    page = visit("table?game=bela", gap.url)
    totals = page.locator(".pad-total b")
    fill_in_a_deal(page, 100)
    gap.begin(page)
    write_it_down(page)
    expect(notice(page)).to_contain_text("Your tap is waiting")
    write_it_down(page)
    gap.end(page)
    expect(totals).to_have_text(["100", "62"])

    fill_in_a_deal(page, 90)
    with gap.line.losing_the_reply():
        write_it_down(page)
    gap.end(page)
    answered(page)
    expect(totals).to_have_text(["190", "134"])
    expect(field(page, "Trick points: We")).to_have_value("")
    expect(notice(page)).to_be_empty()

    fill_in_a_deal(page, 82)
    gap.passes(page)
    page.get_by_role("button", name="Undo").click()
    expect(totals).to_have_text(["100", "62"])
    expect(field(page, "Trick points: They")).to_have_value("80")
    expect(field(page, "Chose trumps: We")).to_be_checked()


@KEPT
def test_a_reload_that_drops_a_waiting_tap_says_so_once(visit, gap):
    page = visit("table?game=bela", gap.url)
    fill_in_a_deal(page, 100)
    with gap.line.holding_the_reply():
        write_it_down(page)
    page.goto("about:blank")
    gap.line.renew()
    page.goto(f"{gap.url}/table?game=bela")
    settled(page)
    assert "Check that your last tap counted" in notice(page).inner_text()
    page.reload()
    settled(page)
    assert not notice(page).inner_text()


@EVERY_GAP
def test_a_lesson_goes_on_from_where_it_was(visit, gap):
    page = visit("learn?game=belote", gap.url)
    page.locator('.path a[href*="lesson=cards"]').click()
    meter = page.get_by_role("progressbar", name="Step")
    tap(page, "QS")
    gap.passes(page)
    expect(page.locator(".message.bad")).to_contain_text("the trick is theirs")
    tap(page, "retry")
    with gap.line.losing_the_reply():
        click(page, "TS")
    gap.end(page)
    expect(page.locator(".message.good")).to_be_visible()
    with gap.line.losing_the_reply():
        click(page, "next")
    gap.end(page)
    expect(table(page).locator(".message.good")).to_have_count(0)
    expect(meter).to_have_attribute("aria-valuenow", "2")
    expect(notice(page)).to_be_empty()
    page.reload()
    expect(meter).to_have_attribute("aria-valuenow", "2")


@EVERY_GAP
def test_a_card_is_played_once(visit, gap):
    page = a_match_in_mid_deal(visit, gap)
    gap.begin(page)
    card = play_a_card(page)
    gap.end(page)
    expect(table(page).locator(HAND)).to_have_count(7)
    expect(page.locator(f'{HAND}[data-action="{card}"]')).to_have_count(0)
    expect(notice(page)).to_be_empty()

    with gap.line.losing_the_reply():
        play_a_card(page)
    gap.end(page)
    expect(table(page).locator(HAND)).to_have_count(6)
    expect(notice(page)).not_to_contain_text("too late")
    play_a_card(page)
    expect(table(page).locator(HAND)).to_have_count(5)
    expect(notice(page)).to_be_empty()


@KEPT
def test_a_tap_that_another_tab_has_overtaken_is_told(visit, gap):
    page = a_match_in_mid_deal(visit, gap)
    gap.begin(page)
    play_a_card(page)
    other = page.context.new_page()
    other.goto(page.url.replace(gap.url, gap.line.server.url))
    play_a_card(other)
    expect(table(other).locator(HAND)).to_have_count(7)
    gap.end(page)
    expect(notice(page)).to_contain_text("came too late")
    expect(table(page).locator(HAND)).to_have_count(7)


@KEPT
@pytest.mark.parametrize("meanwhile", ["five seconds pass", "the page is run again"])
def test_a_late_answer_is_not_undone(visit, gap, meanwhile):
    page = a_lesson_with_its_clock_in_hand(visit, gap)
    tap(page, "retry")
    with gap.line.holding_the_reply():
        click(page, "TS")
    gap.line.delay = 0.3
    if meanwhile == "five seconds pass":
        page.clock.run_for(5000)
    else:
        page.evaluate(RUN_AGAIN)
    gap.line.deliver()
    tap(page, "next")
    expect(page.get_by_role("progressbar", name="Step")).to_have_attribute("aria-valuenow", "2")
    expect(notice(page)).to_be_empty()


@KEPT
def test_a_line_that_dies_in_the_middle_of_an_answer_is_told_of_and_replaced(visit, gap):
    page = a_lesson_with_its_clock_in_hand(visit, gap)
    with gap.line.holding_the_reply():
        click(page, "retry")
    gap.line.stall()
    gap.line.deliver(share=0.5)
    page.locator('.stApp[data-test-script-state="running"]').wait_for()
    page.clock.run_for(4000)
    expect(notice(page)).to_contain_text("Your tap is waiting")
    page.clock.run_for(20_000)
    expect(table(page).locator(".message.bad")).to_have_count(0)
    expect(notice(page)).to_be_empty()


@KEPT
def test_a_silent_line_is_told_of_before_it_is_given_up(visit, gap):
    page = a_lesson_with_its_clock_in_hand(visit, gap)
    sockets = requests_of(page)
    with gap.line.holding_the_reply():
        click(page, "retry")
    page.clock.run_for(3600)
    expect(notice(page)).to_contain_text("Your tap is waiting")
    gap.line.deliver()
    expect(table(page).locator(".message.bad")).to_have_count(0)
    expect(notice(page)).to_be_empty()
    assert not [address for address in sockets if address.startswith("ws")]


@KEPT
def test_a_second_tap_behind_one_that_waits_is_told_for_long_enough_to_be_read(visit, gap):
    page = a_match_in_mid_deal(visit, gap)
    gap.begin(page)
    play_a_card(page)
    expect(notice(page)).to_contain_text("Your tap is waiting")
    page.locator(f"{HAND}:not([data-waiting])").last.click()
    gap.end(page)
    expect(table(page).locator(HAND)).to_have_count(7)
    expect(notice(page)).to_contain_text("came too late")
    page.get_by_role("heading", level=1).click()
    assert "came too late" in notice(page).inner_text()
    expect(notice(page)).to_be_empty()


@pytest.mark.parametrize("path", ["table?game=bela&tool=settle", "compare?view=cards"])
def test_picked_cards_outlast_a_gap(visit, gap, path):
    page = visit(path, gap.url)
    free, laid = page.locator(".picker-pack button:not(.gone)"), page.locator(".picker-laid button")
    if "compare" in path:
        press(page, "pick", "row 1")
        for _ in range(min(laid.count(), 3)):
            laid.last.press("Enter", delay=400)
    answered(page)
    before = laid.count()
    free.first.click()
    answered(page)
    with gap.line.losing_the_reply():
        free.first.click()
    free.last.click()
    gap.end(page)
    answered(page)
    expect(laid).to_have_count(before + 3)
    page.reload()
    expect(laid).to_have_count(before + 3)


@DROPPED
def test_a_link_waits_for_the_line_and_for_the_tap_before_it(visit, gap):
    page = visit("table?game=bela#top", gap.url)
    fill_in_a_deal(page, 100)
    gap.begin(page)
    write_it_down(page)
    page.get_by_role("link", name="Learn", exact=True).click()
    page.locator(".pad-total b").first.click()
    gap.end(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Learn bela")

    gap.begin(page)
    page.go_back()
    gap.end(page)
    expect(page.locator(".pad-total b")).to_have_text(["100", "62"])


@KEPT
def test_a_tap_that_back_has_left_behind_is_told(visit, gap):
    page = visit("compare", gap.url)
    page.get_by_role("link", name="Same cards").click()
    page.locator('button[value="pick"]').wait_for()
    gap.begin(page)
    page.locator('button[value="pick"]').click()
    page.go_back()
    gap.end(page)
    expect(notice(page)).to_contain_text("came too late")


@KEPT
def test_a_line_that_died_unnoticed_while_the_page_was_hidden_is_replaced(visit, gap):
    page = visit("table?game=bezique", gap.url)
    answered(page)
    page.clock.install()
    gap.line.stall()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.locator('button[value="write mark 0 marriage"]').click()
    page.clock.run_for(6100)
    expect(page.locator(".pad-total b")).to_have_text(["20", "0"])


@DROPPED
def test_a_review_goes_on_ticking(visit, gap):
    warmup.load()
    page = visit(deal_href(thrown_ace()), gap.url)
    gap.line.delay = 0.2
    page.evaluate(
        "address => history.pushState(null, '', address)", f"play?game=belote&review={deal_code(thrown_ace())}"
    )
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    page.locator(".review-progress").wait_for()
    gap.begin(page)
    gap.line.delay = 0
    expect(page.locator(".review-progress")).to_have_count(1)
    gap.line.restore()
    expect(page.get_by_role("button", name="You ace of clubs a mistake")).to_be_visible()
    expect(page.locator(".review-progress")).to_have_count(0)


@KEPT
def test_a_long_gap_shows_our_quiet_words_and_leaves_the_page_usable(visit, gap):
    page = visit("table?game=bela", gap.url)
    box = field(page, "Trick points: We")
    box.press_sequentially("1")
    page.evaluate(WATCH_FOR_A_DEAF_PAGE)
    gap.begin(page)
    page.evaluate(ONCE_A_DIALOG_OPENS)
    expect(page.locator(".line-notice[role=status]")).to_have_text("Reconnecting…")
    expect(page.locator("[role=dialog]")).to_have_count(0)
    assert not page.evaluate("window.wasDeaf")
    assert notice(page).bounding_box()["y"] + notice(page).bounding_box()["height"] < 50
    page.keyboard.type("00")
    expect(box).to_have_value("100")
    assert not violations(page)
    gap.end(page)
    expect(notice(page)).to_be_empty()
    expect(box).to_be_focused()


def test_saving_the_names_leaves_a_half_typed_deal(visit):
    page = visit("table?game=bela")
    fill_in_a_deal(page, 162)
    field(page, "Declarations: We").select_option("50")
    page.get_by_text("Names and dealer").click()
    field(page, "Your side").fill("Ana")
    press(page, "names")
    expect(field(page, "Trick points: Ana")).to_have_value("162")
    expect(field(page, "Trick points: They")).to_have_value("0")
    expect(field(page, "Declarations: Ana")).to_have_value("50")
    expect(field(page, "Chose trumps: Ana")).to_be_checked()
    expect(page.get_by_text("Not all eight")).to_be_visible()


@KEPT
def test_typing_goes_on_in_the_middle_of_a_box_while_slow_answers_arrive(visit, gap):
    page = visit("rules?game=bela", gap.url)
    box = page.get_by_role("searchbox")
    box.fill(" winning")
    box.press("Home")
    gap.line.delay = 0.2
    page.keyboard.type("partner", delay=300)
    answered(page)
    expect(box).to_have_value("partner winning")
    assert box.evaluate("box => box === document.activeElement && box.selectionStart") == len("partner")
    assert page.url.endswith("q=partner+winning")


@KEPT
def test_copying_needs_no_clipboard_api_and_says_copied_only_if_it_was(visit, gap):
    page = visit("settings?game=bela", gap.url, permissions=["clipboard-read"])
    page.evaluate("window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard")
    gap.line.delay = 0.2
    page.get_by_label("How many points win").fill("701")
    link = page.locator("[data-copy]")
    link.click()
    expect(link).to_have_text("Copied")
    assert "701" in page.evaluate("clipboard.readText()")

    expect(link).to_have_text("Copy link")
    page.evaluate("() => { document.execCommand = () => false; window.prompt = (_, text) => (window.offered = text) }")
    link.click()
    page.wait_for_function("window.offered?.includes('701')")
    assert link.inner_text() == "Copy link"
