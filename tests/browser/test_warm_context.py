"""What one test does to the shared context must not reach the next."""

from support.site import settled


def test_a_borrower_finds_no_cookie_tab_or_fake_clock_of_the_last(warm_context):
    with warm_context.lent() as context:
        page = context.new_page()
        page.goto("compare")
        settled(page)
        assert context.cookies()
    with warm_context.lent() as context:
        assert page.is_closed() and not context.cookies()
        context.clock.install(time=0)
    with warm_context.lent() as context:
        assert context.new_page().evaluate("new Date().getFullYear()") > 2000
