"""Games whose words and rules the engine chooses: the `ladder` and the `daily` puzzle."""
