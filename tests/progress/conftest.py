import os
import uuid

import pytest
from sqlalchemy import create_engine, make_url

from progress.database import Database
from progress.learner import Learner


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """The address of an empty database. On PostgreSQL each test has a schema of its own."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'new folder' / 'atout.sqlite3'}"
        return
    address = os.environ.get("ATOUT_TEST_DATABASE_URL")
    if not address:
        pytest.skip("PostgreSQL is not tested: set ATOUT_TEST_DATABASE_URL, or source .ci/postgres.sh")
    server, schema = make_url(address).set(drivername="postgresql+psycopg"), f"test_{uuid.uuid4().hex}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        own = server.update_query_dict({"options": f"-csearch_path={schema}", "application_name": schema})
        yield own.render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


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
