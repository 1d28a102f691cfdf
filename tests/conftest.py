"""What all tests share."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SHARED = Path(os.environ.get("NARDY_SHARED") or Path(__file__).parents[2] / "shared")
"""The reference data, which is not part of the project."""

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("no reference data: set NARDY_SHARED")
    return SHARED


@pytest.fixture(scope="session")
def judges():
    from nets.judges import load_judges

    return load_judges()
