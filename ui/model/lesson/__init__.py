"""Lessons: how a teacher builds one, how a student plays it, and how the results come back."""
