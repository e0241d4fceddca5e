"""Mark a student's console program by playing it. docs/marking.md explains the method.

submissions   a folder or a zip, as one `Submission` for each student
source        a file's bytes as text
harness       the streams and the random seed of a student's code, here and in the Lab
runner        runs one program, with a list of answers; only it and `harness` share its process
console       asks a runner for a `ProgramRun`, wherever that runner is
screen        reads patterns and numbers in what a program has printed
driver        finds the answers that start a game
setting_up    finds the main file, and what each opening question asks for
games         plays some letters, and follows the game that comes of them
steps/        the twelve steps, each of which gives a `Finding`
referee       puts these together
command       the `mark` command

For a program in another language, `transcript` reads its output and `checker` judges its turns.
"""
