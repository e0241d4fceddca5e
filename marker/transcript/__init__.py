"""Check what a program in any language has printed. Start at `check.py`.

Nothing is known about the program's wording. What recurs in every turn shows where its board,
its letters and its numbers are, and how a number changes shows what it counts.

places    the words round a letter or a number, by which it is recognised in the next turn
boards    finds the boards, and what stands for a blank in them
ending    finds the word that is revealed at the end
games     splits a text into one `Printout` for each game
mentions  finds the letters that stand alone, and the lists of letters
guesses   decides which letters were guesses, and which board answers each
numbers   finds and judges the count of words and the guesses left
report    what a check can find
check     puts these together, and judges the patterns and the revealed word
"""
