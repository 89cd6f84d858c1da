import io
import json
import os
import shlex
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from calcio_zona.cli.main import main

pytest.register_assert_rewrite("tests.scene")

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile(
    "short", max_examples=4, stateful_step_count=15, derandomize=True, **COMMON
)
settings.register_profile("usual", settings.get_profile("short"), max_examples=25)
settings.register_profile("long", max_examples=400, stateful_step_count=60, **COMMON)


@pytest.fixture(autouse=True, scope="session")
def no_default_ruleset(tmp_path_factory):
    """No test, and no program that one starts, sees the developer's own default."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        yield


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("CALCIO_ZONA_RULESET", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process, in an empty folder."""

    monkeypatch.chdir(tmp_path)

    def run(line, *more, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        status = main([*shlex.split(line), *map(str, more)])
        return Run(status, *capsys.readouterr())

    return run


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: it takes over half a second, or needs a browser")
    profile = "short" if config.option.markexpr == "not slow" else "usual"
    settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", profile))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests in a browser are slow, and so are those that Hypothesis makes of a state machine."""
    for item in items:
        if "browser" in item.fixturenames or item.name == "runTest":
            item.add_marker(pytest.mark.slow)
