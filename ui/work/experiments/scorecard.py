"""Which games a guesser won, so that two guessers can be compared game by game."""

from engine.lab.sampling import Outcome, Trial


class Scorecard:
    """Wraps a trial to record which games were won. Run `self.trial`, not the original."""

    def __init__(self, trial: Trial) -> None:
        self._play = trial.play
        self._won = bytearray()  # 1 for each game that was won, and 0 for each that was lost
        self.trial = Trial(self._play_and_record, trial.tally)

    def lone_wins(self, other: "Scorecard") -> int:
        """How many games this guesser won and the other lost, of those that both have played."""
        sampled = (len(card._won) for card in (self, other) if card.trial.tally.varies)
        games = min(sampled, default=1)
        return (self._wins_among(games) & ~other._wins_among(games)).bit_count()

    def _play_and_record(self, seed: int) -> Outcome:
        outcome = self._play(seed)
        self._won.append(outcome.won)
        return outcome

    def _wins_among(self, games: int) -> int:
        """An integer with a bit set for each win among the first games."""
        won = self._won[:games] if self.trial.tally.varies else self._won * games
        return int.from_bytes(won)
