"""A group with four members."""

import pytest

from tests.bot.chat.clubs.members import Hall


@pytest.fixture
def hall(club):
    return Hall(club)


@pytest.fixture
async def four(hall):
    """Anna is the admin."""
    return await hall.admit("Anna", "Boris", "Vera", "Gleb")
