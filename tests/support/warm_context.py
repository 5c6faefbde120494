"""A browser context that is lent to one test after another, so that Streamlit's scripts are compiled only once."""

from contextlib import contextmanager

from support import site


class WarmContext:
    """Each borrower is a new visitor. Scripts cannot be taken out again, so add them to a page, not to its context."""

    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._open()

    def _open(self):
        self._context = site.visitor(self._browser, self._url)
        # The compiled scripts go with the renderer's process, which goes with its last tab.
        self._keeper = self._context.new_page()
        self._keeper.goto("_stcore/health")
        self._keeper.evaluate("void (window.trueTimer = setTimeout)")

    @contextmanager
    def lent(self):
        self._context.clear_cookies()
        yield self._context
        for page in set(self._context.pages) - {self._keeper}:
            page.close()
        self._context.clear_permissions()
        self._context.unroute_all()
        # A fake clock stays with its context for good, and swallows the errors of timers.
        if self._keeper.evaluate("setTimeout !== trueTimer"):
            self._context.close()
            self._open()
