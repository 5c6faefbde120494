"""What only a browser can show of an evening with the pad: its first screen, its link, and the wake lock."""

from playwright.sync_api import expect

from support.axe import violations
from support.panel import answered, fits, press

FAKE_WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, release: async () => (lock.released = true) };
  locks.push(lock);
  return lock;
};
"""


def test_a_second_phone_follows_a_sweep_and_a_penalty_until_the_link_is_withdrawn(visit):
    page = visit("table?game=bela")
    expect(page.get_by_role("button", name="Write it down")).to_be_in_viewport(ratio=1)
    page.get_by_text("Let others follow the score").click()
    press(page, "share")
    expect(page.get_by_text("Other phones cannot reach this address")).to_be_visible()
    link = page.get_by_role("link", name="Copy link").get_attribute("href")
    assert link.startswith(page.url.partition("?")[0] + "?watch=")
    follower = visit(link.rpartition("/")[2])

    page.get_by_label("Chose trumps: We").check()
    page.get_by_label("Trick points: We").fill("252")
    press(page, "write played", "write swept")
    expect(page.get_by_label("Trick points: We")).to_have_value("")
    page.get_by_text("Penalty", exact=True).click()
    expect(page.get_by_role("button", name="Write the penalty")).to_be_in_viewport(ratio=1)
    page.get_by_label("At fault: We").check()
    page.get_by_label("Declared in the deal").select_option("200")
    assert fits(page) and not violations(page)
    press(page, "write penalty")
    expect(page.get_by_label("At fault: We")).to_be_hidden()
    expect(follower.locator(".pad-total b")).to_have_text(["252", "362"])
    assert fits(follower) and not violations(follower)

    page.reload()
    page.get_by_role("button", name="Undo: Illegal card").click()
    expect(page.locator(".pad-total b")).to_have_text(["252", "0"])
    page.get_by_text("Others can follow the score").click()
    press(page, "withdraw")
    expect(follower.get_by_text("This link has been withdrawn")).to_be_visible()
    expect(follower.locator(".pad-total")).to_have_count(0)


def test_the_screen_stays_awake_only_while_the_pad_is_in_front(visit):
    def locks_become(released):
        page.wait_for_function("wanted => String(locks.map(lock => lock.released)) === wanted", arg=released)

    page = visit("table?game=bela&tool=settle")
    answered(page)
    page.evaluate(f"() => {{ {FAKE_WAKE_LOCK} }}")
    page.get_by_role("link", name="Score pad").click()
    locks_become("false")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    locks_become("true,false")
    page.get_by_role("link", name="Settle an argument").click()
    locks_become("true,true")
