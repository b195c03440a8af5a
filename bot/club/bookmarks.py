"""The places in a record to which a replay can jump, such as deals and tricks."""

from dataclasses import dataclass

from bot.games import SCREENS
from bot.wording import Say
from storage import codec
from storage.records import EVENTS, Record


@dataclass(frozen=True)
class Bookmarks:
    """Both go by the number of moves made, in order."""

    chapters: dict[int, str]
    stages: dict[int, str]

    @classmethod
    def of(cls, record: Record, say: Say) -> "Bookmarks":
        screens = SCREENS[record.game]
        marks = cls({}, {})
        for step, stored in enumerate([record.deal, *(move.events for move in record.moves)]):
            for event in codec.load_events(screens.game, EVENTS.dump_json(stored).decode()):
                if chapter := screens.chapter(event, say):
                    marks.chapters[step] = chapter
                if stage := screens.stage(event, say):
                    marks.stages[step] = stage
        return marks

    def before(self, step: int) -> int:
        return max((at for at in (*self.chapters, *self.stages) if at < step), default=0)

    def after(self, step: int) -> int | None:
        return min((at for at in (*self.chapters, *self.stages) if at > step), default=None)

    def name_at(self, step: int) -> str | None:
        begun = [name for at, name in self.chapters.items() if at <= step]
        names = [*begun[-1:], *filter(None, [self.stages.get(step)])]
        return f"-# {' · '.join(names)}" if names else None

    def chapters_around(self, step: int, most: int) -> list[tuple[int, str]]:
        """Of those with one name, such as a deal that was thrown in, the last counts."""
        by_name = {name: at for at, name in self.chapters.items()}
        nearest = sorted(by_name, key=lambda name: abs(by_name[name] - step))[:most]
        return sorted((by_name[name], name) for name in nearest)
