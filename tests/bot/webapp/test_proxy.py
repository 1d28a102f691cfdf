"""The Caddyfile of the docs, run by Caddy on this machine, and the doctor's look at the app."""

import asyncio
import os
import re
import shutil
import socket
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from yarl import URL

from bot.sandbox.launch import free_port
from tests.bot.cli.test_doctor import findings
from tests.bot.running.process import ROOT, eventually
from tests.bot.webapp.app import Line


def is_listening(port):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))


@asynccontextmanager
async def caddy(club, folder, port):
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not on PATH")
    docs = (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    site = re.search(r"```caddyfile\n(.*?)```", docs, re.DOTALL)[1]
    site = site.replace("example.org", f"http://127.0.0.1:{port}").replace("8080", str(club.address.port))
    (folder / "Caddyfile").write_text(f"{{\n admin off\n default_bind 127.0.0.1\n}}\n{site}")
    home = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    process = await asyncio.create_subprocess_exec("caddy", "run", cwd=folder, env=home)
    try:
        await eventually(lambda: is_listening(port))
        yield
    finally:
        process.kill()
        await process.wait()


async def test_the_proxy_passes_the_app_and_the_webhook_but_not_the_health(club, anna, tmp_path):
    await club.stop()
    origin = f"http://127.0.0.1:{(port := free_port())}"
    club.app_url = f"{origin}/board/"
    club.settings = replace(club.settings, app_url=club.app_url)
    async with caddy(club, tmp_path, port):
        await club.start(address=club.address, webhook=f"{origin}/nardy")
        await anna.say("/play easy")
        assert (await Line.of(anna)).frame["running"]
        assert (await findings(club.settings))["App"].state == "ok"
        for path in ("/health", "/board/../health", "/board/%2e%2e/health"):
            async with club.http.get(URL(origin + path, encoded=True)) as answer:
                assert answer.status == 404


async def test_the_doctor_says_what_is_wrong_with_the_apps_address(club):
    assert (await findings(replace(club.settings, app_url=None)))["App"].state == "skipped"
    for url, remedy in (
        (f"{club.app_url}typo/", "404"),
        (f"http://127.0.0.1:{free_port()}/", "Start the bot"),
    ):
        found = (await findings(replace(club.settings, app_url=url)))["App"]
        assert found.state == "FAILED" and remedy in found.text
