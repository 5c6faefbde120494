"""The "Your data" section of a page. Its forms call the routes in `ui/routes/`."""

from activities.file_reply import oversized_file
from activities.visitor import Visitor
from progress.exporting import PARTIAL
from ui import page
from ui.routes.importing import megabytes_allowed
from ui.routes.upload import MEGABYTE
from ui.tab import current_tab
from ui.visitor import forget_session


def catch_up(visitor: Visitor) -> None:
    """Call before drawing anything that an import or a deletion would have changed."""
    if current_tab(visitor.learner).is_outdated:
        forget_session()


def show(visitor: Visitor) -> None:
    """What varies is drawn apart from the forms, so that a new session leaves an open file picker its form."""
    tab, voice = current_tab(visitor.learner), visitor.voice()
    partial, megabytes = PARTIAL if visitor.learner.export_is_partial else None, megabytes_allowed(tab)
    page.draw("my_data/introduction.html", voice, secret=tab.secret, megabytes=megabytes, partial=partial)
    page.draw("my_data/forms.html", voice, most_bytes=megabytes * MEGABYTE, oversized=oversized_file(megabytes))
