import signal

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tnorm.cli import main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command in an empty folder. A traceback fails the test, as does the wrong kind of exit status."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def invoke(*arguments, fails=False, **keywords):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **keywords)
        assert bool(result.exit_code) == fails, result.output
        return result

    return invoke
