"""The places and people that bring a need back."""

from core.chinese.lexicon import brand_named, errand_kinds, find_places, place_kinds
from core.extraction import anchors, shopping, syntax
from core.extraction.acts import DEEDS, Act, Reading
from core.extraction.anchors import Anchor
from core.extraction.needs import Need
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue
from core.model.extraction import TriggerSpec

_TAKING = Cue("(?:带|捎|拎|买)(?![上着去他她我了])")
_BELONGINGS = Cue("<belongings>")
_VISITING = Cue("见|看望|探望|拜访|去看|去.{1,6}家|做客|吃饭|聚|回.{0,2}家")
_LEFT_AT = Cue("[在到]")


def place_triggers(need: Need) -> list[TriggerSpec]:
    """The place that was named, or else those that the need implies.

    A clock time is occasion enough, so then only a place said as the occasion (路过…) counts.
    """
    when, place = need.when, need.place
    if need.act is Act.APPOINTMENT and not (place and place.leaving):
        return []
    if place and place.occasion and not (when and when.has_clock and not place.kinds):
        return [_at(place)]
    text = " ".join(r.body.plain for r in need.near if r.act is not Act.OCCASION)
    if (
        need.act is Act.WISH
        or when
        and (when.has_clock or when.cycle)
        or shopping.is_online(text)
        and not place
    ):
        return []
    if place and (place.kinds or not when):
        return [_at(place)]
    if need.items and (kinds := shopping.shops_for(need.items)):
        return _near(kinds)
    if need.head.person or when and not when.vague and "快递" not in text and not need.items:
        return []
    return _near(_where_it_waits(need) or errand_kinds(text))


def _where_it_waits(need: Need) -> tuple[str, ...]:
    """大衣还在干洗店没取."""
    for reading in need.near:
        for start, _, place in find_places(reading.body.plain):
            if start and _LEFT_AT.match(reading.body.plain, start - 1):
                return (place.kind,)
    return ()


def _at(place: Anchor) -> TriggerSpec:
    brand = brand_named(place.value)
    name = brand.label if brand else place.name
    label = f"离开{name}时" if place.leaving else f"到{name}{'附近' * bool(place.kinds)}时"
    return TriggerSpec(
        type="location", value=place.value, confidence=0.95, label=label, leaving=place.leaving
    )


def _near(kinds: tuple[str, ...]) -> list[TriggerSpec]:
    return [
        TriggerSpec(
            type="location",
            value=kind,
            confidence=0.7 if rank else 0.85,
            label=f"到{place_kinds()[kind].label}附近时",
        )
        for rank, kind in enumerate(kinds)
    ]


def person_awaited(need: Need) -> str | None:
    """Whom the need waits for. One with a time of its own waits for nobody."""
    if need.when and not need.when.vague:
        return None
    doing = [r for r in need.near if r.act in DEEDS or r.act is Act.OCCASION or r is need.head]
    named = sorted((r.person for r in doing if r.person), key=lambda anchor: not anchor.occasion)
    if named and (named[0].occasion or not need.place and need.act is not Act.WISH):
        return named[0].name
    if any(anchors.meeting_unnamed(r.body) or _hands_over(r) for r in doing):
        return next((r.body.typed[slice(*r.body.people[0])] for r in need.near if r.body.people), None)
    return None


def _hands_over(reading: Reading) -> bool:
    return reading.deed.plain.startswith(
        ("还给他", "还给她", "还他", "还她", "跟他说", "跟她说", "告诉他", "告诉她")
    )


def person_trigger(name: str, *, prepare: bool) -> TriggerSpec:
    """With `prepare`, it arms a notice for the day before, once the meeting has a date."""
    label = f"见{name}的前一天" if prepare else f"见到{name}时"
    return TriggerSpec(type="person", value=name, label=label, role="prepare" if prepare else "due")


def things_to_get(need: Need) -> list[shopping.Item]:
    """What is to be taken to someone and has to be got first: 桂花糕, but not one's own 电脑."""
    meeting = any(r.person or (r.body.people and _VISITING.within(r.body.plain)) for r in need.near)
    if not meeting:
        return []
    for reading in need.near:
        for verb in _TAKING.finditer(reading.body.plain[:60]):
            things = _gifts(reading.body, verb.start())
            if things:
                return things
    return []


def _gifts(body: Phrase, at: int) -> list[shopping.Item]:
    rest = body[at + 1 :]
    if "把" in body.plain[:at] or rest.people and rest.people[0][0] == 0 or syntax.is_appointment(rest):
        return []
    items = shopping.items_in(rest)
    return [
        item
        for item in items
        if not _BELONGINGS.within(item.name.plain) and (item.good or len(item.described) < len(rest))
    ]
