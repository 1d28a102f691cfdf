"""`/play` in a group."""

from bot.actions.lobby import invites
from bot.chat.kit import on
from bot.chat.kit.arrival import NOBODY, Member, SlashCommand
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import read_terms
from bot.chat.lobby.invites import anonymous_invite, for_group
from bot.chat.lobby.starting import is_online
from bot.dialogs.invites import name_of_invite
from bot.dialogs.lobby import NewGame
from bot.domain.lobby import Guest
from bot.domain.person import Setup


@on.group_command("play")
async def _play(request: Request, text: str) -> None:
    if is_online(text):
        raise Notice("online-is-private")
    setup = read_terms(text, request.person.setup)
    challenged = _challenged(request)
    if request.id == NOBODY:
        await request.send(anonymous_invite(setup, request.chat_words))
    else:
        await _invite(request, setup, challenged)


@on.group_press
async def _invite_as_presser(request: Request, button: NewGame) -> None:
    await _invite(request, button.setup)
    await request.drop_keyboard()


def _challenged(request: Request) -> Member | None:
    command, me = request.arrival.what, Guest(request.id, request.arrival.username)
    if not isinstance(command, SlashCommand) or not command.members:
        return None
    if len(command.members) > 1:
        raise Notice("challenge-one")
    if request.id == NOBODY:
        raise Notice("challenge-anonymous")
    if command.members[0].guest.admits(me):
        raise Notice("challenge-self")
    return command.members[0]


async def _invite(request: Request, setup: Setup, challenged: Member | None = None) -> None:
    host = request.person
    venue, guest = await request.venue(), challenged.guest if challenged else None
    made = await invites.invite(request.tx, host.id, setup, venue, guest)
    await request.send(
        for_group(made, host.name, challenged.name if challenged else "", request.chat_words),
        name_of_invite(made),
    )
