"""Errands that are only implied: a parcel has come, the tank is low, the credit has run out."""

from core.chinese.lexicon import errand_kinds
from core.extraction import syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue

_NO_CREDIT = Cue("<credit>.{0,5}(?:<run_out>|不足|欠费)|没有?<credit>了")
_PARCEL_WAITS = Cue(
    "<parcel>.{0,6}(?:到了|[到在].{0,8}(?:<locker>|了$))",
    "<locker>.{0,6}(?:有|到了|[压堆躺攒积搁][了着]|[放存]着).{0,6}(?:<parcel>|件)",
    "[买订寄拍购]的.{1,10}(?:到了?|放在?).{0,4}<locker>",
    "取件码|<parcel>.{0,14}[待未]取",
)
_HINT_OF_AN_ERRAND = Cue("[亮油取拿]|<parcel>|<locker>|<credit>")
_ERRAND_DONE = Cue("[取拿加充]了")
_OUT_OF_FUEL = Cue("亮了|没.{0,3}油|油.{0,4}<run_out>")
_READY = Cue("(?<![不没])(?:可以|能|可)[去来]?[取拿领提](?:货|件|车|回来)?了?$")
_UNCOLLECTED = Cue("在.{2,10}没去?[取拿]")


def is_ready(body: Phrase) -> bool:
    """照片可以取了, said with a day: it is to be fetched then."""
    return _READY.within(body.plain)


def is_implied(body: Phrase) -> bool:
    """快递到了, 油表亮了, 话费没了."""
    plain = body.plain
    if not _HINT_OF_AN_ERRAND.within(plain) or (_ERRAND_DONE.within(plain) and syntax.has_aspect(body)):
        return False
    fuel = _OUT_OF_FUEL.within(plain) and errand_kinds(plain)[:1] == ("gas_station",)
    return fuel or _PARCEL_WAITS.within(plain) or _UNCOLLECTED.within(plain) or _NO_CREDIT.within(plain)
