import gc
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from casino_tui.app.main import main
from casino_tui.app.process import limit_numpy_threads

pytest_plugins = ["tests.snapshots"]
limit_numpy_threads()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="Run the long tests at full length.")


def pytest_itemcollected(item):
    if "soak" in getattr(item, "fixturenames", ()):
        item.add_marker("soak")


def pytest_collection_finish():
    """All that is imported by now stays, so collections need not look through it again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach the real bankroll, or be coloured by the caller's shell."""
    monkeypatch.setenv("CASINO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")  # Windows ignores COLORTERM
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def casino(capsys):
    """Run the command in this process: `casino("edge", "--json")` is what it printed."""

    def run(*args, status=0):
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert stop.value.code == status, err
        if status == 2:
            assert len(err.splitlines()) == 1, err
            return err
        return out

    return run


@pytest.fixture(scope="session")
def _cache_of_the_first_machine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("warm")
    command = [sys.executable, "-m", "casino_tui", "strategy", "--coins"]
    for coins in "15":
        environment = os.environ | {"CASINO_HOME": str(folder)}
        subprocess.run([*command, coins], env=environment, check=True, capture_output=True)
    return folder / "cache"


@pytest.fixture
def warm_cache(home, _cache_of_the_first_machine):
    """Or each process that sits down at video poker would spend seconds on its strategy card."""
    shutil.copytree(_cache_of_the_first_machine, home / "cache")
