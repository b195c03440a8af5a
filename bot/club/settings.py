"""/settings: what a server's managers can set, and what the bot lacks."""

from dataclasses import dataclass

from bot.delivery.all_owners import AllOwners
from bot.games import SCREENS, title_of
from bot.games.menus import game_menus
from bot.interactions.access import PERMISSIONS, lacking, require_manager
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.interactions.servers import Servers
from bot.screen import MOST_CHOICES, Button, ChannelMenu, Choice, ControlId, Menu, RoleMenu, Screen, Style, lines
from bot.tables.mentioning import ROLE_CALLS_AN_HOUR
from bot.tables.screens import terms
from bot.wording import languages
from storage import seasons
from storage.models import Pace

AUTOMATIC = "auto"


def settings_screen(request: Request) -> Screen:
    say = request.say
    server = request.server
    tongues = {AUTOMATIC: say("As set in Discord"), **languages()}
    language = server.language if server.language in tongues else AUTOMATIC
    places = say.all_of([f"<#{channel_id}>" for channel_id in server.channel_ids])
    missing = lacking(request, PERMISSIONS)
    months = seasons.rhythm_of(server.seasons).months
    text = lines(
        say("### Settings of this server"),
        say("**Language:** {language}", language=tongues[language or AUTOMATIC]),
        say("-# For what everyone sees. Private messages follow each person's own Discord language."),
        say("**Tables and pads:** in {places}", places=places)
        if places
        else say("**Tables and pads:** in any channel"),
        say("**Default pace:** {pace}", pace=say(terms.PACES[server.pace].label)),
        say("**Seasons:** {length}", length=say.plural("{count} month", "{count} months", months)) if months else None,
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
        terms.pace_menu(ControlId("settings", action="pace"), server.pace, say),
    ]
    return Screen(
        text,
        [
            *([menu] for menu in menus),
            [
                Button(say("Roles to call"), ControlId("settings.roles")),
                Button(say("Seasons"), ControlId("settings.seasons")),
            ],
        ],
    )


def _role(request: Request, key: str) -> str:
    say = request.say
    role_id = request.server.roles[key]
    line = f"**{title_of(key, say)}:** <@&{role_id}>"
    if request.can_mention(role_id):
        return line
    return lines(line, say("⚠️ That role is gone, or I may not mention it. Allow anyone to, in the role's settings."))


def roles_screen(request: Request, key: str) -> Screen:
    """With the menu of roles, once a game has been picked."""
    say = request.say
    roles = request.server.roles
    text = lines(
        say("### Roles to call"),
        say(
            "I mention a game's role when a table of it opens to all, at most {most} times an hour.",
            most=ROLE_CALLS_AN_HOUR,
        ),
        *(_role(request, each) for each in roles if each in SCREENS),
        say("-# Use a role that members take by choice. Discord notifies all who have it, even in their quiet hours."),
    )
    if key not in SCREENS:
        menus = game_menus(say("Pick a game"), ControlId("settings.roles", action="game"), say)
        return Screen(text, [*menus, [Button(say("Back"), ControlId("settings", action="back"), Style.MAIN)]])
    chosen = [Choice("", str(roles[key]))] if key in roles and request.can_mention(roles[key]) else []
    control = ControlId("settings.role", 0, key)
    menu = RoleMenu(say("The role for {game}", game=title_of(key, say)), control, chosen, least=0)
    none = [Button(say("No role"), control._replace(action="none"))] if key in roles else []
    return Screen(text, [[menu], [*none, Button(say("Back"), ControlId("settings.roles"), Style.MAIN)]])


@dataclass(frozen=True)
class ServerSettings:
    servers: Servers
    owners: AllOwners

    @click("settings")
    async def choose(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        guild_id = request.member.guild_id
        values = request.values
        if control.action == "channels":
            request.server = await self.servers.change(guild_id, channel_ids=[int(value) for value in values])
        elif control.action == "pace":
            request.server = await self.servers.change(guild_id, pace=Pace(values[0]))
        elif control.action == "language":
            language = None if values[0] == AUTOMATIC else values[0]
            request.server = await self.servers.change(guild_id, language=language)
            await self.owners.language_changed(guild_id, request.server_locale)
        await request.update(settings_screen(request))

    @click("settings.roles")
    async def show_roles(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        await request.update(roles_screen(request, next(iter(request.values), "")))

    @click("settings.role")
    async def set_role(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        guild_id = request.member.guild_id
        picked = {control.moment: int(request.values[0])} if request.values else {}
        if guild_id in picked.values():  # the id of the role that everyone has
            raise Refusal("I do not mention everyone. Pick a role that members take by choice.")
        others = {key: role_id for key, role_id in request.server.roles.items() if key != control.moment}
        request.server = await self.servers.change(guild_id, roles=others | picked)
        await request.update(roles_screen(request, ""))

    async def drop_channel(self, guild_id: int, channel_id: int) -> None:
        if channel_id in (allowed := (await self.servers.get(guild_id)).channel_ids):
            await self.servers.change(guild_id, channel_ids=[other for other in allowed if other != channel_id])
