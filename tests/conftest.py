"""What every test shares: seeded property tests, and data kept out of the user's data folder."""

import gc
import os
import signal

import pytest
from django.conf import settings
from django.db import connection
from django.db.backends.base.operations import BaseDatabaseOperations
from django.test import override_settings
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from config import catalogs
from games.store.backups import backup_folder
from tests import triggers
from tests.postgres import Postgres, missing_postgres
from tests.server import Server

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")

catalogs.compile_changed()

# Under nohup the tests' servers would inherit "ignore". A handler is not inherited.
if os.name != "nt" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

SLOW = (
    "tests/browser/",
    "tests/faults/",
    "tests/games/store/backups/test_running_server.py",
    "tests/games/store/test_damage.py",
    "tests/security/test_junk.py",
    "tests/security/test_schema.py",
    "tests/security/test_under_a_cap.py",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW):
        item.add_marker("slow")
    if item.nodeid.startswith("tests/pocket/"):
        item.add_marker("pocket")


def pytest_collection_modifyitems(config, items):
    """Run the tests that need PostgreSQL only there. `start.py test` finds one for them."""
    if connection.vendor != "postgresql":
        left_out = [item for item in items if item.get_closest_marker("postgresql")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    """As in the server: the collector need not walk the loaded modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test has failed."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def _throwaway_data_folder(tmp_path_factory):
    # Never put back: merely reading the real secret key would write it in the user's folder.
    settings.DATA_DIR = tmp_path_factory.mktemp("data")
    settings.SECRET_KEY = "only for tests"
    # Without autorefresh, each test client would first list every static file.
    with override_settings(TIME_ZONE="UTC", WHITENOISE_AUTOREFRESH=True):
        yield


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    """Keep SQLite's test database in a file, where threads and a real server can share it."""
    database = settings.DATABASES["default"]
    if "sqlite" in database["ENGINE"]:
        file = tmp_path_factory.mktemp("database") / "arbitro.sqlite3"
        database.setdefault("TEST", {})["NAME"] = str(file)


@pytest.fixture(scope="session", autouse=True)
def _flush_past_the_log_triggers():
    """Transactional tests end by emptying every table. Django then reinstalls the triggers."""
    flush = BaseDatabaseOperations.execute_sql_flush

    def lift_and_flush(self, statements):
        with backup_folder.lock():  # or it could deadlock with the real server's backup
            triggers.lift()
            flush(self, statements)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BaseDatabaseOperations, "execute_sql_flush", lift_and_flush)
        yield


@pytest.fixture(scope="session")
def _running_server(django_db_setup):
    server = Server.on_test_database()
    yield server
    server.kill()


@pytest.fixture
def server(_running_server, transactional_db):
    """The real server on this test's database. A test may kill it: the next one gets it back."""
    _running_server.start()
    return _running_server


@pytest.fixture
def no_server(_running_server, transactional_db):
    """The test's database with no server on it, as a restore needs it."""
    _running_server.kill()


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL of the tests' own, which they may crash, whatever the database under test."""
    if advice := missing_postgres():
        pytest.skip(advice)
    with Postgres() as cluster:
        yield cluster
