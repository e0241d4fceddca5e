"""A right answer to the assignment. The tests put faults into it, one at a time."""

import random


def ask_number(question, is_allowed):
    while True:
        try:
            number = int(input(question))
        except ValueError:
            print("That is not a number.")
            continue
        if is_allowed(number):
            return number
        print("That will not do.")


def ask_letter(tried):
    while True:
        letter = input("Your guess: ").strip().lower()
        if len(letter) == 1 and letter.isalpha() and letter not in tried:
            return letter
        print("Type one new letter.")


def pattern_of(word, tried):
    return "".join(letter if letter in tried else "-" for letter in word)


def play(dictionary):
    lengths = {len(word) for word in dictionary}
    length = ask_number("Word length: ", lambda number: number in lengths)
    left = ask_number("Guesses: ", lambda number: number > 0)
    shows_count = input("Show how many words fit (y/n)? ").lower().startswith("y")
    words = [word for word in dictionary if len(word) == length]
    tried, pattern = [], "-" * length
    while left > 0 and "-" in pattern:
        print(f"\nGuesses left: {left}")
        print("Tried:", " ".join(tried))
        print("Word:", pattern)
        if shows_count:
            print("Words that fit:", len(words))
        tried.append(ask_letter(tried))
        families = {}
        for word in words:
            families.setdefault(pattern_of(word, tried), []).append(word)
        pattern = max(sorted(families), key=lambda each: len(families[each]))
        words = families[pattern]
        left -= 1
    if "-" not in pattern:
        print("You win! It was", pattern)
    else:
        print("You lose. My word was", random.choice(words))


def main():
    with open("dictionary.txt") as file:
        dictionary = file.read().split()
    while True:
        play(dictionary)
        if not input("Play again (y/n)? ").lower().startswith("y"):
            break


if __name__ == "__main__":
    main()
