"""A right answer in Chinese, in three files, with classes."""

FILES = {
    "words.py": '''\
"""词库的读取与筛选。"""

PATH = "dictionary.txt"


def load(path=PATH) -> list[str]:
    """读入词库，返回单词列表。"""
    with open(path) as file:
        return file.read().split()


def pattern_of(word, tried):
\treturn "".join(c if c in tried else "_" for c in word)
''',
    "game.py": '''\
from words import pattern_of as masked


class Game:
    """一局游戏的状态。"""

    def __init__(self, words, left):
        self.words, self.left = words, left
        self.tried = []
        self.pattern = "_" * len(words[0])

    def families(self):
        groups = {}
        for word in self.words:
            groups.setdefault(masked(word, self.tried), []).append(word)
        return groups

    def guess(self, letter):
        """保留最大的单词类别。"""
        self.tried.append(letter)
        self.pattern, self.words = max(self.families().items(), key=lambda f: len(f[1]))
        self.left -= 1

    def show(self, with_count):
        print("单词：", " ".join(self.pattern))
        print(f"剩余次数：{self.left}  已猜：{' '.join(self.tried)}")
        if with_count:
            print("候选词：", len(self.words))
''',
    "main.py": """\
import words
from game import Game


def ask(question, is_good):
    while not is_good(answer := input(question).strip().lower()):
        print("输入有误，请重新输入。")  # <再问一次> & 不扣次数
    return answer


def play(dictionary):
    lengths = {str(len(word)) for word in dictionary}
    length = int(ask("单词长度：", lambda text: text in lengths))
    left = int(ask("可猜次数：", lambda text: text.isdecimal() and int(text) > 0))
    with_count = ask("显示候选词数量吗？(y/n) ", lambda text: text in ("y", "n")) == "y"
    game = Game([word for word in dictionary if len(word) == length], left)
    while game.left and "_" in game.pattern:
        game.show(with_count)
        game.guess(ask("请猜一个字母：", lambda c: len(c) == 1 and c.isalpha() and c not in game.tried))
    print("你输了，答案是" if "_" in game.pattern else "恭喜，你赢了！答案是", game.words[0])


def main():
    dictionary = words.load()
    play(dictionary)
    while ask("再玩一局吗？(y/n) ", lambda text: text in ("y", "n")) == "y":
        play(dictionary)


main()
""",
}
