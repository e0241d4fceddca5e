"""What can be said of a game: `grades` against perfect play, and `lines` that beat its host."""
