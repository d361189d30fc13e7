"""A courier's notice, read as a pickup with its code."""

from core.chinese.display import fit
from core.chinese.normalise import normalise
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue
from core.model.extraction import Draft, TriggerSpec
from core.wording import labels

_SHELF = r"(?<![\d-])(?=\d{1,3}-\d{1,2}-\d{3,5}(?![\d-]))"
_LABEL = r"(?:取件码|取货码|提货码|提取码|取件号|凭)[是为:「\[【 ]{0,3}"
_CODE = Cue(rf"(?:{_LABEL}|{_SHELF})(?P<code>(?:[a-z]{{1,2}}-?)?\d[\da-z-]{{1,14}})")
_PARCEL = Cue("<parcel>|<locker>|取件")
_FROM_A_COURIER = Cue("^[【\\[]|您|请凭|请及时|请尽快|已到|已存|已放")
_WHERE = Cue(
    "(?:已送[至达到]|已存[入放]在?|已放[入在至]|到了?放[在到]?|到达?了?|[至在])"
    "(?P<where>[^,。;!到凭您请【】]{0,24}?(?:<locker>|[店室柜]|超市|门卫|前台))(?!<locker>|柜)"
)
_LONGEST = 300


def pickup(text: str) -> Draft | None:
    """None unless the text names a parcel and its code."""
    if len(text) > _LONGEST or not _PARCEL.within(normalise(text)):
        return None
    said = Phrase.of(text)
    if not (code := _CODE.search(said.plain)):
        return None
    number = said.typed[slice(*code.span("code"))]
    where = _WHERE.search(said.plain)
    place = said.typed[slice(*where.span("where"))] if where else ""
    return Draft(
        type="action",
        kind="task",
        summary=f"{'去' * bool(place)}{place}取快递，取件码{number}",
        display=fit(f"取快递 {number} 📦"),
        triggers=[
            TriggerSpec(type="location", value="express_pickup", label=labels.place("快递点", nearby=True))
        ],
        confidence=0.95,
        source=text,
    )


def is_from_a_courier(text: str) -> bool:
    """Whether it reads like a courier's message, all of which is then about the parcel."""
    return len(text) <= _LONGEST and _FROM_A_COURIER.within(normalise(text))
