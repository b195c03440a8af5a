"""What the page has beside Discord's own chat: the way into threads, and a clock that can jump."""

from collections.abc import Mapping, Sequence
from typing import Any

from simcord import ChannelHandle, MemberActor

from bot.demo.simulator import Simulator
from bot.interactions.command_sync import NAMES
from bot.wording import Say

MINUTE, HOUR, DAY = 60, 3600, 86400


class Toolbar:
    def __init__(self, simulator: Simulator, channel: ChannelHandle, members: Sequence[MemberActor], say: Say) -> None:
        self._simulator = simulator
        self._channel = channel
        self._members = members
        self._say = say
        self.skipped = 0
        """In seconds."""

    def places(self) -> dict[int, ChannelHandle]:
        """The channel, and then its threads from the newest."""
        threads = sorted(self._channel.threads, key=lambda thread: -thread.id)
        return {place.id: place for place in (self._channel, *threads)}

    def _extras(self) -> dict[str, str]:
        say = self._say
        jumps = {
            2 * MINUTE: say("Skip 2 minutes"),
            15 * MINUTE: say("Skip 15 minutes"),
            HOUR: say("Skip an hour"),
            DAY: say("Skip a day"),
            7 * DAY: say("Skip a week"),
        }
        challenges = {each.id: say("Challenge {name}", name=each.user.global_name) for each in self._members}
        return {
            **{f"skip {seconds}": label for seconds, label in jumps.items()},
            **{f"challenge {user_id}": label for user_id, label in challenges.items()},
        }

    def state(self) -> dict[str, Any]:
        say = self._say
        return {
            "now": self._simulator.now().timestamp(),
            "places": [
                {"id": str(place.id), "label": f"# {place.name}" if place is self._channel else f"↳ {place.name}"}
                for place in self.places().values()
            ],
            "extras": self._extras(),
            "commands": {name: say(marked).removeprefix("/") for name, marked in NAMES.items()},
            "words": {
                "viewer": say("Viewing as"),
                "place": say("Channel or thread"),
                "more": say("More"),
                "Send": say("Send"),
                "Submit": say("Submit"),
                "Cancel": say("Cancel"),
                "Only you can see this": say("Only you can see this"),
                "This field is required.": say("This is needed."),
                "No messages in this channel.": say("Nothing here yet. Type / below to begin."),
                "Select one or more options": say("Pick one or more"),
                "Mute": say("Mute"),
                "Unmute": say("Unmute"),
                "Load earlier messages": say("Earlier messages"),
                "Newer messages": say("Later messages"),
                "New messages · jump to latest": say("Later messages"),
            },
        }

    async def carry_out(self, extra: str, viewer: MemberActor, place: ChannelHandle) -> None:
        verb, _, number = extra.partition(" ")
        if extra not in self._extras():
            return
        if verb == "skip":
            self.skipped += int(number)
            await self._simulator.advance_time(int(number))
        else:
            await viewer.context_menu(
                place, "Challenge", next(each for each in self._members if each.id == int(number))
            )

    @property
    def user_ids(self) -> Mapping[str, int]:
        """By name, in lower case."""
        return {member.name: member.id for member in self._members}
