import pytest

from progress.database import Database
from progress.learner import Learner
from support.saved import postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """The address of an empty database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'new folder' / 'atout.sqlite3'}"
        return
    with postgres() as address:
        yield address


@pytest.fixture
def database(url):
    database = Database.open(url)
    yield database
    database.close()


@pytest.fixture
def tab(database):
    """Opens a tab as some visitor. A learner hides failures by design, so none may have had one at the end."""
    opened = []

    def open_tab(visitor="first"):
        opened.append(Learner(database, visitor))
        return opened[-1]

    yield open_tab
    assert [learner.problem for learner in opened if learner.problem] == []
