import json
import os
import signal
import time

import pytest
from hypothesis import settings

import wordbits
from wordbits.cli.main import main
from wordbits.engine import backend

ENGINE_WAS_CHOSEN = "WORDBITS_ENGINE" in os.environ

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and the commands that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Tests count days from today, so a run that might pass midnight moves to where it is noon.
if time.localtime().tm_hour == 23 and hasattr(time, "tzset"):
    os.environ["TZ"] = f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"
    time.tzset()


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One for the whole run, since a cold one costs seconds."""
    folder = tmp_path_factory.getbasetemp()
    cache = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "cache"
    cache.mkdir(exist_ok=True)
    return cache


@pytest.fixture(scope="session", autouse=True)
def _scratch_home(tmp_path_factory, shared_cache):
    os.environ["WORDBITS_HOME"] = str(folder := tmp_path_factory.mktemp("home"))
    (folder / "cache").symlink_to(shared_cache)
    for name in ("NO_COLOR", "FORCE_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture
def cold_home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDBITS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def home(cold_home, shared_cache):
    """For a test that stores something. It holds nothing but the cache."""
    cold_home.mkdir()
    (cold_home / "cache").symlink_to(shared_cache)
    return cold_home


@pytest.fixture(scope="module", params=backend.available())
def engine(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDBITS_ENGINE", request.param)
        yield request.param


@pytest.fixture(autouse=True)
def _no_lingering_engine(request, monkeypatch):
    """`engine` lasts for a whole module, and is meant only for the tests that name it."""
    if "engine" not in request.fixturenames and not ENGINE_WAS_CHOSEN:
        monkeypatch.delenv("WORDBITS_ENGINE", raising=False)


@pytest.fixture(scope="session")
def original():
    return wordbits.start(lexicon="original")


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process: (status, standard output, standard error)."""

    def run(line, *more):
        status = main([*line.split(), *map(str, more)])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def cli_json(cli):
    def run(line, *more):
        status, out, err = cli(line, *more, "--json")
        assert status == 0, err
        return json.loads(out)

    return run
