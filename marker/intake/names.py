"""Read the people in a file's or a folder's name, such as 2026001_张三_实验报告."""

import re
from itertools import zip_longest
from typing import NamedTuple
from unicodedata import normalize

from marker.intake.platforms import stamp_of
from marker.manifest import Member
from marker.submissions import Submission

HAN = "\u3400-\u9fff"
LETTER = rf"[^\W\d_{HAN}]"
NUMERAL = r"[\d一二三四五六七八九十]"

# Words that say what a file is, and not whose. They may be joined, or have an s added.
WORK_WORDS = """
    evil cheat cheating cheater demon honest normal basic simple mystery hangman game guess guesser
    guessing play player solver word list wordlist family families dict dictionary main app run cli
    ui gui src source code program project python py script module lib util helper tool common
    config setup init core logic engine test testing unit demo example sample starter template
    solution answer draft backup copy old new final fixed updated revised version v hw homework
    assignment exercise task part step lab report readme essay writeup design doc document
    documentation note slide output log screenshot image img pic picture data asset resource file
    submission untitled first second third easy hard extra bonus the of for
"""
WORK_HAN = """
    邪恶 作弊 恶魔 猜单词 猜词 猜字 刽子手 吊死鬼 单词 词典 字典 游戏 课程设计 程序设计 课设 大作业
    作业 实验 实训 上机 报告 源代码 源程序 源码 代码 主程序 程序 项目 设计 说明书 说明 文档 测试
    运行 结果 屏幕 截图 图片 附件 附录 最终版 修改版 最终 修改 副本 备份 新建 文件夹 文件 文本
    期末 心得 总结 答辩 要求 题目 模板 示例 名单 成绩 工具 学号 姓名 组长 组员 提交 的
    评分 标准 细则 任务书 指导书
"""
CLASS_WORDS = "class section period cohort submissions students late resubmissions"
CLASS_HAN = "全班 班级 补交 迟交"
TEAM_WORDS = "team group"

# The commonest Chinese surnames. They settle only which of several words are names.
SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕"
    "丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱"
    "戴严莫孔常汤赖萧傅阎包康施牛洪向欧司诸乔文易樊兰殷颜倪庄聂章鲁岳翟申耿关焦左柳甘祝宁尚符舒阮柯"
    "纪梅童凌毕季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农卓古吉齐伍"
    "張劉陳楊黃趙吳孫馬羅鄭謝許韓鄧馮蕭葉蘇呂盧鍾賴"
)


def _any_of(words: str) -> str:
    return "|".join(sorted(words.split(), key=len, reverse=True))


# The kinds of token in a name. The first that fits is taken.
TOKENS = {
    "work": rf"\(\d{{1,2}}\)|\d{{4}}[-.]\d\d?[-.]\d\d?(?!\d)|第{NUMERAL}+[次章版]"
    r"|\d{8}T\d{6}Z?"  # a time
    r"|(?:part|task|step)[ _-]?[a-f\d]\b"
    rf"|(?:(?:(?:{_any_of(WORK_WORDS)})s?)+(?!{LETTER})|{_any_of(WORK_HAN)})"
    rf"(?:{NUMERAL}{{1,2}}(?!\d))?",
    "team": rf"第?{NUMERAL}+小?组|小?组\d+"
    rf"|(?:{_any_of(TEAM_WORDS)})(?:[ _-]?\d{{1,3}}(?!\d)|[ _-][a-z]\b|(?!{LETTER}))",
    "class": rf"(?:[{HAN}]{{0,8}}\d+级?\d*|[{HAN}]{{0,8}}{NUMERAL}|[a-z])班|\d+级"
    rf"|{_any_of(CLASS_HAN)}"
    rf"|(?:{_any_of(CLASS_WORDS)})(?:[ _-]?\d{{1,3}}(?!\d)|[ _-][a-z]\b|(?!{LETTER}))",
    "id": r"(?:(?<![a-z])[a-z]{1,2})?\d{5,}(?:[a-z](?![a-z]))?",
    "number": r"\d+",
    "han": rf"[{SURNAMES}] +[{HAN}](?![{HAN}])"  # a name of two characters is often spaced out
    rf"|[{HAN}](?:(?!{_any_of(WORK_HAN)}|第{NUMERAL})[{HAN}·])*",
    "word": rf"{LETTER}+(?:['’]{LETTER}+)?",
}
TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in TOKENS.items()), re.I)
DATE = r"20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
# A word that ends so names no student, though it may begin with a surname.
NOT_A_STUDENT = ("版", "学院", "大学", "专业", "工程", "系", "老师")
BETWEEN_PEOPLE = r"\s*(?:[&+;、]|[ _]and[ _])\s*"


class Label(NamedTuple):
    """What a name says about whose work it is."""

    text: str  # the part that does so, as it is written. It is "" for a name such as "main"
    words: tuple[str, ...]  # that part's words and numbers, in lowercase
    members: tuple[Member, ...]
    is_class: bool  # it has a word such as "section" or "1班"
    ids: frozenset[str]  # its student numbers
    chinese_names: frozenset[str]  # its names that are surely people's

    @property
    def is_person(self) -> bool:
        """Whether it surely names someone. A name in Latin letters might be any word."""
        return bool(self.ids or self.chinese_names)


def label_of(name: str) -> Label:
    """Parse a name that has no ending.

    >>> label_of("2026001_张三_实验报告").text, label_of("EvilHangman_v2").text
    ('2026001_张三', '')
    """
    name = normalize("NFKC", name)
    tokens = list(TOKEN.finditer(name))
    own = [token for token in tokens if token.lastgroup not in ("work", "class")]
    ids = [token for token in own if token.lastgroup == "id"]
    han = [token for token in own if token.lastgroup == "han"]
    # As many Chinese words as numbers are a team's members. Otherwise some are topics or dates.
    if len(han) != len(ids):
        han = [token for token in han if _is_chinese_name(token[0].replace(" ", ""))] or han[:1]
    undated = [token for token in ids if not re.fullmatch(DATE, token[0])]
    if undated and len(han) != len(ids):
        own, ids = [token for token in own if token in undated or token not in ids], undated
    names = [token[0].replace(" ", "") for token in han] or _latin_names(name, own, len(ids))
    if han and ids:
        own = sorted(han + ids, key=lambda token: token.start())
    pairs = zip_longest(names, [token[0] for token in ids], fillvalue="")
    members = tuple(Member(*pair) for pair in pairs)
    return Label(
        text=name[own[0].start() : own[-1].end()] if own else "",
        words=tuple(token[0].casefold() for token in own),
        members=members,
        is_class=any(token.lastgroup == "class" for token in tokens),
        ids=frozenset(token[0] for token in ids),
        chinese_names=frozenset(filter(_is_chinese_name, names)),
    )


def members_in(name: str) -> tuple[Member, ...]:
    """The people whom a row's name stands for. There is always at least one.

    >>> members_in("张三_2026001"), members_in("07")
    ((Member(name='张三', id='2026001'),), (Member(name='07', id=''),))
    """
    if stamp := stamp_of(name):
        return members_on_platform(stamp.name)
    return label_of(name).members or (Member(name, ""),)


def members_on_platform(name: str) -> tuple[Member, ...]:
    """The same for a name from a platform's roster, in which no word is about the work."""
    members = label_of(name).members
    return members if members[1:] or any(each.id for each in members) else (Member(name, ""),)


def members_of(submission: Submission) -> tuple[Member, ...]:
    """The students who get a submission's mark. There is always at least one."""
    return submission.members or members_in(submission.name)


def sections_in(path: str) -> set[str]:
    """The numbers or letters of the classes that a path names.

    >>> sections_in("late.zip/计科2班/张伟/main.py"), sections_in("Section B/ann.py")
    ({'2'}, {'b'})
    """
    tokens = (token[0].lower() for token in TOKEN.finditer(path) if token.lastgroup == "class")
    ends = (re.search(rf"({NUMERAL}+|(?<![a-z])[a-z])班?$", token) for token in tokens)
    return {end[1] for end in ends if end}


def natural_key(name: str) -> list[tuple[int, str]]:
    """A sort key by which 2 comes before 10."""
    return [(len(part) * part.isdigit(), part) for part in re.split(r"(\d+)", name.lower())]


def _is_chinese_name(word: str) -> bool:
    is_shaped_so = 2 <= len(word) <= 4 and word[0] in SURNAMES
    return "·" in word or (is_shaped_so and not word.endswith(NOT_A_STUDENT))


def _latin_names(name: str, tokens: list[re.Match[str]], how_many_ids: int) -> list[str]:
    """The runs of words in a name, divided among as many people as there seem to be."""
    is_named = any(token.lastgroup == "word" for token in tokens)
    runs: list[list[re.Match[str]]] = [[]]
    for token in tokens if is_named else []:
        if token.lastgroup == "word" or (token.lastgroup == "number" and not how_many_ids):
            runs[-1].append(token)
        else:
            runs.append([])
    texts = [name[run[0].start() : run[-1].end()] for run in runs if run]
    people = [person for text in texts for person in re.split(BETWEEN_PEOPLE, text)]
    is_team = any(token.lastgroup == "team" for token in tokens)
    for separator in r"\s*,\s*", r"_|\s-\s", "-":
        parts = [part for person in people for part in re.split(separator, person)]
        is_list = "," in separator and (is_team or len(parts) > 2 or len(people) > 1)
        if is_list or len(parts) == how_many_ids or all(" " in part for part in parts):
            people = parts
    return [person.replace("_", " ") for person in people[: 1 if how_many_ids == 1 else None]]
