"""The Teach view: a lesson's link, and a checker for students' own programs."""
