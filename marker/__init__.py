"""Mark a student's console program by playing it. docs/marking.md explains the method.

intake/       a class's files, as one `Submission` for each student
submissions   what a `Submission` holds
manifest      the file in a hand-in that names its members
source        a file's bytes as text
referee       marks one submission: start here
setting_up    gets one of its files to play
opening       finds the answers that start a game
answers       the answers worth trying, from the program's own source and screens
board         learns how it draws a pattern
questions     finds what each opening question asks for
driver        what has been learned, and how to get back to a game
games         plays some letters, and follows the game that comes of them
judge         the one judge of a turn
steps/        the twelve steps, each of which gives a `Finding`
screen        the numbers and words in what was printed
wording       the few words whose meaning is known
console       asks a sandbox for a `ProgramRun`
sandbox       the command's sandbox, which `runtime` prepares
runner        runs the program inside a sandbox, with `harness` and world/
following     follows a game that a person plays against it, on real words
demonstration runs on real words, for the pictures in a student's report
similarity/   finds the submissions that share much of their code
command       the `mark` command

For a program in another language, transcript/ reads its output and checks it with the same `judge`.
"""
