"""Leaves a round in a reference cycle, on purpose. This runs in the browser."""

from ui.model.round import Round
from ui.model.settings import Settings


def measure():
    cycle = [Round(Settings(), Settings().game())]
    cycle.append(cycle)
