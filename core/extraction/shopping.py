"""What there is to buy: said outright (买点盐), or implied (盐没了, 灯泡烧了)."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from core.chinese.lexicon import Good, find_goods, find_places, guess_good, online_shops
from core.extraction import syntax
from core.extraction.phrase import QUOTED, Phrase
from core.extraction.vocabulary import Cue, word_class

_GROCERS = ("supermarket", "convenience_store", "market", "drugstore", "bakery")
_LONGEST_ITEM = 24

_NUMBER = r"[\d一二两三四五六七八九十几半]"
_QUANTITY = f"(?:{_NUMBER}{{1,4}}[大小]?<measure>|一?些|一?点儿?)"
_BUY = Cue("<buy>(?!单|房|的|了|过|到了|好了|不|家|卖)")
_FETCH = Cue(f"<fetch>(?={_QUANTITY}|<measure>)")
_FETCH_IN_SHOP = Cue("(?:带|捎|称|拿|拎|扛|补|挑|打包)(?!了|过|上|着|去)")
_RESTOCK = Cue("(?:补|备|添|囤|称|弄)(?=一?[点些])")
_ON_THE_WAY = Cue("<on_the_way>")
_RUN_OUT = Cue("<run_out>")
_LACK = Cue(
    "[快又也都]?[没冇]有?(?=.{1,12}了$)", "还?缺(?![席勤乏陷钙水觉]|点$)", "[就只]剩下?(?=.{2,12}了$)"
)
_WORN_OUT = Cue("(?:<when_needed>|让.给?){0,4}[用磨摔咬写]?<worn_out>了?$")
_CREDIT = Cue("<credit>")
_MODAL_TAIL = Cue("(?:<when_needed>|<must>|<not_yet>|<manner>|<and_so_on>|记得|去|没| )$")
_SEPARATOR = Cue(
    "还有|以及|再加上|外加|[、,+/啊呀]|(?<=.)[和跟与及](?=.)",
    "再?<buy>|再<fetch>",
    r" (?![a-z\d])|(?<![a-z\d]) ",
)
_OWNER = Cue(
    "(?:我们?家?|咱们?家?|<room>)[里用]?的?(?=.)",
    "[那这][个些]?|(?:什么|啥)(?=[^的].)|就是|还有|再|也|新的(?=.)|上(?=..)",
)
_AMOUNT = Cue(f"{_QUANTITY}|<measure>")
_ITEM_TAIL = Cue(f"(?:<and_so_on>|回[来家去]|备[用着]|[囤放]着|换上|就行|给.{{1,4}}|{_QUANTITY}|[了吧去])$")
_NOTHING = Cue("(?:新的?|一?[个点些下]|<measure>|东西|别的|的|回来|好|货|吃的|[^的]{1,2}的)*")
_GROCERY_MEASURE = Cue(f"(?:{_NUMBER}|<buy>)<grocery_measure>")
_NOT_IN_SHOPS = Cue("(?:票|险|基金|股票|会员|课|房|车|理财|服务|域名|皮肤|礼物)$")
_CONTAINER = Cue("(?<=.)(?:罐子?|袋子?|瓶子?|桶|缸|盒子?)$")
_RESTOCKED = Cue("(?:[得要该]|忘)再?去?(?:买|补货|进货|囤|补(?=点|了))(?=.{0,12}了$)了?")
_FEW_LEFT = Cue("(?:还|就|只)剩下?(?:[一两俩二三半1-3](?![0-9十百千万])|最后|不到)")
_SHORT = Cue("[没冇缺剩]|[买补囤货].{0,12}了$|<run_out>")
_CERTAIN = Cue("用|使|见底|快|就要|马上|眼看|眼瞅|没了$|不多了")
_SOON = Cue("(?:<when_needed>| )$")
_ORDER = Cue(f"<ordering>(?={_QUANTITY}|<measure>)")
_ORDERING = Cue("(?:<buy>|[拍订抢])吧?$", r"(?:<buy>|<ordering>)[\d一两几三四五六七八九十]{0,3}<measure>")
_BUYS = Cue("[在从上去][^的了过不没都]{2,6}<buy>[^的了过]+$")
_ROUTINE = Cue("<opening_hours>|<habit>")
_FLAVOURS = ("水果", "坚果", "零食", "肉")
_STANDS_FOR = {"冰箱": "菜", "墨": "墨盒"}


@dataclass(frozen=True)
class Item:
    """`name` is ticked off; `described` keeps whose and which it is."""

    name: Phrase
    described: Phrase
    shops: tuple[str, ...]
    good: Good | None


def bought(body: Phrase, *, in_shop: bool = False) -> list[Item] | None:
    """What a clause says to buy: empty when another clause names it, and None when it is not about buying."""
    plain = body.plain
    verb = _BUY.search(plain)
    if verb is None and is_online(plain):
        verb = _ORDER.search(plain)
    if verb is None:
        verb = _FETCH_IN_SHOP.search(plain) if in_shop else None
        verb = verb or (
            _FETCH.search(plain)
            if _ON_THE_WAY.within(plain) or plain.endswith("回来") or "捎" in plain
            else None
        )
        verb = verb or _RESTOCK.search(plain)
        named = verb and (items_in(body[verb.end() :]) or _topic(body[: verb.start()]))
        if verb is None or not any(item.good for item in named or ()):
            return None
    if verb.start() and plain[verb.start() - 1] in "不别没" and not plain[: verb.start()].endswith("还没"):
        return None
    likely = in_shop or _GROCERY_MEASURE.within(plain)
    if found := items_in(body[verb.end() :], groceries=likely):
        return found
    return _topic(body[: verb.start()])


def may_be_short(plain: str) -> bool:
    """Whether it has any of the words that `to_restock` and `run_out` need."""
    return _SHORT.within(plain)


def to_restock(body: Phrase) -> list[Item] | None:
    """鸡蛋和牛奶都得买了: the goods come first, and the verb has a final 了."""
    verb = _RESTOCKED.search(body.plain)
    if verb is None:
        return None
    return _topic(body[: verb.start()]) or items_in(body[verb.end() :])


def _topic(front: Phrase) -> list[Item]:
    """What is named ahead of the verb: the 感冒灵 of 感冒灵还没买."""
    front = front[-4 * _LONGEST_ITEM :]
    thing = front.before(_MODAL_TAIL)
    if thing.plain.startswith("把"):
        return items_in(thing[1:])
    if is_online(thing.plain) or find_places(thing.plain):
        return [
            item
            for start, end, _ in find_goods(thing.plain)[:1]
            for item in items_in(thing[:end])
            if start < 4
        ]
    if syntax.opens_with_instruction(thing):
        return []
    return [
        item
        for item in items_in(thing)
        if item.good or (len(thing) < len(front) and syntax.has_object(item.name))
    ]


def run_out(body: Phrase) -> list[Item] | None:
    """What a clause says is used up: empty when another clause names it, and None when nothing is."""
    plain = body.plain
    if _CREDIT.within(plain) and not find_goods(plain):
        return None
    sign = _RUN_OUT.search(plain) or _FEW_LEFT.search(plain)
    if sign and not plain.startswith(("的", "以后", "之后", "再"), sign.end()) and not plain.startswith("把"):
        subject, rest = body[: sign.start()].before(_SOON), body[sign.end() :]
        if "空" in sign[0] or "底" in sign[0]:
            subject = _contents(subject if _is_sold_empty(subject) else subject.without(_CONTAINER))
        found = _without_topic(items_in(subject, groceries=True))
        if not found and syntax.has_object(rest):
            return [item for item in items_in(rest) if item.good] or None
        certain = _CERTAIN.within(plain[len(subject) : sign.end()]) or "快" in plain[: sign.start()][-4:]
        # What is listed beside a known good is a good too.
        certain = certain or any(item.good for item in found)
        if all(_can_run_out(item, certain=certain) for item in found):
            return found
    if (lack := _LACK.search(plain)) and not worn_out(body):
        wanted = items_in(_contents(body[lack.end() :].before(_ITEM_TAIL)))
        return [item for item in wanted if item.good] or None
    return None


def _is_sold_empty(phrase: Phrase) -> bool:
    """保鲜袋 is itself what runs out, where 米袋 only holds it."""
    return _ends_in_good(phrase) and phrase.plain.endswith(("袋", "盒"))


def _contents(phrase: Phrase) -> Phrase:
    """An empty fridge calls for food, not for a fridge."""
    return Phrase.of(_STANDS_FOR[phrase.plain]) if phrase.plain in _STANDS_FOR else phrase


def _without_topic(items: list[Item]) -> list[Item]:
    """The 狗 of 狗啊狗粮没了 is only whom it is for."""
    if len(items) < 2:
        return items
    first = items[0].name
    return items[1:] if first.people or first.plain in word_class("pet") else items


def _can_run_out(item: Item, *, certain: bool) -> bool:
    name = item.name
    if name.words[-1].text in word_class("abstract") or name.plain in word_class("abstract"):
        return False
    if item.good:
        return True
    if any(word.text in ("让", "被", "给", "把", "都") for word in name.words):
        return False
    return (
        certain and not name.people and len(name) <= 8 and not syntax.opens_with_instruction(item.described)
    )


def worn_out(body: Phrase) -> list[Item]:
    """Everyday goods that are broken or stale, and so are replaced rather than mended."""
    sign = _WORN_OUT.search(body.plain)
    found = items_in(body[: sign.start()]) if sign else []
    return [item for item in found if item.good and item.good.kinds]


def only_goods(body: Phrase) -> list[Item]:
    """鸡蛋、牛奶: a clause that lists goods and says nothing about them."""
    if len(body) > 8 * _LONGEST_ITEM or body.people or _RUN_OUT.within(body.plain):
        return []
    inside = {at for start, end, _ in find_goods(body.plain) for at in range(start, end)}
    if any(word.tag[0] in "vdt" or word.text == "了" for word in body.words if word.start not in inside):
        return []
    found = items_in(body)
    mostly_known = 2 * len(inside) >= sum(len(item.name) for item in found)
    return found if mostly_known and all(guess_good(item.name.plain) for item in found) else []


def items_in(phrase: Phrase, *, groceries: bool = False) -> list[Item]:
    """The things in a list. With `groceries`, one that is not known is taken to be from a supermarket."""
    found = []
    for piece in _pieces(phrase):
        described = _without_amount(_without_owner(piece.trimmed()))
        if not _ends_in_good(described):
            described = described.before(_ITEM_TAIL)
        if not described or (_NOTHING.fullmatch(described.plain[:8]) and not guess_good(described.plain)):
            continue
        for part in _run_together(described):
            name = _head(part)
            known = _good_of(name)
            unknown = ("supermarket",) if groceries and not _NOT_IN_SHOPS.within(name.plain) else ()
            found.append(Item(name, part, known.kinds if known else unknown, known))
    return found


def _without_owner(phrase: Phrase) -> Phrase:
    """家里的盐 is 盐, but 厨房纸 is a good by that name, and 我妈 is one word."""
    return phrase if _opens_with_good(phrase) or _relative_end(phrase) else phrase.after(_OWNER)


def _relative_end(phrase: Phrase) -> int:
    """Where an opening 我妈 ends; 0 when there is none."""
    if not phrase.plain.startswith("我") or _opens_with_good(phrase[1:]):
        return 0
    return next((end for start, end in phrase.people if start == 1), 0)


def _good_of(name: Phrase) -> Good | None:
    if QUOTED in name.plain:
        return guess_good("书")
    if known := guess_good(name.plain):
        return known
    inside = find_goods(name.plain)
    return inside[0][2] if inside and inside[0][0] == 0 and not _NOT_IN_SHOPS.within(name.plain) else None


def _pieces(phrase: Phrase) -> Iterator[Phrase]:
    inside = {at for start, end, _ in find_goods(phrase.plain) for at in range(start, end)}
    start = 0
    for separator in _SEPARATOR.finditer(phrase.plain):
        if separator.start() not in inside:
            yield phrase[start : separator.start()]
            start = separator.end()
    yield phrase[start:]


def _opens_with_good(phrase: Phrase) -> bool:
    return any(start == 0 and end > 1 for start, end, _ in find_goods(phrase.plain[:12]))


def _ends_in_good(phrase: Phrase) -> bool:
    tail = phrase.plain[-12:]
    return any(end == len(tail) for _, end, _ in find_goods(tail))


def _without_amount(phrase: Phrase) -> Phrase:
    """两瓶醋 is 醋; but the 包 of 包装纸 is no amount."""
    amount = _AMOUNT.match(phrase.plain)
    if not amount or _opens_with_good(phrase):
        return phrase
    rest = phrase[amount.end() :]
    plainly = len(amount[0]) > 1 or amount[0] in "个点些" or phrase.breaks_at(1) or _opens_with_good(rest)
    return _without_owner(rest) if plainly else phrase


def _run_together(phrase: Phrase) -> list[Phrase]:
    """鸡蛋牛奶面包 are three things, where 草莓酸奶 is likelier one."""
    goods = find_goods(phrase.plain)
    if len(goods) < 2 or goods[0][0] > 0 or goods[-1][1] < len(phrase):
        return [phrase]
    gaps = [phrase.plain[left[1] : right[0]] for left, right in pairwise(goods)]
    if any(gap and not _AMOUNT.fullmatch(gap) for gap in gaps):
        return [phrase]
    first, second = goods[0][2], goods[1][2]
    flavoured = first.category in _FLAVOURS and first.category != second.category
    if gaps == [""] and (flavoured or not set(first.kinds) & set(second.kinds)):
        return [phrase]
    return [phrase[start:end] for start, end, _ in goods]


def _head(phrase: Phrase) -> Phrase:
    """上回喝过的酸奶 is 酸奶, and 我爸的茶叶 is 茶叶; 猫的药 stays whole."""
    at = max(phrase.plain.rfind("的") + 1, phrase.plain.rfind("那个") + 2 if "那个" in phrase.plain else 0)
    at = at or _relative_end(phrase)
    head = _without_amount(phrase[at:].after(_OWNER)) if at else phrase
    owned = at > 0 and any(end in (at - 1, at) for _, end in phrase.people) and _opens_with_good(head)
    return head if len(head) > 1 and (len(phrase) > 5 or owned) else phrase


def is_online(plain: str) -> bool:
    """Whether it names a way of buying that needs no shop."""
    return _online().search(plain) is not None


def orders_online(body: Phrase) -> bool:
    """网上买把伞, 在京东买打印纸; but not 我一般在京东买打印纸."""
    if not is_online(body.plain):
        return False
    if _ORDERING.within(body.plain):
        return True
    return _ends_in_good(body) and _BUYS.match(body.plain) is not None and not _ROUTINE.within(body.plain)


@cache
def _online() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(online_shops() - {"转转"} | {"下单"}))))


def errand_of(item: Item) -> str:
    """The kind of shop that one would go to for it; empty when none is known."""
    if item.shops and item.shops[0] in _GROCERS and "supermarket" in item.shops:
        return "supermarket"
    return item.shops[0] if item.shops else ""


def topic_of(body: Phrase) -> list[Item]:
    """The things that a remark is about: the 拖鞋 of 拖鞋被咬烂了."""
    body = body[-4 * _LONGEST_ITEM :]
    if broken := _WORN_OUT.search(body.plain):
        return items_in(body[: broken.start()])
    if goods := find_goods(body.plain):
        start, end, _ = goods[-1]
        for earlier, earlier_end, _ in reversed(goods[:-1]):
            if body.plain[earlier_end:start] in ("", "和", "、", "跟"):
                start = earlier
        return items_in(body[start:end])
    end = next((word.start for word in body.words if word.start and word.tag[0] in "vdpa"), len(body))
    return items_in(body[:end]) if end <= _LONGEST_ITEM and not _MODAL_TAIL.match(body.plain[:end]) else []


def by_shop(items: Iterable[Item]) -> list[list[Item]]:
    """The items in as few errands as is natural: each list is bought in one kind of shop."""
    errands: dict[str, list[Item]] = {}
    unplaced: list[Item] = []
    for item in {item.name.plain: item for item in items}.values():
        if not item.shops:
            unplaced.append(item)
        else:
            errands.setdefault(errand_of(item), []).append(item)
    lists = list(errands.values()) or [[]]
    lists[0] += unplaced
    return lists


def shops_for(items: Iterable[Item]) -> tuple[str, ...]:
    """The kinds of shop that sell all of them, or failing that the first of them."""
    sold = [item.shops for item in items if item.shops]
    if not sold:
        return ()
    return tuple(kind for kind in sold[0] if all(kind in shops for shops in sold)) or sold[0]
