"""Der Musikclub at a table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bot.games.contract import GameScreens, Name, Recording, Scene, Section
from bot.games.musikclub import booth, narration, rulebook
from bot.games.package import GamePackage
from bot.pictures import Picture
from bot.screen import Row
from bot.wording import N_, Say
from engine.game import Options, Seat, Standing
from engine.musikclub import MUSIKCLUB
from engine.musikclub.actions import Action
from engine.musikclub.events import Event, Rolled, Stopped
from engine.musikclub.inspector import MusikclubInspector
from engine.musikclub.music import MusicRequested, score
from engine.musikclub.records import LAST_ROUND
from engine.musikclub.view import View
from render.musikclub import midi, sound
from render.musikclub.art import SIGNS
from render.musikclub.club import Labels, draw


class MusikclubScreens(GameScreens[Action, Event, View]):
    game = MUSIKCLUB
    title = N_("Der Musikclub")
    tagline = N_("Spin records into a shared mix, hold its lines, and win the crowd.")
    options = rulebook.OPTIONS
    makes_sound = True
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section]:
        return rulebook.sections(say)

    def minutes(self, seats: int, options: Options) -> int:
        return 2 + 4 * seats

    def badge(self, view: View, seat: Seat) -> str:
        return SIGNS[seat]

    def picture(self, scene: Scene[Action, View]) -> Picture:
        say, club = scene.say, scene.view.club
        stage = say("Round {round} of at most {last}", round=club.round, last=LAST_ROUND)
        if club.picking or club.over:
            stage = (
                say("The DJs pack their crates")
                if club.picking
                else say("Closing time, after round {round}", round=club.round)
            )
        elif club.leaders or club.round == LAST_ROUND:
            stage = say("Round {round}, the last", round=club.round)
        voices = {voice: say(word) for voice, word in narration.VOICES.items()}
        sleeves = {sleeve: say(words.label) for sleeve, words in narration.SLEEVES.items()}
        labels = Labels(
            [name.drawn for name in scene.names],
            stage,
            say("holder"),
            lambda lead: say("by {lead}", lead=lead),
            voices,
            sleeves,
            say.signs(narration.NOTES),
        )
        drawn = partial(draw, scene.view, labels, scene.waiting, booth.chosen_record(scene))
        return Picture("musikclub.png", drawn, narration.alt_text(scene))

    def advice(self, scene: Scene[Action, View]) -> str | None:
        return booth.advice(scene)

    def notes(self, scene: Scene[Action, View]) -> Sequence[str]:
        return booth.notes(scene)

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        return booth.controls(scene)

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        return booth.describe(action, scene.say)

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str | None:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Rolled | Stopped)

    def hand(self, scene: Scene[Action, View]) -> str:
        return ", ".join(narration.named(record, scene.say) for record in scene.view.hand)

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        crowd, chords = (
            max(standing.score for standing in standings),
            sum(standing.statistics["full_chords"] for standing in standings),
        )
        return say("biggest crowd {crowd} · full chords {chords}", crowd=crowd, chords=chords)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)

    def recordings(self, event: Event, options: Options, say: Say) -> Sequence[Recording]:
        if not (isinstance(event, MusicRequested) and options["music"]):
            return ()
        if event.occasion == "chord":
            return [
                Recording(
                    "clip", say("🎶 A full chord! The mix sounds like this."), "mix.mp3", partial(sound.to_mp3, event)
                )
            ]
        return [
            Recording("clip", say("🎶 The whole night, round by round."), "set.mp3", partial(sound.to_mp3, event)),
            Recording("midi", say("-# The same set as a MIDI file."), "set.mid", partial(midi.to_midi, event)),
        ]

    def listen(self, scene: Scene[Action, View]) -> Recording:
        say, club = scene.say, scene.view.club
        if club.over:
            return Recording(
                "clip",
                say("🎶 The whole night, round by round."),
                "set.mp3",
                partial(sound.to_mp3, score("night", club.takes)),
            )
        text = (
            say("🎶 The mix as it stands.")
            if club.mix
            else say("🎶 Nothing has been spun yet, so this is only the beat.")
        )
        return Recording("clip", text, "mix.mp3", partial(sound.to_mp3, score("chord", [club.mix])))


PACKAGE = GamePackage(
    screens=MusikclubScreens(), inspector=MusikclubInspector(), catalogues=Path(__file__).with_name("locales")
)
