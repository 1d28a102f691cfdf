"""The unit tests of the page's own logic, which Node runs."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPTS = sorted(Path(__file__).parent.glob("*.test.js"))
TELEGRAM = Path(__file__).with_name("telegram")

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH")


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_the_script_passes(script):
    run = subprocess.run(["node", script], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.skipif(
    not (TELEGRAM / "node_modules").is_dir(),
    reason="Telegram's script is missing: `make test` gets it with npm",
)
def test_the_bridge_sends_what_telegrams_own_script_does():
    test_the_script_passes(TELEGRAM / "bridge.test.js")
