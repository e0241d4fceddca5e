# 菜单、清屏、彩色输出，中文里不留空格
import os
import time
from collections import Counter

from colorama import Fore

词典 = open("D:\\作业\\单词.txt", encoding="utf-8").read().upper().split()


def 读整数(提示):
    while True:
        try:
            return int(input(提示))
        except:
            print("输入有误！")


def 一局():
    名字 = input("你叫什么名字？")
    次数 = 0
    while 次数 < 1:
        次数 = 读整数("想猜几次？")
    词 = []
    while not 词:
        长度 = 读整数("单词有几个字母？")
        词 = [w for w in 词典 if len(w) == 长度]
    提示 = ""
    while 提示 not in ("是", "否"):
        提示 = input("要显示候选词个数吗？是/否：")
    已猜, 形式 = "", "＿" * 长度
    while 次数 and "＿" in 形式:
        os.system("cls")
        print("-----")
        print(f"{名字}还剩{次数}次机会，已猜过{'、'.join(已猜)}，当前{' '.join(形式)}请继续")
        if 提示 == "是":
            print(Fore.RED + f"\033[31m还有{len(词)}个候选词\033[0m")
        字母 = input("请输入一个字母：").upper()
        if len(字母) != 1 or not "A" <= 字母 <= "Z" or 字母 in 已猜:
            print("无效输入")
            continue
        已猜 += 字母
        各形式 = {w: "".join(c if c in 已猜 else "＿" for c in w) for w in 词}
        形式 = Counter(各形式.values()).most_common(1)[0][0]
        词 = [w for w in 词 if 各形式[w] == 形式]
        次数 -= 1
        time.sleep(1)
    print(f"你输了，答案是{词[0]}。" if "＿" in 形式 else f"恭喜你猜中了{形式}！")


while True:
    print("1.开始游戏\n2.游戏规则\n3.退出")
    选择 = input("请选择：")
    if 选择 == "1":
        一局()
    elif 选择 == "2":
        print("猜出电脑想的单词。")
    elif 选择 == "3":
        exit()
