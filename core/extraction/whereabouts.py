"""The place that a clause waits for or goes to: 路过花店, 到家, 离开公司时, 去宜家."""

from collections.abc import Collection, Iterator

from core.chinese.lexicon import Brand, find_places, saved_place_named
from core.chinese.normalise import normalise
from core.extraction import syntax
from core.extraction.anchors import REACH, Anchor, is_awaited, widened
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue

_MOTION = Cue("<passing>|<leaving>|<arriving>|<going>|<leave_home>|<reach_home>|[从去]")
_ERRAND = Cue("[买取拿]|的时候")
"""With no verb of motion, only this makes a shop the place: 药房买纱布."""
_APPROACH = Cue(
    "(?:<passing>|(?P<leaving><leaving>)|(?P<arriving><arriving>)|(?P<going><going>))"
    "(?:[^,到去]{0,6}(?:的|那家|有)|一?[个家]|<nearby>| )?$"
)
_HABITUALLY = Cue("(?:老是?|总是?|经常|常常?)(?=路过|经过)")
_CARRYING = Cue("(?:<put>|<move>)$")
_IN_THE_SHOP = Cue("买|的时候")
_HOME = Cue("(?P<leaving><leave_home>)(?![口证卡])", "<reach_home>(?![长具电政乡]|的(?!时候|话)|路上)")
_OWN_PLACE = Cue(
    "(?:(?P<leaving><leaving>|从(?=..(?:走|出来|离开)))|<arriving>|去(?=..+时))"
    "(?:我们?|咱)?(?P<whose>[^,到的]{0,3}?)(?P<name><own_place>)(?:走|出来|离开)?"
    "(?!的(?!时候|话)|[长群账]|邮箱|<nearby>)",
)
_SOMEONE_ELSES = Cue("[他她]|客户|对方|保险|快递|物业")
_NAMED = (
    Cue(
        "(?:<passing>|到了?|去|离开)(?!(?:家里?|公司|单位|办公室|宿舍)(?:[先再就]|<task_verb>|<coverb>))"
        "(?P<name>[^,到去把买拿取的了]{1,9}?<shop_ending>(?!<shop_ending>)|<elsewhere>)"
    ),
    Cue("(?:路过|经过|途经)(?P<name>[^,]{2,8}?)(?=<on_occasion>|<buy>|<fetch>|帮|给|顺便|$)"),
)
_REACHED = Cue(
    f"(?:等我?|我|一)?(?:到了?|路过|经过)(?P<name>[^时点期账货{TIME}]{{2,8}}?)(?:了|的时候|以?后)?就?(?:提醒|叫|喊)我"
)
_LONGEST_OWN_NAME = 8


def find_place(body: Phrase, saved: Collection[str] = ()) -> Anchor | None:
    """`saved` are the user's own names for places. In 回家路过超市, the shop is the place."""
    if _MOTION.within(body.plain):
        found = [*_saved_places(body, saved), *_shops(body), *_home_and_work(body), *_named_places(body)]
    else:
        found = list(_shops(body)) if _ERRAND.within(body.plain) else []
    if not found:
        return None
    return min(found, key=lambda anchor: (anchor.value == "home", not anchor.occasion))


def place_before_request(said: Phrase, body: Phrase) -> Anchor | None:
    """到服务区提醒我…: whatever stands between 到 and the request is a place."""
    found = _REACHED.match(said.plain)
    if found is None or found["name"] not in body.plain:
        return None
    start = body.plain.index(found["name"])
    end = start + len(found["name"])
    name = body[start:end]
    return Anchor(name.typed, name.typed, *widened(body, 0, end)) if syntax.has_object(name) else None


def _approached(body: Phrase, start: int, end: int, value: str, kinds: tuple[str, ...] = ()) -> Anchor | None:
    """The anchor for the name here, when a verb of motion leads to it."""
    near = max(start - REACH, 0)
    way = _APPROACH.search(body.plain[near:start])
    if way is None:
        return None
    verb = near + way.start()
    if _HABITUALLY.within(body.plain[near : verb + 2]):
        return None
    opening, closing = widened(body, verb, end)
    # The 到 of 放到 and of 跳槽到 only ends another verb.
    before = body[near:opening]
    carried = bool(way["arriving"] and before) and (
        before.words[-1].tag == "v" or _CARRYING.within(before.plain)
    )
    if carried and not kinds:
        return None
    # The 了 of 该去车站了 goes with its 该, and awaits nothing.
    time_to_go = body.plain.endswith("该", 0, verb)
    occasion = not (carried or time_to_go) and (not way["going"] or is_awaited(body, verb, end))
    return Anchor(value, body.typed[start:end], opening, closing, occasion, bool(way["leaving"]), kinds)


def _saved_places(body: Phrase, saved: Collection[str]) -> Iterator[Anchor]:
    for name in sorted(saved, key=len, reverse=True):
        start = body.plain.find(normalise(name)) if name and name not in ("home", "work") else -1
        if start >= 0 and (anchor := _approached(body, start, start + len(name), name)):
            yield anchor


def _shops(body: Phrase) -> Iterator[Anchor]:
    for start, end, place in find_places(body.plain):
        kinds = (place.kind,)
        if isinstance(place, Brand):
            own, value = start, place.id
        else:
            own = _own_name_start(body, start)
            value = body.typed[own:end] if own < start else place.kind
        if anchor := _approached(body, own, end, value, kinds):
            yield anchor
        elif _IN_THE_SHOP.match(body.plain, end) or (start == 0 and body.plain.startswith(("取", "拿"), end)):
            yield Anchor(value, body.typed[start:end], start, end, occasion=False, kinds=kinds)


def _own_name_start(body: Phrase, start: int) -> int:
    """Where 张记包子铺 begins, given where 包子铺 does."""
    if _APPROACH.within(body.plain[max(start - REACH, 0) : start]):
        return start
    near = max(start - _LONGEST_OWN_NAME, 0)
    return next((at for at in range(start - 2, near - 1, -1) if _APPROACH.within(body.plain[near:at])), start)


def _home_and_work(body: Phrase) -> Iterator[Anchor]:
    for match in _OWN_PLACE.finditer(body.plain):
        value = saved_place_named(match["name"].removesuffix("门"))
        theirs = _SOMEONE_ELSES.within(match[0]) or (match["whose"] and value == "home")
        if value and not theirs and _stands_free(body, match.start()):
            name = body.typed[slice(*match.span("name"))]
            yield Anchor(value, name, *widened(body, *match.span()), leaving=bool(match["leaving"]))
    for match in _HOME.finditer(body.plain):
        if _stands_free(body, match.start()):
            yield Anchor("home", "家", *widened(body, *match.span()), leaving=bool(match["leaving"]))


def _named_places(body: Phrase) -> Iterator[Anchor]:
    """A place that no lexicon knows goes by its name as said."""
    for cue in _NAMED:
        for match in cue.finditer(body.plain):
            start, end = match.span("name")
            anchor = _approached(body, start, end, body.typed[start:end])
            is_a_name = body.breaks_at(end) and body.plain[start] != "了"
            if anchor and anchor.occasion and is_a_name and _stands_free(body, match.start()):
                yield anchor


def _stands_free(body: Phrase, start: int) -> bool:
    """Not the 到家 of 送到家, the 回家 of 坐高铁回家, or the 进门 of 在进门处."""
    opening, _ = widened(body, start, start)
    before = body[:opening]
    someone_else = any(end == opening for _, end in body.people)
    return not (someone_else or before.plain.endswith("在")) and not any(
        map(syntax.is_verb, before.words[-4:])
    )
