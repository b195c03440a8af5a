from random import Random

from stammtisch import Inspector, Seat
from stammtisch_matches.rules import State, Take


class MatchesInspector(Inspector[State, Take]):
    def check(self, state: State) -> None:
        assert 0 <= state.left <= 45

    def every_action(self, state: State) -> list[Take]:
        return [Take(count) for count in range(5)]

    def scramble(self, state: State, seat: Seat | None, rng: Random) -> State:
        return state  # in a game with secrets: the state with all that the seat cannot know dealt afresh
