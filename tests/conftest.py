"""What all tests share."""

import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SHARED = Path(os.environ.get("NARDY_SHARED") or Path(__file__).parents[2] / "shared")
"""The reference data, which is not part of the project."""
NO_DATA = "no reference data: set NARDY_SHARED"

gc.set_threshold(20_000)
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip(NO_DATA)
    return SHARED


@pytest.fixture(scope="session")
def judges():
    from nets.judges import load_judges

    return load_judges()


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that skips for a missing tool")


if sys.platform != "win32":

    def pytest_asyncio_loop_factories():
        """The loop that the bot runs on, which is also the quicker."""
        import uvloop

        return {"uvloop": uvloop.new_event_loop}


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the collector need not walk them again and again."""
    gc.freeze()


@pytest.hookimpl(wrapper=True, specname="pytest_make_collect_report")
def pytest_collecting(collector):
    return _without_skip((yield), collector.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _without_skip((yield), item.config)


def _without_skip(report, config):
    if config.getoption("--no-skips") and report.skipped and NO_DATA not in str(report.longrepr):
        report.outcome = "failed"
    return report
