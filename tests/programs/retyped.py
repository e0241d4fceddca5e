"""right.py as a student might retype it: a class, other words, and small changes of their own."""

from random import choice


class Hangman:
    def __init__(self, vocab: list[str]):
        self.vocab = vocab

    def mask(self, w, used):
        return "".join([ch if ch in used else "_" for ch in w])

    def run(self):
        print("=== Hangman ===")
        sizes = {len(w) for w in self.vocab}
        size = get_int("How long? ", lambda n: n in sizes)
        lives = get_int("How many lives? ", lambda n: n >= 1)
        pool = [w for w in self.vocab if len(w) == size]
        debug = input("Debug mode? ").lower().startswith("y")
        used = []
        shown = "_" * size
        while (lives > 0) and ("_" in shown):
            print("Lives: " + str(lives), used)
            if debug:
                print(f"{len(pool)} candidates")
            print(shown)
            used.append(get_char(used))
            lives = lives - 1
            groups = dict()  # noqa: C408
            for w in pool:
                groups.setdefault(self.mask(w, used), []).append(w)
            shown = max(sorted(groups), key=lambda g: len(groups[g]))
            pool = groups[shown]
        if "_" in shown:
            print("Too bad! It was " + choice(pool))
        else:
            print("Well done!")


def get_char(used):
    while True:
        ch = input("Letter? ").strip().lower()
        if len(ch) == 1 and ch.isalpha() and ch not in used:
            return ch


def get_int(prompt, ok):
    while True:
        try:
            n = int(input(prompt))
            if ok(n):
                return n
        except ValueError:
            pass
        print("Try again")


game = Hangman(open("dictionary.txt").read().split())
game.run()
while input("Another? ") == "y":
    game.run()
