"""The Solve view: the computer guesses."""
