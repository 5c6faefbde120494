"""Saved values and databases for tests of storage."""

import io
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from random import Random
from threading import Barrier

import pytest
from sqlalchemy import create_engine, make_url

from engine.layout import shuffled
from engine.match import Match
from engine.record import write_record
from engine.rules import parse_rules
from progress.values import Attempt

START = datetime(2025, 3, 1, tzinfo=UTC)


def attempt(number, correct=True, **changes):
    """An attempt at a puzzle of its own, made `number` hours after the start."""
    usual = {"id": f"a{number}", "game": "bela", "kind": "winner", "theme": "trump-nine", "answer": "9H"}
    when = {"puzzle": f"puzzle {number}", "at": START + timedelta(hours=number)}
    return Attempt(**usual | when | changes, correct=correct)


def import_file(learner, data):
    return learner.import_stream(io.BytesIO(data))


def race(work, runners):
    """The results of `work(0)`, `work(1)`…, all started at one moment."""
    gate = Barrier(runners)

    def run(number):
        gate.wait()
        return work(number)

    with ThreadPoolExecutor(runners) as pool:
        return list(pool.map(run, range(runners)))


def record(moves, rules="bela", seed=1):
    """The record of a match after so many moves. With more moves and the same seed, it is the same match played on."""
    rng, rules = Random(seed), parse_rules(rules)
    match = Match.start(rules, shuffled(rules, rules.players - 1, rng))
    for _ in range(moves):
        match = match.apply(match.deal.view(match.deal.turn).actions()[-1])
    return write_record(match)


@contextmanager
def postgres():
    """The address of an empty schema of its own, so that tests can run side by side."""
    address = os.environ.get("ATOUT_TEST_DATABASE_URL")
    if not address:
        pytest.skip("PostgreSQL is not tested: set ATOUT_TEST_DATABASE_URL, or source .ci/postgres.sh")
    server, schema = make_url(address).set(drivername="postgresql+psycopg"), f"test_{uuid.uuid4().hex}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        own = server.update_query_dict({"options": f"-csearch_path={schema}"})
        yield own.render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()
