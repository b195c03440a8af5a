"""The named rules that someone can start from, and those that they get if they name none."""

from typing import Any, NamedTuple

from sqlmodel import Session

from bot.games import SCREENS, say_for, title_of
from bot.house_rules.words import Unplayable
from bot.interactions.refusal import Refusal
from bot.wording import Say, languages, plain, say_in
from engine.game import AnyGame, Options
from storage import persons, rule_sets
from storage.models import Person
from storage.persons import Member

STANDARD, LAST = "standard", "last"
BEFORE_SUMMARY = " · "


class Offer(NamedTuple):
    name: str
    """What `rules:` takes."""
    label: str
    options: dict[str, Any]
    meaning: str = ""


class Chosen(NamedTuple):
    """The rules for a new table or tournament."""

    options: dict[str, Any]
    were_named: bool = False
    default: str | None = None
    """The name of the server's default, if they are that."""

    def origin(self, say: Say) -> str:
        """For rules that were not named."""
        if self.default:
            return say(
                "That is this server's default, **{name}**. The option `rules` picks others.", name=plain(self.default)
            )
        return say("That was your last choice. The option `rules` picks others.")


def built_in(key: str, say: Say) -> list[Offer]:
    screens = SCREENS[key]
    own = say_for(key, say)
    presets = [
        Offer(name, own(words.label), screens.game.settle_options(screens.game.presets[name]), own(words.meaning))
        for name, words in screens.presets.items()
    ]
    return [Offer(STANDARD, say("Standard"), dict(screens.game.options)), *presets]


def _last(options: Options, say: Say) -> Offer:
    return Offer(LAST, say("Your last choice"), dict(options))


def offers(session: Session, member: Member, key: str, say: Say) -> list[Offer]:
    """The server's own come first, and hide a preset that a later version of the game has given their name."""
    rules = SCREENS[key].game.house_rules
    saved = rule_sets.of_game(session, member.guild_id, key)
    found = [Offer(row.name, row.name, rules.restore(row.options)) for row in saved]
    found += [offer for offer in built_in(key, say) if all(offer.name != row.name for row in saved)]
    person = persons.find(session, member.guild_id, member.user_id)
    if person and key in person.last_rules:
        found.append(_last(rules.restore(person.last_rules[key]), say))
    return found


def reserved_names(key: str) -> set[str]:
    """What `rules:` understands without any being saved, in small letters."""
    known = [offer for say in map(say_in, languages()) for offer in (*built_in(key, say), _last({}, say))]
    return {name.casefold() for offer in known for name in (offer.name, offer.label)}


def called(session: Session, member: Member, key: str, typed: str, say: Say) -> dict[str, Any]:
    """Discord may send a suggestion's whole text instead of its value, and people may type anything."""
    known = offers(session, member, key, say)
    wanted = " ".join(typed.split()).casefold()
    for name in (wanted, wanted.rpartition(BEFORE_SUMMARY)[0]):
        for offer in known:
            if name in (offer.name.casefold(), offer.label.casefold()):
                return offer.options
    if wanted == LAST:  # of someone who has never chosen
        return dict(SCREENS[key].game.options)
    raise Refusal(
        "{game} has no rules called **{name}** here. It has: {names}.",
        game=title_of(key, say),
        name=plain(typed[:100]),
        names=", ".join(plain(offer.label) for offer in known),
    )


def usual(session: Session, host: Member, game: AnyGame) -> Chosen:
    """The server's default, or else the host's last choice."""
    if default := rule_sets.default(session, host.guild_id, game.key):
        return Chosen(game.house_rules.restore(default.options), default=default.name)
    person = persons.find(session, host.guild_id, host.user_id)
    return Chosen(game.house_rules.restore(person.last_rules.get(game.key, {}) if person else {}))


def choose(session: Session, host: Member, game: AnyGame, typed: str | None, say: Say) -> Chosen:
    """By what a command's `rules:` holds."""
    return Chosen(called(session, host, game.key, typed, say), were_named=True) if typed else usual(session, host, game)


def seats_under(game: AnyGame, chosen: Chosen, asked_for: int | None, say: Say) -> int:
    """For a command that may name a number of seats. By default they are as few as the rules allow."""
    seats = game.house_rules.seats_for(chosen.options)[0] if asked_for is None else asked_for
    if seats not in game.seats:
        raise Refusal(
            "That game is for {least} to {most} players. Pick such a number.", least=game.seats[0], most=game.seats[-1]
        )
    if conflicts := game.house_rules.conflicts(chosen.options, seats):
        advice = say("Pick other rules, or another number of players.") if chosen.were_named else chosen.origin(say)
        raise Unplayable(game.key, conflicts, "{advice}", advice=advice)
    return seats


def remember(host: Person, game: AnyGame, options: Options) -> None:
    """On the way from one set of rules to another, some may clash. Those are nobody's choice."""
    if not game.house_rules.conflicts(options):
        host.last_rules = {**host.last_rules, game.key: dict(options)}
