"""Mark a student's console program by playing it. docs/marking.md explains the method.

submissions   a folder or a zip, as one `Submission` for each student
runner        runs one program, with a list of answers; it is all that shares its process
console       asks a runner for a `Run`, wherever that runner is
screen        reads patterns and numbers in what a program has printed
way_in        finds the answers that start a game
games         plays some letters, and follows the game that comes of them
steps/        the twelve steps, each of which gives a `Finding`
referee       puts these together
command       the `mark` command

For a program in another language, `transcript` reads its output and `checker` judges its turns.
"""
