"""What every test shares: seeded property tests, and data kept out of the user's data folder."""

import pytest
from django.conf import settings
from django.db.backends.base.operations import BaseDatabaseOperations
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from games.log import triggers

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _throwaway_data_folder(tmp_path_factory):
    settings.DATA_DIR = tmp_path_factory.mktemp("data")
    settings.SECRET_KEY = "only for tests"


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
        triggers.lift()
        flush(self, statements)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BaseDatabaseOperations, "execute_sql_flush", lift_and_flush)
        yield
