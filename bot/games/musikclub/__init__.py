"""Der Musikclub at a table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from bot.games.contract import GameScreens, Illustrated, Name, Recording, Scene, Section, Switch
from bot.games.musikclub import booth, narration, pictures, rulebook, signs
from bot.games.musikclub.lesson import LESSON
from bot.games.package import GamePackage
from bot.games.seats import SEAT_SIGNS
from bot.pictures import Picture
from bot.screen import Row
from bot.wording import N_, Say
from engine.game import Options, Seat, Standing
from engine.musikclub import MUSIKCLUB
from engine.musikclub.actions import Action
from engine.musikclub.events import Event, Rolled, Stopped
from engine.musikclub.inspector import MusikclubInspector
from engine.musikclub.music import MusicRequested, score
from engine.musikclub.view import View
from render.musikclub import midi, sound


def _clip(text: str, name: str, music: MusicRequested) -> Recording:
    suffix, encode = ("mp3", sound.to_mp3) if sound.HAS_MP3 else ("wav", sound.to_wav)
    return Recording("clip", text, f"{name}.{suffix}", partial(encode, music))


class MusikclubScreens(GameScreens[Action, Event, View]):
    game = MUSIKCLUB
    title = N_("Der Musikclub")
    shows_score = True
    tagline = N_("Play records as rival DJs, and win the biggest crowd.")
    options = rulebook.OPTIONS
    shortcut = Switch(
        N_("Quick end"), N_("ends your turn at once when no record fits. It is faster, but the others can tell.")
    )
    skippable_steps = ("spin",)
    makes_sound = True
    pictures_result = True
    signs = signs.ALL
    lesson = LESSON
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section | Illustrated]:
        return rulebook.sections(say)

    def minutes(self, seats: int, options: Options) -> int:
        return 2 + 4 * seats

    def badge(self, view: View, seat: Seat) -> str:
        return str(SEAT_SIGNS[seat])

    def warm_up(self) -> Iterable[Callable[[], object]]:
        return pictures.warm_up()

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return pictures.picture(scene)

    def advice(self, scene: Scene[Action, View]) -> str | None:
        return booth.advice(scene)

    def notes(self, scene: Scene[Action, View]) -> Sequence[str]:
        return booth.notes(scene)

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        return booth.controls(scene)

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        return booth.describe(scene, action)

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str | None:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Rolled | Stopped)

    def hand(self, scene: Scene[Action, View]) -> str:
        return ", ".join(narration.named(record, scene.say) for record in scene.view.hand)

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        crowd = max(standing.score for standing in standings)
        chords = sum(standing.statistics["full_chords"] for standing in standings)
        return say("biggest crowd {crowd} · full chords {chords}", crowd=crowd, chords=chords)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)

    def recordings(self, event: Event, options: Options, say: Say) -> Sequence[Recording]:
        if not (isinstance(event, MusicRequested) and options["music"]):
            return ()
        if event.occasion == "chord":
            return [_clip(say("🎶 The mix at the latest full chord."), "mix", event)]
        return [
            _clip(say("🎶 The whole night, round by round."), "set", event),
            Recording("midi", say("-# The same set as a MIDI file."), "set.mid", partial(midi.to_midi, event)),
        ]

    def listen(self, scene: Scene[Action, View]) -> Recording:
        say = scene.say
        club = scene.view.club
        if club.over:
            return _clip(say("🎶 The whole night, round by round."), "set", score("night", club.takes))
        # The page stays open while the night goes on, so it says when its mix is from.
        if club.mix:
            text = say("🎶 The mix from round {round}.", round=club.round)
        else:
            text = say("🎶 The empty mix from round {round}: only the beat.", round=club.round)
        return _clip(text, "mix", score("chord", [club.mix]))


PACKAGE = GamePackage(
    screens=MusikclubScreens(), inspector=MusikclubInspector(), catalogues=Path(__file__).with_name("locales")
)
