"""Naming a return to the doctor, which is said as a bare 复查 and has to make sense months later."""

from core.extraction.need import Need
from core.extraction.vocabulary import Cue

_BARE = Cue(
    "(?:.{0,3}(?:医生|大夫)[说让叫]{1,2}我?.{0,12}?)??[要得再去来回]{0,3}(?P<visit>复[查诊])(?:一[下次])?"
)
_NO_MORE = Cue("(?:(?:医生|大夫)[说让叫]{1,2}我?)?[要得再去来回]{0,3}复[查诊](?:一[下次])?")
_DOCTOR = Cue("医生|大夫|主任|护士")
_AILING = Cue("牙|眼睛|视力|耳朵|鼻炎|嗓子|心脏|血[压糖脂]|甲状腺|[腰颈]椎|膝盖|皮肤|[胃肺肝肾腰腿脚]")


def says_no_more(deed: str) -> bool:
    """复查, 医生说复诊: the name says all that the clause does."""
    return _NO_MORE.fullmatch(deed) is not None


def name(need: Need) -> str | None:
    """我爸复查眼睛, 找何医生复诊; None when the other clauses say nothing of whom or what it is for."""
    bare = _BARE.fullmatch(need.head.deed.plain[:30])
    if bare is None:
        return None
    people = [
        r.body.typed[start - r.body.plain.endswith("我", 0, start) : end]
        for r in need.near
        for start, end in r.body.people
    ]
    patient = next((person for person in people if not _DOCTOR.within(person)), "")
    doctor = next((person for person in people if _DOCTOR.search(person, 1)), "")
    part = next((found[0] for r in need.near if (found := _AILING.search(r.body.plain))), "")
    if not (patient or doctor or part):
        return None
    visit = f"复查{part}" if part else bare["visit"]
    return f"{patient}{'找' + doctor if doctor else ''}{visit}"
