"""The people that a text speaks of: kin, roles, 老张, 王总, Amy, 朵朵, 乐乐妈妈."""

import re
from collections.abc import Iterator
from functools import cache

from core.chinese.lexicon import brand_named, good, kin_terms, roles, surnames, titles
from core.chinese.normalise import normalise
from core.chinese.words import Word, words
from core.model.times import Span

_LATIN = re.compile(r"[a-z]{2,12}(?![a-z\d])")
_BEFORE_A_PERSON = tuple(
    "跟 和 与 给 见 问 找 约 叫 让 帮 请 陪 还 欠 替 告诉 见到 碰到 遇到 见着 答应 答应了 联系 通知".split()
)
_AFTER_A_PERSON = tuple(
    "说 喜欢 不喜欢 爱 不吃 对 的生日 生日 的电话 电话 住 最近 家 推荐 结婚 要 是 的 在".split()
)
_NOT_NAMES = frozenset(
    "ok wifi app offer ddl deadline bug demo review email mail excel word ppt pdf iphone ipad mac python java "
    "github zoom teams slack meeting team the and call monday tuesday wednesday thursday friday saturday sunday "
    "老家 老公 老是 老花 老路 老房 老车 老白 小时 小区 小米 小车 小包 小麦 小票 小费 小路 小池 小花 小皮 小盘 小文 小程 小金 "
    "小单 小项 小组 小康 小于 小满 小初 小容 小支 小印 老古 老成 老练 老司 阿司 阿莫 阿胶 阿里 阿奇 阿拉 阿尔 阿迪 阿联 "
    "谢谢 天天 常常 刚刚 慢慢 好好 看看 问问 说说 聊聊 试试 想想 等等 走走 转转 逛逛 尝尝 谈谈 洗洗 晒晒 学学 玩玩 "
    "狗狗 猫猫 拜拜 哈哈 嘿嘿 呵呵 嗯嗯 钉钉 滴滴 偏偏 明明 渐渐 往往 年年 统统 通通 瞅瞅 包包 痘痘 多多 星星".split()
)
_CONTENT_TAGS = ("n", "a", "g", "z", "j", "t", "b", "x", "m")
_LONGEST_TERM = 5


@cache
def _terms() -> frozenset[str]:
    return kin_terms() | roles()


@cache
def _endings() -> frozenset[str]:
    return titles() | kin_terms()


def find_people(text: str) -> list[str]:
    """Each person once, as typed."""
    return list(dict.fromkeys(text[start:end] for start, end in people_spans(text)))


def people_spans(text: str) -> list[Span]:
    """Where people are named, in order."""
    reader = _Reader(text)
    spans: list[Span] = []
    for word in reader.words:
        if (not spans or word.start >= spans[-1][1]) and (end := reader.person_end(word)):
            spans.append((word.start, end))
        elif len(word.text) > 1 and word.text[0] in "给跟见问找和":
            # The dictionary glues some verbs to what follows them: 见老 + 张.
            inner = Word(word.text[1:], word.start + 1, word.end, "x")
            if (not spans or inner.start >= spans[-1][1]) and (end := reader.person_end(inner)):
                spans += [(inner.start, end)] * (end > word.end or len(inner.text) > 1)
    return spans


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = normalise(text)
        self.words = words(text)
        self._at = {at: word for word in self.words for at in range(word.start, word.end)}

    def person_end(self, word: Word) -> int | None:
        """The end of the longest name that starts with this word, with any 妈 or 老师 after it."""
        start = word.start
        named = max(self._name_ends(word), default=None)
        term = self._word_end(start, _terms())
        if named and named > (term or 0):
            return self._word_end(named, _endings()) or named
        if term and self.plain[start:term] in roles():
            return self._word_end(term, _terms()) or term
        return term

    def _name_ends(self, word: Word) -> Iterator[int]:
        plain, start = self.plain, word.start
        pair = plain[start : start + 2]
        if latin := _LATIN.match(plain, start):
            if self._is_latin_name(*latin.span()):
                yield latin.end()
            return
        for size in (1, 2):
            if plain[start : start + size] in surnames() and (end := self._word_end(start + size, titles())):
                yield end
        if len(pair) < 2 or not all("\u4e00" <= c <= "\u9fff" for c in pair) or pair in _NOT_NAMES:
            return
        if good(word.text) or brand_named(word.text) or good(pair):
            return
        if self._is_nickname(word, pair):
            yield start + 2
        elif pair[0] in surnames():
            yield from self._full_name_ends(word)

    def _is_nickname(self, word: Word, pair: str) -> bool:
        """老张, 小雨, 阿凯, 朵朵."""
        second = self._at[word.start + 1]
        if second.end > word.start + 2 and not (second.start > word.start and pair[1] in surnames()):
            return False
        if pair[0] in "老小" and pair[1] in surnames():
            return second.end == word.start + 2 or self._introduced(word.start)
        if pair[0] == "阿":
            return True
        cued = self._introduced(word.start) or self.plain.startswith(_AFTER_A_PERSON, word.start + 2)
        if pair[0] == pair[1]:
            return cued if not second.tag.startswith(("v", "d", "u", "y", "e", "o")) else False
        if pair[0] == "大" and pair[1] in surnames():
            return word.text == "大" and second.end == word.start + 2 and second.tag[0] in "nz" and cued
        return pair[0] == "小" and cued and (second.tag.startswith("nr") or word.text == "小")

    def _full_name_ends(self, word: Word) -> Iterator[int]:
        """王建国: a name that the dictionary knows, or a surname and what could be a given name."""
        start = word.start
        introduced = self._introduced(start)
        if word.tag.startswith("nr") and len(word.text) in (2, 3):
            if introduced or len(word.text) == 3 or self.plain.startswith(_AFTER_A_PERSON, word.end):
                yield word.end
        elif len(word.text) == 1 and word.tag.startswith("nr") and (introduced or start == 0):
            given = self._at[word.end]
            titled = given.text[0] in titles()
            if titled or (len(given.text) <= 2 and given.tag.startswith(_CONTENT_TAGS)):
                yield word.end + 1 if titled else given.end

    def _is_latin_name(self, start: int, end: int) -> bool:
        name = self.plain[start:end]
        if name in _NOT_NAMES or brand_named(name) or good(name):
            return False
        titled = self._word_end(end, _endings()) is not None
        after = self.plain[end : end + 5].lstrip()
        if self.text[start:end].istitle():
            return titled or self._introduced(start) or after.startswith(_AFTER_A_PERSON)
        return self.text[start:end].islower() and (titled or self._introduced(start))

    def _introduced(self, start: int) -> bool:
        return self.plain[max(start - 5, 0) : start].rstrip().endswith(_BEFORE_A_PERSON)

    def _word_end(self, start: int, terms: frozenset[str]) -> int | None:
        """The end of the longest term here that does not stop inside a longer word: 总 in 总结."""
        for end in range(min(start + _LONGEST_TERM, len(self.plain)), start, -1):
            if self.plain[start:end] in terms:
                last = self._at[end - 1]
                if last.end == end or (end - start > 1 and self.plain[end] in "家说们给的"):
                    return end
        return None
