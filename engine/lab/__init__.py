"""Monte Carlo experiments. `sampling` runs and counts games of any kind; the rest supply games."""
