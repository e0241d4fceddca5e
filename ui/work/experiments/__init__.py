"""The Lab's experiments. Each is a module with a job, which plays the games, and a function that
turns a report of that job into `Findings`. `table` lists them, and `tallies` and `matches` hold
what several of them share.
"""
