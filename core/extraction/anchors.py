"""Places and people that a need waits for: 路过花店, 到家, 下次见老张, 跟Amy说."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from core.chinese.lexicon import Brand, PlaceKind, find_places, saved_place_named
from core.chinese.normalise import normalise
from core.extraction import syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue, word_class


@dataclass(frozen=True)
class Anchor:
    """`start` and `end` cover the words that say when; the need is the rest."""

    value: str
    name: str
    start: int
    end: int
    occasion: bool = True
    """It was said as the moment to be reminded (路过…, 见到…), not merely as where to go or whom to tell."""
    leaving: bool = False
    kinds: tuple[str, ...] = ()
    """The kind of shop that it is, if it is one."""


_OPENING = (
    "(?:<later_on>|<some_day>|等到?|如果|要是|万一|待|我们?|再|又|一|只要|每次|当|下班|顺路|顺便|路上|[ ,])"
)
_OPENINGS = Cue(f"{_OPENING}*$")
_NEXT_TIME = Cue("下次|下回|下一次|再|等|如果|要是|哪天|改天|时候|以后|回头")
_OCCASION = Cue("(?:<on_occasion>| ){0,3}")
_WHEN_SAID = Cue("(?:那儿|那里|那边|附近|门口)?(?:的时候|时|的话|以后|之后|后|了)")
_APPROACH = Cue(
    "(?:(?P<passing><passing>)|(?P<leaving><leaving>)|(?P<arriving><arriving>)|(?P<going><going>))"
    "(?:[^,到去]{0,6}(?:的|那家|那个|有)|一?[个家]|楼下|门口|附近|小区|小区门口|公司楼下| )?$"
)
_HOME = Cue(
    "(?P<leaving><leave_home>)(?!口|证|卡)|(?P<arriving><reach_home>)(?!长|具|电|政|乡|的(?!时候|话)|路上)"
)
_WORK = Cue(
    "(?:(?P<leaving><leaving>|从(?=..(?:走|出来|离开)))|<arriving>|去(?=..+(?:的时候|时)))"
    "(?:我们?|咱)?(?P<whose>[^,到的]{0,3}?)(?P<name>公司|单位|办公室|工位|宿舍|寝室|家[里门]?|小区|厂里)(?:走|出来|离开)?(?!的(?!时候|话)|长|群|邮箱|账|楼下|附近)"
)
_NAMED = Cue(
    "(?P<verb>路过|经过|途经|走到|到了|一到|到|去|离开)"
    "(?P<name>[^,到去把买拿取的了]{1,9}?<shop_ending>(?!<shop_ending>)|<elsewhere>)"
)
_PASSED = Cue("(?:路过|经过|途经)(?P<name>[^,]{2,8}?)(?=<on_occasion>|<buy>|<fetch>|帮|给|顺便|$)")
_TO_SOMEONE = Cue("<meeting> ?(?:我们?家?的?|咱|那个|楼[上下]|隔壁|对门)?$")
_WITH = Cue("<with> ?(?:我们?家?的?|咱|那个|楼[上下]|隔壁|对门|..[他她]|[^,]{2,5}的)?$")
_TELL = Cue("(?:<tell>|还给?|给(?=$)) ?(?:我们?家?的?|咱)?$")
_TOGETHER = Cue(" ?(?:再|一起)?<meeting_after>")
_TURNING_UP = Cue(" ?(?:下次|下回|再)?<turning_up>")
_TELLING = Cue(" ?(?:当面|好好|再)?<telling>")
_REMOTE = Cue("<remote>")
_RETURNING = Cue("(?:还给?|交给|带给|拿给|捎给) ?我?$")
_ANYONE = Cue(
    "(?:(?:下次|下回)[再去]?<meeting>|见到|见着|见了|[碰遇][到上见着])(?:我们?家?的?)?"
    "(?P<name>[^,的了]{1,6}?)(?:的人)?(?=的时候|时|的话|了|要|得|把|跟|问|给|带|让|还|说|$)"
)
_IN_PERSON = Cue(
    "(?:(?:下次|下回|再|等|改天|回头)(?:见面|碰面|见到|见着|碰到|遇到|见)(?:[他她]们?|(?=面)|(?<=面)|(?=的时候|时|了|<task_verb>|<coverb>))|见面(?=的时候|时|再|记得)|(?:见到|见着|碰到|遇到)[他她]们?)(?:的时候|时|了)?"
)
_REACH = 16


def find_place(body: Phrase, saved: Collection[str] = ()) -> Anchor | None:
    """The place that the clause waits for or goes to. `saved` are the user's own names for places."""
    found = [*_saved_places(body, saved), *_shops(body), *_home_and_work(body), *_named_places(body)]
    return min(
        found,
        key=lambda anchor: (anchor.kinds == () and anchor.value == "home", not anchor.occasion),
        default=None,
    )


def _approached(body: Phrase, start: int, end: int, value: str, kinds: tuple[str, ...]) -> Anchor | None:
    near = max(start - _REACH, 0)
    way = _APPROACH.search(body.plain[near:start])
    if way is None:
        return None
    said_when = _WHEN_SAID.match(body.plain, end)
    opening, tail = _span(body, near + way.start(), end)
    next_time = _NEXT_TIME.within(body.plain[opening:start])
    carried = (
        way["arriving"] and opening > 0 and body.plain[opening - 1] in word_class("put") | word_class("move")
    )
    if carried and not kinds:
        return None
    occasion = not carried and bool(not way["going"] or said_when or next_time)
    return Anchor(value, body.typed[start:end], opening, tail, occasion, bool(way["leaving"]), kinds)


def _span(body: Phrase, start: int, end: int) -> tuple[int, int]:
    """Widened over 下次 before it and 的时候 after it."""
    near = max(start - _REACH, 0)
    opening = _OPENINGS.search(body.plain[near:start])
    tail = _OCCASION.match(body.plain, end)
    after = tail.end() if tail else end
    while after > end and not body.breaks_at(after) and body.plain[after - 1] != "就":
        after -= 1
    return near + opening.start() if opening else start, after


def _saved_places(body: Phrase, saved: Collection[str]) -> Iterator[Anchor]:
    for name in sorted(saved, key=len, reverse=True):
        start = body.plain.find(normalise(name)) if name and name not in ("home", "work") else -1
        if start >= 0 and (anchor := _approached(body, start, start + len(name), name, ())):
            yield anchor


def _shops(body: Phrase) -> Iterator[Anchor]:
    for start, end, place in find_places(body.plain):
        value = place.id if isinstance(place, Brand) else place.kind
        own = _own_name_start(body, start) if isinstance(place, PlaceKind) else start
        if anchor := _approached(
            body, own, end, body.typed[own:end] if own < start else value, (place.kind,)
        ):
            yield anchor
        elif body.plain.startswith(("买", "的时候"), end) or (
            start == 0 and body.plain.startswith(("取", "拿"), end)
        ):
            yield Anchor(value, body.typed[start:end], start, end, occasion=False, kinds=(place.kind,))


def _own_name_start(body: Phrase, start: int) -> int:
    """Where 老刘粮油店 begins, given where 粮油店 does."""
    near = max(start - 8, 0)
    if _APPROACH.search(body.plain[max(start - _REACH, 0) : start]):
        return start
    return next((at for at in range(start - 2, near - 1, -1) if _APPROACH.search(body.plain[near:at])), start)


def _home_and_work(body: Phrase) -> Iterator[Anchor]:
    for match in _WORK.finditer(body.plain):
        start, end = match.span("name")
        value = saved_place_named(match["name"].removesuffix("门"))
        theirs = _SOMEONE_ELSES.within(match[0]) or (match["whose"] and value == "home")
        if value and not theirs and _stands_free(body, match.start()):
            yield Anchor(
                value, body.typed[start:end], *_span(body, *match.span()), leaving=bool(match["leaving"])
            )
    for match in _HOME.finditer(body.plain):
        if _stands_free(body, match.start()):
            yield Anchor("home", "家", *_span(body, *match.span()), leaving=bool(match["leaving"]))


def _stands_free(body: Phrase, start: int) -> bool:
    """Not the 到家 of 送到家, nor the 回家 of 带回家 or 坐高铁回家."""
    opening, _ = _span(body, start, start)
    if body.plain.endswith("在", 0, start):
        return False
    return opening == 0 or not any(map(syntax.is_verb, body[:opening].words[-4:]))


def _named_places(body: Phrase) -> Iterator[Anchor]:
    for match in (*_NAMED.finditer(body.plain), *_PASSED.finditer(body.plain)):
        start, end = match.span("name")
        if _stands_free(body, match.start()) and body.breaks_at(end):
            anchor = _approached(body, start, end, body.typed[start:end], ())
            if anchor and anchor.occasion:
                yield anchor


def find_person(body: Phrase) -> Anchor | None:
    """Whom the clause waits to meet, or has something to tell or to hand over."""
    found = [anchor for span in body.people[:4] if (anchor := _met(body, *span) or _told(body, *span))]
    if not any(anchor.occasion for anchor in found) and (anyone := _ANYONE.search(body.plain)):
        start, end = anyone.span("name")
        start = next((first for first, last in body.people if last == end), start)
        name = body[start:end]
        if not find_places(name.plain) and name.plain[0] not in "面他她" and _could_be_a_name(name):
            return Anchor(name.typed, name.typed, *_span(body, anyone.start(), anyone.end()))
    return min(found, key=lambda anchor: not anchor.occasion, default=None)


def _could_be_a_name(phrase: Phrase) -> bool:
    return not phrase.plain.endswith(("问题", "情况", "困难", "麻烦", "事")) and len(phrase) > 1


def _met(body: Phrase, start: int, end: int) -> Anchor | None:
    near = max(start - _REACH, 0)
    before, name = body.plain[near:start], body.typed[start:end]
    described = before.rfind("的") + 1 == len(before) and (verb := _ANYONE_VERB.search(before))
    if meeting := _TO_SOMEONE.search(before) or (described and verb):
        if body.plain.startswith("的", end) and not _WHEN_SAID.match(body.plain, end):
            return None
        return Anchor(name, name, *_span(body, near + meeting.start(), end))
    if (link := _WITH.search(before)) and (together := _TOGETHER.match(body.plain, end)):
        opening, tail = _span(body, near + link.start(), together.end())
        awaited = _NEXT_TIME.within(body.plain[opening:start]) or _WHEN_SAID.match(body.plain, together.end())
        if (awaited or together[0].endswith(("见面", "碰面"))) and (tail < len(body) or awaited):
            return Anchor(name, name, opening, tail)
    coming = _TURNING_UP.match(body.plain, end) or (
        before.endswith(("去", "到", "回")) and _HOUSE.match(body.plain, end)
    )
    if coming:
        opens = (
            0 if before.startswith("等") and before.endswith("的") else start - before.endswith(("去", "到"))
        )
        opening, tail = _span(body, opens, coming.end())
        if _NEXT_TIME.within(body.plain[opening : coming.end()]) or _WHEN_SAID.match(
            body.plain, coming.end()
        ):
            return Anchor(name, name, opening, tail)
    return None


_ANYONE_VERB = Cue("(?:见到|见着|碰到|遇到|碰见|遇见|下次见|下回见)(?=[^,]{1,6}的$)")
_HOUSE = Cue("家里?|那[儿里边]?")
_SOMEONE_ELSES = Cue("[他她]|客户|对方|保险|快递|物业")


def _told(body: Phrase, start: int, end: int) -> Anchor | None:
    before, name = body.plain[max(start - _REACH, 0) : start], body.typed[start:end]
    spoken_to = _WITH.search(before) and _TELLING.match(body.plain, end)
    handed = _RETURNING.search(before) or (before.endswith("给") and body.plain.startswith("带", end))
    if (spoken_to or handed or (_TELL.search(before) and not before.endswith("给"))) and not _is_remote(
        body, start
    ):
        return Anchor(name, name, start, start, occasion=False)
    return None


def _is_remote(body: Phrase, start: int) -> bool:
    return _REMOTE.within(body.plain[max(start - _REACH, 0) : start])


def meeting_unnamed(body: Phrase) -> Anchor | None:
    """下次见面…, where another clause says with whom."""
    found = _IN_PERSON.match(body.plain)
    return (
        Anchor("", "", 0, found.end())
        if found and not any(start <= found.end() for start, _ in body.people)
        else None
    )


def _occasion(body: Phrase) -> Anchor | None:
    return next((a for a in (find_place(body), find_person(body)) if a and a.occasion), None)


def opens_with_anchor(phrase: Phrase) -> bool:
    anchor = _occasion(phrase)
    return anchor is not None and anchor.start == 0


def is_only_anchor(body: Phrase) -> bool:
    """到家了, with nothing yet to do there."""
    anchor = _occasion(body)
    return anchor is not None and anchor.start == 0 and anchor.end >= len(body)
