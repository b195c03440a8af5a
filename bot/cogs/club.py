"""/history, /stats, /leaderboard, /tournament, /guests and /privacy."""

from collections.abc import Callable

import discord
from discord import app_commands
from sqlmodel import Session

from bot.access import can_start_thread, require_manager, require_permissions
from bot.club import history, leaderboard, statistics
from bot.club.clicks import Club
from bot.club.naming import guest_called, titles
from bot.club.privacy import privacy_screen
from bot.cogs.play import game_choices
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answer
from bot.screen import MOST_CHOICES, Button, ControlId, Screen, Style
from bot.tables.screens import terms
from bot.tournaments.director import Director
from bot.tournaments.screens import SYSTEMS
from bot.wording import N_, Say, plain
from engine.pairings import Plan, System
from engine.registry import GAMES
from storage import persons, tournaments
from storage.models import Pace, TournamentRow
from storage.persons import Member


def register(tree: app_commands.CommandTree, club: Club, director: Director) -> None:
    workers = club.workers
    all_games = [app_commands.Choice(name=title, value=key) for key, title in titles().items()]

    async def suggest_guests(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = [guest.name for guest in await workers.browse(persons.guests, interaction.guild_id or 0)]
        return [app_commands.Choice(name=name, value=name) for name in names if typed.casefold() in name.casefold()][
            :MOST_CHOICES
        ]

    def about_someone(name: str, description: str, screen: Callable[[Session, int, str, Say], Screen]) -> None:
        @tree.command(name=name, description=description)
        @app_commands.describe(
            player=N_("Whose; yours if left out"),
            game=N_("Only this game"),
            guest=N_("A guest of the score pad, instead of a member"),
        )
        @app_commands.choices(game=all_games)
        @app_commands.autocomplete(guest=suggest_guests)
        async def command(
            interaction: discord.Interaction, player: discord.User | None = None, game: str = "", guest: str = ""
        ) -> None:
            user = player or interaction.user

            def look_up(session: Session, request: Request) -> Screen:
                guild_id = request.member.guild_id
                person = guest_called(session, guild_id, guest) if guest else persons.find(session, guild_id, user.id)
                if person is None:
                    raise Refusal("**{name}** has finished no such game here yet.", name=plain(user.display_name))
                return screen(session, person.id, game, request.say)

            async def handle(request: Request) -> None:
                await request.acknowledge()
                await request.tell(await workers.browse(look_up, request))

            await answer(interaction, f"/{name}", handle)

    about_someone(
        "history",
        N_("The games that someone has played here"),
        lambda session, person_id, game, say: history.history_screen(session, person_id, game, "", say),
    )
    about_someone("stats", N_("How someone has done here"), statistics.statistics_screen)

    @tree.command(name="leaderboard", description=N_("This server's best players"))
    @app_commands.describe(game=N_("In which game"), period=N_("All time if left out"))
    @app_commands.choices(
        game=all_games,
        period=[app_commands.Choice(name=label, value=key) for key, label in leaderboard.PERIODS.items()],
    )
    async def leaderboard_command(interaction: discord.Interaction, game: str, period: str = "all") -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            draw = await workers.browse(
                leaderboard.leaderboard, request.member.guild_id, game, period, discord.utils.utcnow(), request.say
            )
            await request.tell(await workers.toil(draw))

        await answer(interaction, "/leaderboard", handle)

    @tree.command(description=N_("Open a tournament for sign-up"))
    @app_commands.describe(
        game=N_("What to play"),
        system=N_("Knockout if left out"),
        size=N_("Players at a table; 2 if left out"),
        pace=N_("The server's default if left out"),
    )
    @app_commands.choices(
        game=game_choices(),
        system=[app_commands.Choice(name=words.label, value=system.value) for system, words in SYSTEMS.items()],
        pace=[app_commands.Choice(name=words.label, value=pace.value) for pace, words in terms.PACES.items()],
    )
    async def tournament(
        interaction: discord.Interaction,
        game: str,
        system: str = System.KNOCKOUT.value,
        size: int = 2,
        pace: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            if size not in (seats := GAMES[game].seats):
                raise Refusal("That game seats {least} to {most}. Pick such a size.", least=seats.start, most=seats[-1])
            row = TournamentRow(
                guild_id=request.member.guild_id,
                channel_id=request.channel_id,
                in_threads=can_start_thread(request),
                locale=request.server_locale,
                game=game,
                pace=Pace(pace or request.server.pace),
                plan=tournaments.dump(Plan(System(system), size)),
            )
            await request.tell(Screen(request.say("Opening the sign-up. Press **Start** there when everyone is in.")))
            await director.open(row, request.member)

        await answer(interaction, "/tournament", handle)

    @tree.command(description=N_("Export what is stored about you, or be forgotten"))
    async def privacy(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(privacy_screen(request.say))

        await answer(interaction, "/privacy", handle)

    guests = app_commands.Group(
        name="guests",
        description=N_("Tidy up the score pad's guests"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    async def ask_first(interaction: discord.Interaction, guest: str, heir: str | discord.User | None) -> None:
        def question(session: Session, request: Request) -> Screen:
            guild_id, say = request.member.guild_id, request.say
            old = guest_called(session, guild_id, guest)
            if heir is None:
                new, text = (
                    None,
                    say("Delete **{guest}**? Their scores stay on the pads, without a name.", guest=plain(old.name)),
                )
            else:
                new = (
                    guest_called(session, guild_id, heir)
                    if isinstance(heir, str)
                    else persons.meet(session, Member(guild_id, heir.id, heir.display_name, heir.name))
                )
                text = say(
                    "Make **{guest}** into **{heir}** on every pad?", guest=plain(old.name), heir=plain(new.name)
                )
            sure = Button(
                say("Yes, for good"), ControlId("guest", old.id, action=str(new.id) if new else ""), Style.GRAVE
            )
            return Screen(text, [[sure, Button(say("Cancel"), ControlId("pad.dismiss"))]])

        async def handle(request: Request) -> None:
            require_manager(request)
            await request.tell(await workers.write(question, request))

        await answer(interaction, "/guests", handle)

    @guests.command(description=N_("Two guests are the same person"))
    @app_commands.describe(guest=N_("The name that goes"), into=N_("The name that stays"))
    @app_commands.autocomplete(guest=suggest_guests, into=suggest_guests)
    async def merge(interaction: discord.Interaction, guest: str, into: str) -> None:
        await ask_first(interaction, guest, into)

    @guests.command(description=N_("A guest is a member of this server"))
    @app_commands.describe(guest=N_("The guest"), member=N_("Who gets their scores"))
    @app_commands.autocomplete(guest=suggest_guests)
    async def link(interaction: discord.Interaction, guest: str, member: discord.User) -> None:
        await ask_first(interaction, guest, member)

    @guests.command(description=N_("Remove a guest's name from every pad"))
    @app_commands.describe(guest=N_("The guest"))
    @app_commands.autocomplete(guest=suggest_guests)
    async def delete(interaction: discord.Interaction, guest: str) -> None:
        await ask_first(interaction, guest, None)

    tree.add_command(guests)
