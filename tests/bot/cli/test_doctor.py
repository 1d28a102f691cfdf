"""`nardy doctor` tries the real thing, and says what to mend."""

import asyncio
import sqlite3
from dataclasses import replace

import pytest

from bot import checkup
from bot.sandbox.launch import free_port
from bot.settings import Settings, SetupError
from tests.bot.cli.terminal import nardy
from tests.bot.running.scenes import damage, is_served


async def findings(settings):
    return {finding.check: finding async for finding in checkup.check_up(settings)}


def states(found):
    return {check: found[check].state for check in ("Database", "Token", "Updates", "Board")}


async def test_a_running_bot_passes_every_check_and_is_not_disturbed(club, anna, caplog):
    await anna.say("/start")
    inbox, earlier = anna.inbox, len(club.stand_in.calls)
    found = await findings(replace(club.settings, admin_chat=anna.id))
    assert set(states(found).values()) == {"ok"} and "polling" in found["Updates"].text
    calls = club.stand_in.calls[earlier:]
    assert {"sendPhoto", "editMessageMedia"} <= {call.method for call in calls}
    assert not [call for call in calls if call.error or call.method in ("setWebhook", "deleteWebhook")]
    assert anna.inbox == inbox and await is_served(anna)


@pytest.mark.faulty
async def test_each_fault_is_named_with_its_remedy(club, anna, monkeypatch):
    monkeypatch.setattr(checkup, "DRAINING", 0)
    stranger = club.person("Stranger")
    await club.stop()
    anna.user.send("/start")
    damage(club.settings.database)
    found = await findings(replace(club.settings, admin_chat=stranger.id))
    assert states(found) == {"Database": "FAILED", "Token": "ok", "Updates": "FAILED", "Board": "FAILED"}
    for check, remedy in (("Database", "restore a backup"), ("Updates", "nardy run"), ("Board", "/start")):
        assert remedy in found[check].text


@pytest.mark.faulty
async def test_without_telegram_the_other_checks_are_skipped(club):
    for change, remedy in (
        ({"token": "123456:revoked"}, "@BotFather"),
        ({"api_url": f"http://127.0.0.1:{free_port()}"}, "Cannot reach"),
    ):
        found = await findings(replace(club.settings, **change))
        assert list(states(found).values()) == ["ok", "FAILED", "skipped", "skipped"]
        assert remedy in found["Token"].text and "revoked" not in found["Token"].text


async def test_an_sqlite_that_is_too_old_is_named(club, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "3.35 or later" in (await findings(club.settings))["Database"].text


@pytest.mark.parametrize("status", [0, 1])
async def test_the_command_prints_a_line_for_each_check_and_fails_if_one_does(club, monkeypatch, status):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "" if status else club.settings.token)
    monkeypatch.setenv("NARDY_API_URL", club.settings.api_url)
    monkeypatch.setenv("NARDY_DB", str(club.settings.database))
    result = await asyncio.to_thread(nardy, "doctor")
    assert result.exit_code == status and ("FAILED" in result.output) == bool(status)
    assert all(f" {check}: " in result.output for check in ("Database", "Token", "Updates", "Board"))


def test_an_app_on_plain_http_is_for_the_stand_in_alone():
    app = "http://127.0.0.1:8080/"
    Settings(api_url="http://127.0.0.1:8765", app_url=app).check_app_url()
    Settings(app_url="https://example.org/board/").check_app_url()
    with pytest.raises(SetupError, match="https://"):
        Settings(app_url=app).check_app_url()


async def test_an_app_on_plain_http_fails_without_a_call_to_telegram(tmp_path):
    app = f"http://127.0.0.1:{free_port()}/"
    found = (await findings(Settings(token="", database=tmp_path / "nardy.db", app_url=app)))["App"]
    assert found.state == "FAILED" and "https://" in found.text


@pytest.mark.faulty
async def test_an_app_that_telegram_refuses_is_reported_and_blocks_no_board(club, anna, caplog):
    club.stand_in.https_only = True
    club.settings = replace(club.settings, app_url=f"http://127.0.0.1:{free_port()}/")
    await club.restart()
    await anna.say("/play two")
    assert anna.board and caplog.text.count("NARDY_APP_URL") == 1
    found = (await findings(replace(club.settings, admin_chat=anna.id)))["Board"]
    assert found.state == "FAILED" and "NARDY_APP_URL" in found.text
