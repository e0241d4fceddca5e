"""Analysis of a game: `grades` against perfect play, and `lines` of letters that beat its host."""
