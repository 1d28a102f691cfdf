"""A served stand-in, with python-telegram-bot as its client."""

import io
from types import SimpleNamespace

import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.sandbox.standin import StandIn


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def stand_in(clock):
    return StandIn(clock=lambda: clock.now)


@pytest.fixture
async def url(stand_in):
    async with stand_in.serve() as origin:
        yield origin


@pytest.fixture
async def bot(stand_in, url):
    # Plain HTTP needs no certificates, and loading them takes longer than most of these tests.
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    async with Bot(stand_in.token, f"{url}/bot", f"{url}/file/bot", request, request) as client:
        yield client


@pytest.fixture
def anna(stand_in):
    user = stand_in.user("Anna")
    user.send("/start")
    return user


@pytest.fixture
def picture():
    def paint(colour="green", size=(108, 86)):
        file = io.BytesIO()
        Image.new("RGB", size, colour).save(file, "JPEG")
        return file.getvalue()

    return paint
