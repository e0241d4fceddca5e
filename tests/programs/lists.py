# 用列表显示单词，每回合按回车继续，出错后从头再问，词典文件名来自命令行
import sys


def 开局(全部):
    长度, 次数 = input("长度："), input("次数：")
    if not (长度.isdigit() and 次数.isdigit() and int(次数) and int(长度) in map(len, 全部)):
        print("请重新输入")
        return 开局(全部)
    return [w for w in 全部 if len(w) == int(长度)], int(次数)


def 回合(词, 次数, 显示, 已猜, 报数):
    print(显示, "剩余", 次数, "次", "已猜", 已猜, *(["候选", len(词)] if 报数 else []))
    字母 = input("> ")
    if len(字母) != 1 or not 字母.islower() or 字母 in 已猜:
        return 回合(词, 次数, 显示, 已猜, 报数)
    族 = {}
    for w in 词:
        族.setdefault(tuple(字母 if c == 字母 else s for c, s in zip(w, 显示)), []).append(w)
    显示 = max(族, key=lambda k: (len(族[k]), k.count("*")))
    if "*" not in 显示:
        return print("胜利")
    if 次数 == 1:
        return print("失败，正确答案：" + " ".join(族[显示][-1]))
    input("按回车继续")
    return 回合(族[显示], 次数 - 1, list(显示), [*已猜, 字母], 报数)


全部 = [行.strip() for 行 in open(sys.argv[1])]
继续 = "1"
while 继续 == "1":
    词, 次数 = 开局(全部)
    回合(词, 次数, ["*"] * len(词[0]), [], input("显示剩余单词数？1 显示，0 不显示：") == "1")
    继续 = input("再来一局？1 继续，0 退出：")
