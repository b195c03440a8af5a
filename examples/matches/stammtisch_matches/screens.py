from collections.abc import Sequence
from functools import partial

from stammtisch import N_, Button, GameScreens, Name, OneOf, Options, Picture, Row, Say, Scene, Section, Switch
from stammtisch_matches.picture import draw
from stammtisch_matches.rules import MATCHES, Reason, State, Take, Took, legal, winner

OPTIONS: dict[str, Switch | OneOf] = {
    "matches": Switch(N_("Matches"), N_("how many lie there at first")),
    "last": OneOf(
        N_("The last match"),
        {
            "wins": Switch(N_("Last one wins"), N_("whoever takes the last match wins")),
            "loses": Switch(N_("Last one loses"), N_("whoever has to take the last match loses")),
        },
    ),
}
PRESETS = {"pub": Switch(N_("As in the pub"), N_("21 matches, and the last one loses"))}
LEVELS = {
    "hasty": Switch(N_("hasty"), N_("Takes any number")),
    "perfect": Switch(N_("perfect"), N_("Wins whenever it can")),
}
STEPS = {"take": N_("{names} to take")}
REASONS: dict[str, str] = {Reason.NOT_NOW: N_("You cannot take that many now. Wait for your turn.")}


class MatchesScreens(GameScreens[Take, Took, State]):
    game = MATCHES
    title = N_("Matches")
    tagline = N_("Take one to three in turn. It all hangs on the last.")
    panel_label = N_("My move")
    options = OPTIONS
    presets = PRESETS
    levels = LEVELS
    steps = STEPS
    reasons = REASONS

    def rules(self, say: Say) -> list[Section]:
        return self.rules_under(MATCHES.options, say)

    def rules_under(self, options: Options, say: Say) -> list[Section]:
        end = say("The last one wins.") if options["last"] == "wins" else say("The last one loses.")
        return [Section(say("The idea"), say("Take one to three matches in turn. {end}", end=end))]

    def minutes(self, seats: int, options: Options) -> int:
        return 2

    def picture(self, scene: Scene[Take, State]) -> Picture:
        left = scene.view.left
        return Picture("matches.png", partial(draw, left), scene.say.plural("{count} match", "{count} matches", left))

    def advice(self, scene: Scene[Take, State]) -> str | None:
        return scene.say("Your turn.") if scene.seat in scene.waiting else None

    def controls(self, scene: Scene[Take, State]) -> list[Row]:
        allowed = [] if scene.seat is None else legal(scene.view, scene.seat)
        takes = [Take(1), Take(2), Take(3)]
        return [[Button(scene.say("Take {n}", n=t.count), scene.move(t), enabled=t in allowed) for t in takes], []]

    def tell(self, event: Took, say: Say, names: Sequence[Name]) -> str:
        return say("{name} takes {n}", name=names[event.seat].text, n=event.count)

    def result(self, scene: Scene[Take, State]) -> tuple[str, list[str]]:
        say, view = scene.say, scene.view
        details = [say("left it to the other") if seat == view.turn else say("took the last match") for seat in (0, 1)]
        return say("{name} wins!", name=scene.names[winner(view)].text), details
