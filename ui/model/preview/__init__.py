"""The preview of a word list: its lines, the questions about them, and the user's corrections."""
