"""A courier's notice, read as a pickup with its code."""

from core.chinese.display import fit
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue
from core.model.extraction import Draft, Fact, TriggerSpec

_CODE = r"(?P<code>[a-z]{0,2}\d[\da-z-]{2,14})"
_CODES = (Cue(rf"(?:取件码|取货码|提货码|提取码|取件号|取餐码|凭)[是为:「\[【 ]{{0,3}}{_CODE}"),)
_PARCEL = Cue("快递|包裹|快件|取件|驿站|丰巢|菜鸟|速递")
_FROM_A_COURIER = Cue("^[【\\[]|您|请凭|请及时|请尽快|已到|已存|已放")
_WHERE = Cue(
    r"(?:已到达?|已送[至达到]|已存[入放]在?|已放[入在至]|[到至在])(?P<where>[^,。;!到凭您请【】]{2,24}?(?:驿站|柜|店|超市|代收点|门卫|室|点|丰巢))"
)
_LONGEST = 300


def pickup(text: str, *, alone: bool) -> Draft | None:
    """None unless the text is a parcel notice. The user's own words count only when they are `alone`."""
    said = Phrase.of(text[:_LONGEST])
    code = next((found for cue in _CODES if (found := cue.search(said.plain))), None)
    if len(text) > _LONGEST or code is None or not _PARCEL.within(said.plain):
        return None
    if not (alone or _FROM_A_COURIER.within(said.plain)):
        return None
    number = said.typed[slice(*code.span("code"))]
    where = _WHERE.search(said.plain)
    place = said.typed[slice(*where.span("where"))] if where else ""
    return Draft(
        type="action",
        kind="task",
        summary=f"{'去' * bool(place)}{place}取快递，取件码{number}",
        display=fit(f"取快递 {number} 📦") if len(number) <= 11 else "取快递 📦",
        entities=[name for name in ("快递", place, number) if name],
        facts=[Fact(subject="快递", attribute="取件码", value=number)],
        triggers=[TriggerSpec(type="location", value="express_pickup", label="到快递点附近时")],
        confidence=0.95,
        source=text,
    )
