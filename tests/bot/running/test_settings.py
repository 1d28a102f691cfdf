"""Settings, as people really save them."""

import pytest

from bot.settings import Settings, SetupError

TOKEN = "123456:ABC-xyz_9"
LINE = f"TELEGRAM_BOT_TOKEN={TOKEN}"
SAVED = {
    "plain": f"{LINE}\n".encode(),
    "without a last newline": LINE.encode(),
    "by Notepad": f"{LINE}\r\nNARDY_DB=x.db\r\n".encode("utf-8-sig"),
    "by PowerShell": f"{LINE}\r\n".encode("utf-16"),
    "by cmd's echo": f"{LINE} \r\n".encode(),
    "by cmd's echo, in quotes": f'"{LINE}" \r\n'.encode(),
    "with a comment in Windows-1251": f"# Токен\n{LINE}  # бот\n".encode("cp1251"),
    "for a shell": f"export TELEGRAM_BOT_TOKEN='{TOKEN}'\n".encode(),
    "with spaces": f'  TELEGRAM_BOT_TOKEN = "{TOKEN}" \n\n'.encode(),
    "with curly quotes": f"TELEGRAM_BOT_TOKEN=“{TOKEN}”\n".encode(),
    "pasted with invisible marks": f"TELEGRAM_BOT_TOKEN=\u200b{TOKEN}\u00a0\n".encode(),
}


@pytest.fixture(autouse=True)
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("TELEGRAM_BOT_TOKEN", "NARDY_API_URL", "NARDY_DB", "NARDY_ADMIN_CHAT", "NARDY_WILDBG"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize("how", SAVED)
def test_the_token_is_read_however_the_file_was_saved(dotenv, how):
    dotenv.write_bytes(SAVED[how])
    assert Settings.read().token == TOKEN


def test_the_number_of_workers_can_be_set(dotenv):
    dotenv.write_text("NARDY_WORKERS=7")
    assert Settings.read().workers == 7


def test_the_environment_overrules_the_file(dotenv, monkeypatch):
    dotenv.write_text(f"{LINE}\nNARDY_ADMIN_CHAT=-100123\n")
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "1:other")
    assert (Settings.read().token, Settings.read().admin_chat) == ("1:other", -100123)
    assert "other" not in repr(Settings.read())


@pytest.mark.parametrize(
    "line",
    [
        "NARDY_ADMIN_CHAT=@anna",
        "NARDY_API_URL=localhost",
        "NARDY_WILDBG=.",
        "NARDY_WORKERS=0",
        "TELEGRAM_BOT_TOKEN=<token>",
    ],
)
def test_a_wrong_setting_is_named(dotenv, line):
    dotenv.write_text(f"{LINE}\n{line}\n")
    with pytest.raises(SetupError, match=line.partition("=")[0]):
        Settings.read().check_token()
