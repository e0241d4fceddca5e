"""The student's assignment, apart from the page."""
