"""/settings: what a server's managers can set, and what the bot lacks."""

from dataclasses import dataclass

from bot.delivery.all_owners import AllOwners
from bot.interactions.access import PERMISSIONS, lacking, require_manager
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.interactions.servers import Servers
from bot.screen import MOST_CHOICES, ChannelMenu, Choice, ControlId, Menu, Screen, lines
from bot.tables.screens import terms
from bot.wording import languages
from storage.models import Pace

AUTOMATIC = "auto"


def settings_screen(request: Request) -> Screen:
    say, server = request.say, request.server
    tongues = {AUTOMATIC: say("As set in Discord"), **languages()}
    language = server.language if server.language in tongues else AUTOMATIC
    places = say.all_of([f"<#{channel_id}>" for channel_id in server.channel_ids])
    missing = lacking(request, PERMISSIONS)
    text = lines(
        say("### Settings of this server"),
        say("**Language:** {language}", language=tongues[language or AUTOMATIC]),
        say("-# For what everyone sees. Private messages follow each person's own Discord language."),
        say("**Tables and pads:** in {places}", places=places)
        if places
        else say("**Tables and pads:** in any channel"),
        say("**Default pace:** {pace}", pace=say(terms.PACES[server.pace].label)),
        say("**House rules:** `/houserules` saves them for each game."),
        say(
            "⚠️ In this channel I lack {missing}. Allow that under Edit Channel, Permissions.",
            missing=say.all_of(missing),
        )
        if missing
        else say("✅ In this channel I have every permission that I need."),
    )
    menus = [
        Menu(
            say("Language"),
            ControlId("settings", action="language"),
            [Choice(name, key, chosen=key == language) for key, name in tongues.items()],
        ),
        ChannelMenu(
            say("Limit tables to some channels"),
            ControlId("settings", action="channels"),
            [Choice("", str(channel_id)) for channel_id in server.channel_ids],
            least=0,
            most=MOST_CHOICES,
        ),
        Menu(
            say("Pace"),
            ControlId("settings", action="pace"),
            [
                Choice(say(words.label), pace, say(words.meaning), pace is server.pace)
                for pace, words in terms.PACES.items()
            ],
        ),
    ]
    return Screen(text, [[menu] for menu in menus])


@dataclass(frozen=True)
class ServerSettings:
    servers: Servers
    owners: AllOwners

    @click("settings")
    async def choose(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        guild_id, values = request.member.guild_id, request.values
        if control.action == "channels":
            request.server = await self.servers.change(guild_id, channel_ids=[int(value) for value in values])
        elif control.action == "pace":
            request.server = await self.servers.change(guild_id, pace=Pace(values[0]))
        else:
            language = None if values[0] == AUTOMATIC else values[0]
            request.server = await self.servers.change(guild_id, language=language)
            await self.owners.language_changed(guild_id, request.server_locale)
        await request.update(settings_screen(request))

    async def drop_channel(self, guild_id: int, channel_id: int) -> None:
        if channel_id in (allowed := (await self.servers.get(guild_id)).channel_ids):
            await self.servers.change(guild_id, channel_ids=[other for other in allowed if other != channel_id])
