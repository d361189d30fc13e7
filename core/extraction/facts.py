"""Statements as subject, attribute and value."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from core.chinese.lexicon import find_places, kin_terms, roles
from core.extraction import syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue, attributes, word_class
from core.model.extraction import SELF, Fact


@dataclass(frozen=True)
class Claim:
    """A fact as one clause states it. An empty subject is that of the clause before."""

    subject: Phrase
    attribute: str
    value: Phrase
    single: bool = False
    negated: bool = False
    personal: bool = False
    """Only a person or a pet has this attribute."""
    firm: bool = True
    """The construction leaves no doubt that this is something to be kept."""


CONTENT = "内容"
"""The attribute of a plain X是Y about a thing."""

_LONGEST = 120
_ADVERBS = "(?:<now_is>| ){0,4}"
_SUBJECT = f"(?P<subject>.{{0,24}}?){_ADVERBS}"
_VALUE = "(?P<value>.+?)了?"
_N = r"[\d.一二两三四五六七八九十百千万半零]+"

_ATTRIBUTE = Cue(
    f"{_SUBJECT}的?新?(?P<attribute><attribute>){_ADVERBS}(?P<link><copula>|[:=]|在|到|有)?[: ]*{_VALUE}"
)
_FIGURE = Cue(r"[\da-z一二两三四五六七八九十零幺\ue001+¥$]|农历|阴历|腊月|正月|[左右高低][眼压]")
_PUT = Cue(
    f"(?:我?{_ADVERBS}把)?{_SUBJECT}(?P<not>不|没)?(?:再)?"
    f"(?P<verb><put>(?:在|到|进|于|回)?了?|<move>(?:到|去|进|至)了?|改放在?|在|位于)(?P<value>.{{1,40}}?)(?:放着|收着|搁着|停着|挂着)?[了呢]?"
)
_SPOT = Cue("<spot>[a-z\\d-]*$|[a-z]\\d|\\d[楼层号]|<spot>的|[左右东西南北][边侧面]")
_SLOT = Cue("工位|座位|车位|办公室|位置")
_ALLERGY = Cue(
    f"{_SUBJECT}(?P<not>不)?(?:对|吃|喝|碰)(?P<value>.{{1,20}}?){_ADVERBS}(?:会|有点|严重|有些|特别)?(?P<no>不再?)?过敏.{{0,6}}"
)
_ALLERGIC = Cue("(?P<subject>我|他|她)?(?P<value>.{1,12}?)(?:严重|有点)?(?P<no>不)?过敏了?")
_TASTE = Cue(
    f"{_SUBJECT}(?:(?P<dislike><disliking>)|(?P<avoid><avoiding>)|(?P<like><liking>|改(?=[吃喝用])|[吃喝].{{1,3}}只|只(?=[吃喝用])))"
    "(?:的.{0,3}是|[吃喝用](?=.))?(?P<value>.{1,30}?)(?P<changed>了)?"
)
_CANNOT_EAT = Cue("(?P<subject>.{0,8}?)一?点儿?(?P<value>.{1,6}?)[都也](?:<avoiding>)")
_WORK = Cue(
    f"{_SUBJECT}(?P<not>不)?在(?P<value>.{{1,20}}?)(?:<works_at>了?|[当做任](?P<job>.{{2,10}}?)了?)",
)
_JOINED = Cue(f"{_SUBJECT}(?:<joins>|[去到](?=.{{2,12}}<works_at>了))(?P<value>.{{2,20}}?)(?:<works_at>)?了?")
_LEFT = Cue(f"{_SUBJECT}从(?P<value>.{{2,20}}?)(?:离职|辞职)了?")
_LIVES = Cue(
    f"{_SUBJECT}家?(?P<not>不)?(?:住在?(?!院|了|过|宿|房|址)|搬家?[到去]了?|家在)(?P<value>.{{2,40}}?)住?了?"
)
_COMES_FROM = Cue(f"{_SUBJECT}(?:是(?P<value>[^个的]{{2,5}})人|来自(?P<origin>.{{2,10}}))")
_AGE = Cue(f"{_SUBJECT}(?:今年|快|满|才)?(?P<value>{_N}周?岁(?:半|多|{_N}个月)?)了?")
_SIZE = Cue(
    f"{_SUBJECT}(?:穿|戴|的?[鞋脚]是?)(?P<value>(?:{_N}|x*[sml])[码号]?半?)(?:的?(?P<thing>.{{1,4}}?))?了?"
)
_WEIGHT = Cue(f"{_SUBJECT}(?:重|称了|有|瘦到|胖到)?(?P<value>{_N} ?(?:斤|公斤|kg|千克)[\\d半多]?)了?")
_PRICE = Cue(
    f"{_SUBJECT}(?:<price_word>|涨到|降到|(?={_N}<money>))(?P<value>(?:一<measure>)?{_N}(?:<money>.{{0,5}}|一<measure>))了?"
)
_BLOOD = Cue(f"{_SUBJECT}是?(?P<value>(?:ab|[abo])型)血")
_CALLED = Cue(f"{_SUBJECT}(?:名字)?(?P<verb>叫做?(?![我他她了醒车])|姓|属(?=.$))(?P<value>.{{1,12}})")
_STUDIES = Cue(f"{_SUBJECT}(?:在?[上读念]|分到|升)(?P<value>.{{0,8}}<schooling>.{{0,4}}?)了?")
_LOAN = Cue(
    f"(?P<subject>.{{0,8}}?)(?P<verb>借给了?|借了我|欠了?我|[找跟向管]我借了)(?P<value>.{{1,24}}?)了?"
)
_WANTS = Cue(f"{_SUBJECT}(?:说.?)?(?:一直|很|特别)?想要?(?P<value>.{{2,20}})")
_OF = Cue(f"(?P<subject>.{{1,20}})的(?P<attribute>[^的]{{1,6}}?){_ADVERBS}(?:<copula>|:)[: ]*{_VALUE}")
_IS = Cue(
    f"(?P<subject>.{{0,20}}?){_ADVERBS}(?<![不但可于总老要还真倒])(?P<link><copula>|:(?!\\d))[: ]*{_VALUE}"
)
_JOB = Cue("(?:一?[个名位])?(?:(?P<employer>.{2,12})的)?(?P<job>.{0,6}<job>)")
_OWN = Cue(
    "(?:我们家|我家|咱家|家里|我们|咱们|我|咱)的?(?=.)|那[个把本张台件只家]|这[个把本张台件只家]|新的?(?=..)"
)
_SOMEONE = Cue("[他她它]们?的?|那个?|这个?|其")
_LIST = Cue("[、和跟]|还有|以及")
_PET = Cue("(?:猫|狗|猫咪|狗狗|兔子|仓鼠)")
_PLACE = Cue("<shop_ending>$|公司$|小区$")
_REPORTED = Cue("(?:听说|据说|原来|我记得|我发现|发现|.{1,5}?说(?=[他她我]))")
_ARTICLE = Cue("[一两]?<measure>|新的?")
_SUBJECT_TAIL = Cue("(?:的|啊|呢|吧|<now_is>| )+$")
_ASIDE = Cue(r"(?<=[\u4e00-\u9fff])\([^()]{1,20}\)$")


def _claims(
    match_of: Cue, clause: Phrase, attribute: str, *, single: bool = False, personal: bool = True
) -> list[Claim]:
    match = match_of.fullmatch(clause.plain)
    if match is None:
        return []
    groups = match.groupdict()
    value = clause[slice(*match.span("value" if groups["value"] else "origin"))]
    negated = bool(groups.get("not") or groups.get("no"))
    subject = clause[: match.end("subject")] if groups["subject"] else Phrase()
    return [Claim(subject, attribute, value, single, negated, personal)]


def _group(clause: Phrase, span: tuple[int, int]) -> Phrase:
    return clause[span[0] : span[1]] if span[0] >= 0 else Phrase()


def _named_attribute(clause: Phrase) -> list[Claim]:
    """房东电话138…, 门锁密码改成1234了."""
    match = _ATTRIBUTE.fullmatch(clause.plain)
    if not match or not (match["link"] or _FIGURE.match(match["value"])):
        return []
    name, single = attributes()[match["attribute"]]
    subject, value = _group(clause, match.span("subject")), _group(clause, match.span("value"))
    if match["link"] == "在" and name not in ("位置", "地址", "住址", "老家", "生日"):
        return []
    if subject.plain.endswith(("打", "个", "回", "发", "改", "交", "量", "测")) and not match["link"]:
        return []
    if match["attribute"] == "手机" and not value.plain[0].isdigit():
        return []
    values = _each(value) if name in ("爱好", "过敏") else [value]
    personal = name in (
        "生日",
        "年龄",
        "老家",
        "住址",
        "职位",
        "爱好",
        "过敏",
        "血型",
        "身高",
        "血压",
        "血糖",
    )
    return [Claim(subject, name, one, single, personal=personal) for one in values]


def _location(clause: Phrase) -> list[Claim]:
    """护照在抽屉里, 钥匙我搁门口了, 工位换到十二楼了."""
    start = 0
    while match := _PUT.fullmatch(clause.plain[start:]) if start < len(clause) else None:
        verb_at = start + match.start("verb")
        said = match["verb"][-1] in "在到进于去至了" and len(match["verb"]) > 1
        inside = not clause.breaks_at(verb_at) or not (said or clause.breaks_at(start + match.end("verb")))
        named = (
            "的" in clause.plain[verb_at:] and "在" in match["value"] and not said and match["verb"] != "在"
        )
        if (
            (inside and not said and not _is_put_away(clause, verb_at))
            or named
            or (not said and "在" in match["value"][:4])
        ):
            start = verb_at + 1
            continue
        subject = clause[match.start("subject") if not start else 0 : start + match.end("subject")]
        value = clause[start + match.start("value") : start + match.end("value")]
        if syntax.opens_with_instruction(value) and not _SPOT.within(value.plain[-2:]) and not said:
            return []
        placed = (
            _SPOT.within(value.plain)
            or (said and match["verb"][0] in "放搁藏停挪")
            or _SLOT.within(subject.plain)
        )
        if not placed or subject.plain in ("我", "我们") and match["verb"] == "在":
            return []
        if not subject and not (said or match["not"] or match.start("verb") or match["verb"] == "在"):
            return []
        return [Claim(one, "位置", value, True, bool(match["not"])) for one in _each(subject)]
    return []


def _is_put_away(clause: Phrase, at: int) -> bool:
    """The dictionary may glue 放 to a neighbour; a final 了 shows that it is the verb all the same."""
    return clause.plain[at] in "放搁塞藏" and clause.plain.endswith("了")


def _allergy(clause: Phrase) -> list[Claim]:
    claims = _claims(_ALLERGY, clause, "过敏")
    if not claims and clause.people and clause.people[0][0] <= 1:
        end = clause.people[0][1]
        claims = [
            Claim(clause[:end], "过敏", claim.value, negated=claim.negated, personal=True)
            for claim in _claims(_ALLERGIC, clause[end:], "过敏")
        ]
    claims = claims or _claims(_ALLERGIC, clause, "过敏")
    return [Claim(c.subject, "过敏", one, False, c.negated, True) for c in claims for one in _each(c.value)]


def _taste(clause: Phrase) -> list[Claim]:
    """喜欢 and 不喜欢. With a final 了, 不喜欢 retires a liking."""
    if refused := _claims(_CANNOT_EAT, clause, "忌口"):
        return refused
    match = _TASTE.fullmatch(clause.plain)
    if (
        not match
        or match["value"].startswith(("的", "人", "好", "心"))
        or match["subject"].endswith(("可", "恋"))
    ):
        return []
    negated = bool(match["changed"] and not match["like"])
    attribute = "喜欢" if match["like"] or negated else "不喜欢" if match["dislike"] else "忌口"
    subject = _group(clause, match.span("subject"))
    values = _each(_group(clause, match.span("value")))
    return [Claim(subject, attribute, value, negated=negated, personal=True) for value in values]


def _work(clause: Phrase) -> list[Claim]:
    claims = _claims(_WORK, clause, "就职于", single=True)
    if claims and (match := _WORK.fullmatch(clause.plain)) and match["job"]:
        claims.append(
            Claim(claims[0].subject, "职位", _group(clause, match.span("job")), True, personal=True)
        )
    left = [
        Claim(c.subject, c.attribute, c.value, True, True, True) for c in _claims(_LEFT, clause, "就职于")
    ]
    return claims or left or _claims(_JOINED, clause, "就职于", single=True)


def _about_a_person(clause: Phrase) -> list[Claim]:
    return (
        _claims(_AGE, clause, "年龄", single=True)
        or _claims(_BLOOD, clause, "血型", single=True)
        or _claims(_COMES_FROM, clause, "老家", single=True)
        or _claims(_STUDIES, clause, "就读", single=True)
        or [c for c in _claims(_LIVES, clause, "住址", single=True) if _is_someone(c.subject)]
        or [c for c in _claims(_WANTS, clause, "想要") if c.subject.people and _is_someone(c.subject)]
    )


def _size(clause: Phrase) -> list[Claim]:
    """Shoes are what 尺码 means; the size of anything else is another attribute."""
    match = _SIZE.fullmatch(clause.plain)
    thing = match["thing"] if match and match["thing"] and "鞋" not in match["thing"] else ""
    return _claims(_SIZE, clause, f"{thing}尺码", single=True)


def _measures(clause: Phrase) -> list[Claim]:
    if syntax.opens_with_instruction(clause) and not syntax.has_aspect(clause):
        return []
    weights = [
        c for c in _claims(_WEIGHT, clause, "体重") if _is_someone(c.subject) or _PET.within(c.subject.plain)
    ]
    return weights or _claims(_PRICE, clause, "价格", single=True, personal=False)


def _loan(clause: Phrase) -> list[Claim]:
    match = _LOAN.fullmatch(clause.plain)
    if not match:
        return []
    subject, value = _group(clause, match.span("subject")), _group(clause, match.span("value"))
    if not match["verb"].startswith("借给"):
        return [Claim(subject, "借走", value, personal=True)]
    end = value.people[0][1] if value.people else 0
    thing = value[end:] or subject
    return [Claim(value[:end], "借走", thing, personal=True)] if end and thing else []


def _name(clause: Phrase) -> list[Claim]:
    """Cindy的女儿叫朵朵 gives Cindy a daughter; 猫叫年糕 gives the cat a name."""
    match = _CALLED.fullmatch(clause.plain)
    if not match or (not clause.breaks_at(match.start("verb")) and match["verb"] != "叫"):
        return []
    subject, value = _group(clause, match.span("subject")), _group(clause, match.span("value"))
    if len(subject.people) > 1 and subject.people[-1][1] == len(subject) and match["verb"][0] == "叫":
        start = subject.people[-1][0]
        return [Claim(subject[:start], subject.typed[start:], value, personal=True)]
    return [Claim(subject, {"叫": "名字", "姓": "姓", "属": "属相"}[match["verb"][0]], value, True)]


def _equation(clause: Phrase) -> list[Claim]:
    """X的Y是Z, and X是Z."""
    if (match := _OF.fullmatch(clause.plain)) and match["attribute"] not in "就也还都":
        subject, value = _group(clause, match.span("subject")), _group(clause, match.span("value"))
        attribute = _group(clause, match.span("attribute")).typed
        return [Claim(subject, attribute, value, single=match["attribute"] not in kin_terms() | roles())]
    match = _IS.fullmatch(clause.plain)
    if not match or match["link"] in ("为", "叫") and not clause.breaks_at(match.end("link")):
        return []
    subject, value = _group(clause, match.span("subject")), _group(clause, match.span("value"))
    if syntax.opens_with_instruction(subject) and "的" not in subject.plain and not subject.people:
        return []
    if not _is_someone(subject):
        return [Claim(subject, CONTENT, value, single=True, firm=syntax.has_object(subject))]
    if (job := _JOB.fullmatch(value.plain)) and not value.plain.startswith("我"):
        employer = [Claim(subject, "就职于", _group(value, job.span("employer")), True, personal=True)]
        title = Claim(subject, "职位", _group(value, job.span("job")), True, personal=True)
        return [title, *employer] if job["employer"] else [title]
    attribute = "关系" if value.plain.startswith("我") else "身份"
    return [Claim(subject, attribute, value.after(_OWN), personal=True, firm=bool(subject.people))]


_RULES: tuple[Callable[[Phrase], list[Claim]], ...] = (
    _allergy,
    _named_attribute,
    _work,
    _about_a_person,
    _size,
    _loan,
    _location,
    _measures,
    _taste,
    _name,
    _equation,
)


def claims_in(clause: Phrase) -> list[Claim]:
    """What the first construction that fits makes of a clause."""
    clause = (
        clause.after(_REPORTED) if not clause.people or "说" not in clause.plain[:7] else _unquoted(clause)
    )
    if len(clause) > _LONGEST or clause.plain.startswith("等"):
        return []
    return next((claims for rule in _RULES if (claims := rule(clause))), [])


def _unquoted(clause: Phrase) -> Phrase:
    """学姐说她对芒果过敏 is about 学姐; 医生说我… is about the user."""
    speaker, rest = clause[: clause.plain.index("说")], clause[clause.plain.index("说") + 1 :]
    if not _is_someone(speaker):
        return clause
    return speaker + rest[1:] if rest.plain.startswith(("他", "她")) else rest


def _each(phrase: Phrase) -> list[Phrase]:
    cuts = [
        match.span()
        for match in _LIST.finditer(phrase.plain)
        if match.start() and phrase.breaks_at(match.end())
    ]
    edges = [0, *(at for cut in cuts for at in cut), len(phrase)]
    return [phrase[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True) if end > start] or [
        phrase
    ]


def _is_someone(subject: Phrase) -> bool:
    plain = subject.plain.removesuffix("家")
    if plain in ("", "我", "我们") or plain in word_class("pronoun"):
        return True
    return any(end >= len(plain) for _, end in subject.people)


def has_own_subject(claim: Claim) -> bool:
    """False for 他…, and for a clause that names only an attribute."""
    return bool(_subject(claim.subject))


def _subject(said: Phrase) -> Phrase:
    """The same thing must come out alike however it is introduced: 我的护照, 护照, 那本护照."""
    subject = said.trimmed()
    subject = subject[:-8] + subject[-8:].without(_SUBJECT_TAIL) if len(subject) > 1 else subject
    if subject.plain in ("我", "我的", "我们", "自己", "本人") or said.plain == "我的":
        return Phrase.of(SELF)
    if subject.plain in ("我家", "我们家", "咱家", "家里"):
        return Phrase.of("家")
    if _SOMEONE.fullmatch(subject.plain):
        return Phrase()
    if subject.people and subject.people[-1][1] == len(subject):
        start = subject.people[-1][0]
        named = subject.plain[start:] not in kin_terms() | roles()
        if named or start <= 3 and subject.plain[0] in "我咱":
            return subject[start:]
    return subject.after(_OWN)


def facts_of(clauses: Iterable[tuple[Phrase, list[Claim]]]) -> list[Fact]:
    """The facts of one memory. A clause with no subject goes on about the last one named."""
    return list({(f.subject, f.attribute, f.value): f for f in _facts(clauses)}.values())


def _facts(clauses: Iterable[tuple[Phrase, list[Claim]]]) -> Iterator[Fact]:
    topic = person = Phrase()
    for clause, claims in clauses:
        if not claims and not topic:
            topic = _topic(clause)
        if clause.people and clause.people[0][0] <= 3 and not person:
            person = clause[slice(*clause.people[0])]
        for claim in claims:
            subject = (
                _subject(claim.subject)
                or (claim.personal and not _PET.within(topic.plain) and person)
                or topic
            )
            subject = subject or Phrase.of(SELF)
            value = claim.value.trimmed()
            if not value:
                continue
            named = claim.attribute in kin_terms() | roles()
            topic = value if named else subject
            person = topic if named or _is_someone(subject) else person
            yield Fact(
                subject=subject.typed,
                attribute=claim.attribute,
                value=value.typed,
                subject_type=_type_of(subject, claim),
                single=claim.single,
                relation=named or claim.attribute == "就职于",
                negated=claim.negated,
            )


def _topic(clause: Phrase) -> Phrase:
    """Whom or what a clause with no fact in it is about."""
    if clause.people and clause.people[0][0] <= 6:
        return clause[slice(*clause.people[0])]
    if (
        (at := clause.plain.find("了")) > 0
        and syntax.has_object(thing := clause[at + 1 :])
        and len(thing) <= 14
    ):
        return thing.after(_ARTICLE)
    verb = next((word for word in clause.words if word.start and word.tag[0] in "vdpa"), None)
    return _subject(clause[: verb.start] if verb else clause[:12])


def _type_of(subject: Phrase, claim: Claim) -> Literal["人物", "物品", "地点"]:
    if subject.plain == "家" or (_PLACE.within(subject.plain) and not claim.personal):
        return "地点"
    if _is_someone(subject) or (claim.personal and not _PET.within(subject.plain)):
        return "人物"
    return "地点" if any(end == len(subject) for _, end, _ in find_places(subject.plain)) else "物品"
