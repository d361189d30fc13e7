"""The constructions by which a clause states a fact. Whom it is about is settled in `facts`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from core.chinese.lexicon import kin_terms, roles
from core.extraction import syntax
from core.extraction.facts import CONTENT, Claim, is_someone
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue, KeyedCue, attributes

_LONGEST = 120
_PERSONAL = frozenset(
    {"生日", "年龄", "老家", "住址", "职位", "爱好", "过敏", "血型", "身高", "学历", "毕业于"}
)
_PLACES = frozenset({"位置", "地址", "住址", "老家", "生日"})

_ADVERBS = "(?:<now_is>| ){0,3}"
_WHO = f"(?P<subject>.{{0,24}}?){_ADVERBS}"
_VALUE = "(?P<value>.+?)了?"
_N = r"[\d.一二两三四五六七八九十百千万半零]{1,12}"


def _said_of(predicate: str, *, key: str) -> Cue:
    """A subject and then the predicate, which always has the `key` in it."""
    return KeyedCue(_WHO + predicate, key=key)


@dataclass(frozen=True)
class _Form:
    """A construction that states one attribute of a person. A group named `not` takes the fact back."""

    attribute: str
    cue: Cue
    single: bool = True
    listed: bool = False
    """The value may be a list: 对花生和虾过敏."""

    def claims(self, clause: Phrase) -> list[Claim]:
        match = self.cue.fullmatch(clause.plain)
        if match is None:
            return []
        subject, value = _part(clause, match, "subject"), _part(clause, match, "value")
        negated = bool(match.groupdict().get("not"))
        values = _each(value) if self.listed else [value]
        claims = [Claim(subject, self.attribute, one, self.single, negated, personal=True) for one in values]
        if job := _part(clause, match, "job"):
            claims.append(Claim(subject, "职位", job, single=True, personal=True))
        return claims


_ALLERGY = _Form(
    "过敏",
    Cue(
        f"{_WHO}[对吃喝碰](?P<value>.{{1,20}}?){_ADVERBS}(?:会|有点|严重|有些|特别)?(?P<not>不再?)?过敏.{{0,6}}"
    ),
    single=False,
    listed=True,
)
_ALLERGIC = _Form(
    "过敏", Cue("(?P<subject>[我他她]?)(?P<value>.{1,12}?)(?:严重|有点)?(?P<not>不)?过敏了?"), False, True
)
_AVOIDS = _Form("忌口", Cue("(?P<subject>.{0,8}?)一?点儿?(?P<value>.{1,6}?)[都也]<avoiding>"), single=False)
_JOB_AFTER = "(?:担任|出任|从事|[当做]|(?<![主责])任)(?P<job>.{2,12}?)(?:工作|一职)?"
_PERSON_FORMS = (
    _Form(
        "就职于",
        _said_of(f"(?P<not>不)?在(?:一家)?(?P<value>.{{2,20}}?)(?:{_JOB_AFTER}|<works_at>)了?", key="在"),
    ),
    _Form("就职于", _said_of("(?P<not>从)(?P<value>.{2,20}?)(?:离职|辞职)了?", key="[离辞]职")),
    _Form(
        "就职于",
        _said_of(
            "(?:<joins>(?!的)|[去到](?=.{2,12}<works_at>了))(?P<value>.{2,20}?)<works_at>?了?",
            key="<joins>|<works_at>",
        ),
    ),
    _Form(
        "职位",
        _said_of("(?:担任|现任|出任|升任|升了|当上了?)(?P<value>.{2,14}?)(?:一职)?了?", key="[任升当]"),
    ),
    _Form(
        "年龄", _said_of(f"(?:今年|现年|年仅|[快满才])?(?P<value>{_N}周?岁(?:半|多|{_N}个月)?)了?", key="岁")
    ),
    _Form("血型", _said_of("是?(?P<value>(?:ab|[abo])型)血", key="型血")),
    _Form(
        "老家",
        _said_of("(?:是(?=[^个的]{2,6}人$)|来自|祖籍是?|老家)(?P<value>.{2,10}?)人?", key="[是来祖老]"),
    ),
    _Form(
        "毕业于",
        _said_of(
            "(?:毕业于|(?<=[科士])就读于|是(?=.{2,12}毕业))(?P<value>.{2,16}?)(?:毕业的?)?", key="毕业|就读"
        ),
    ),
    _Form("学历", _said_of("(?:拥有|获得了?|取得了?)(?P<value>.{2,10})学位", key="学位")),
    _Form(
        "就读",
        _said_of(
            "(?:就读于|在?[上读念]|分到|升)了?(?P<value>.{0,8}<schooling>.{0,4}?)了?", key="<schooling>"
        ),
    ),
)
_LIVES = _Form(
    "住址", _said_of("家?(?P<not>不)?<lives>(?![院了过宿房址])(?P<value>.{2,40}?)住?了?", key="<lives>")
)
_WANTS = _Form("想要", _said_of("(?:说.?)?(?:一直|很|特别)?想要?(?P<value>.{2,20})", key="想"), single=False)
_SIZE = _Form(
    "尺码",
    _said_of(
        f"(?:[穿戴]|的?[鞋脚]是?)(?P<value>(?:{_N}|x*[sml])[码号]?半?)(?:的?(?P<thing>.{{1,4}}?))?了?",
        key="[穿戴鞋脚]",
    ),
)
_WEIGHT = _Form(
    "体重",
    _said_of(f"(?:重|称了|有|瘦到|胖到)?(?P<value>{_N} ?(?:斤|公斤|kg|千克)[\\d半多]?)了?", key="[斤克g]"),
    False,
)
_PRICE = _Form(
    "价格",
    _said_of(
        f"(?:<price_word>|(?={_N}<money>))(?P<value>(?:一<measure>)?{_N}(?:<money>.{{0,5}}|一<measure>))了?",
        key="<price_word>|<money>",
    ),
)

_ATTRIBUTE = _said_of(
    f"的?新?(?P<attribute><attribute>)(?:{_ADVERBS}(?P<link><copula>|[:=在到有]))?了?[: ]*{_VALUE}",
    key="<attribute>",
)
_FIGURE = Cue(r"[\da-z一二两三四五六七八九十零幺\ue001+¥$]|农历|阴历|腊月|正月|[左右高低][眼压]")
_ACTED_ON = Cue("[打个回发改交量测]$")
_PUT = Cue(
    "(?P<not>不再?|没)?(?P<verb>(?P<settled><put>[在到进于回]了?|<move>[到去进至]了?|改放在?|位于)|<put>|在)"
)
_BEFORE_PUTTING = Cue(f"^我?{_ADVERBS}把|(?:[让被给].{{1,4}}[拿带借]走了)$")
_AFTER_PUTTING = Cue("(?:<put>着|找[着到])?了?$")
_SPOT = Cue(r"<spot>[a-z\d-]*$|[a-z]\d|\d[楼层号]|<spot>的|[左右东西南北][边侧面]")
_SLOT = Cue("工位|座位|车位|办公室|位置")
_TASTE = _said_of(
    "(?:(?P<dislike><disliking>)|(?P<avoid><avoiding>)|<liking>|改(?=[吃喝用])|[吃喝].{1,3}只|只(?=[吃喝用]))"
    "(?:的.{0,3}是|[吃喝用](?=.))?(?P<value>(?![吃喝]$)[^的人心].{0,30}?)(?P<changed>了)?",
    key="<disliking>|<avoiding>|<liking>|[改只]",
)
_CALLED = _said_of(
    "(?:名字)?(?P<verb>名?叫做?(?![我他她了醒车])|姓|属(?=.$))(?P<value>.{1,12})", key="[叫姓属]"
)
_LOAN = Cue("(?P<subject>.{0,8}?)(?:(?P<lent>借给了?)|借了我|欠了?我|[找跟向管]我借了)(?P<value>.{1,24}?)了?")
_DONE_BY = _said_of("由(?P<value>.{2,24}?)(?:全权|全程|独家)?(?P<role><done_by>)", key="由")
_OF = Cue(f"(?P<subject>.{{1,20}})的(?P<attribute>[^的]{{1,6}}?){_ADVERBS}(?:<copula>|:)[: ]*{_VALUE}")
_IS = _said_of(f"(?<![不但可于总老要还真倒])(?P<link><copula>|:(?!\\d))[: ]*{_VALUE}", key="<copula>|:")
_JOB = Cue("(?:一?[个名位])?(?:(?P<employer>.{2,12})的)?(?P<job>.{0,6}<job>)")
_MINE = Cue("我们?的?")
_LIST = Cue("[、和跟与]|还有|以及|也(?:<avoiding>|<disliking>|<liking>)[吃喝]?")
_PET = Cue("<pet>")
_REPORTED = Cue("听说|据说|原来|我记得|我?发现")
_ASIDE = Cue(r"(?<=[\u4e00-\u9fff])\([^()]{1,20}\)$")
_LODGING = Cue("酒店|宾馆|旅馆|民宿|客栈|招待所|医院|房间$")


def claims_in(clause: Phrase) -> list[Claim]:
    """What the first construction that fits makes of a clause."""
    if len(clause) > _LONGEST or clause.plain.startswith("等"):
        return []
    clause = _unquoted(clause.without(_ASIDE)).after(_REPORTED)
    for rule in _RULES:
        if found := rule(clause):
            # 我不是本地人 denies something, and states nothing.
            return [claim for claim in found if not claim.subject.plain.endswith(("不", "没"))]
    return []


def _unquoted(clause: Phrase) -> Phrase:
    """表妹说她不吃羊肉 is about 表妹; 医生说我… is about the user."""
    at = clause.plain.find("说", 1, 8)
    if at < 0 or not clause.people or not is_someone(clause[:at]) or clause.plain.startswith("想", at + 1):
        return clause
    speaker, rest = clause[:at], clause[at + 1 :]
    return speaker + rest[1:] if rest.plain.startswith(("他", "她")) else rest


def _part(clause: Phrase, match: re.Match[str], name: str) -> Phrase:
    return clause[slice(*match.span(name))] if name in match.re.groupindex and match[name] else Phrase()


def _each(phrase: Phrase) -> list[Phrase]:
    cuts = [
        match.span()
        for match in _LIST.finditer(phrase.plain)
        if match.start() and phrase.breaks_at(match.end())
    ]
    edges = [0, *(at for cut in cuts for at in cut), len(phrase)]
    parts = [phrase[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [part for part in parts if part] or [phrase]


def _allergy(clause: Phrase) -> list[Claim]:
    """对花生过敏, and 小宝花生过敏."""
    if "过敏" not in clause.plain:
        return []
    end = clause.people[0][1] if clause.people and clause.people[0][0] <= 1 else 0
    unmarked = [
        replace(claim, subject=clause[:end] or claim.subject) for claim in _ALLERGIC.claims(clause[end:])
    ]
    return _ALLERGY.claims(clause) or unmarked


def _named_attribute(clause: Phrase) -> list[Claim]:
    """房东电话138…, 门锁密码改成1234了."""
    match = _ATTRIBUTE.fullmatch(clause.plain)
    if match is None:
        return []
    name, single = attributes()[match["attribute"]]
    subject, value = _part(clause, match, "subject"), _part(clause, match, "value")
    if not match["link"] and (
        _ACTED_ON.within(subject.plain) or not (_FIGURE.match(value.plain) or name == "爱好")
    ):
        return []
    if (match["link"] == "在" and name not in _PLACES) or (
        match["attribute"] == "手机" and not value.plain[0].isdigit()
    ):
        return []
    values = _each(value) if name in ("爱好", "过敏") else [value]
    return [Claim(subject, name, one, single, personal=name in _PERSONAL) for one in values]


def _about_someone(clause: Phrase) -> list[Claim]:
    """Forms that would fit a thing too, so the subject has to be a person."""
    lives = [
        replace(claim, attribute="暂住") if _LODGING.within(claim.value.plain) else claim
        for claim in _LIVES.claims(clause)
        if is_someone(claim.subject)
    ]
    return lives or [
        claim for claim in _WANTS.claims(clause) if claim.subject.people and is_someone(claim.subject)
    ]


def _size(clause: Phrase) -> list[Claim]:
    """Shoes are what 尺码 means; the size of anything else is another attribute."""
    match = _SIZE.cue.fullmatch(clause.plain)
    thing = match["thing"] if match and match["thing"] and "鞋" not in match["thing"] else ""
    return [replace(claim, attribute=f"{thing}尺码") for claim in _SIZE.claims(clause)] if match else []


def _loan(clause: Phrase) -> list[Claim]:
    match = _LOAN.fullmatch(clause.plain)
    if match is None:
        return []
    who, thing = _part(clause, match, "subject"), _part(clause, match, "value")
    if match["lent"]:
        end = thing.people[0][1] if thing.people else 0
        who, thing = thing[:end], thing[end:] or who
    return [Claim(who, "借走", thing, personal=True)] if who and thing else []


def _location(clause: Phrase) -> list[Claim]:
    """护照在抽屉里, 钥匙我搁门口了, 药箱挪到储物间了."""
    for verb in _PUT.finditer(clause.plain):
        if not _is_locating_verb(clause, verb):
            continue
        subject = clause[: verb.start()].without(_BEFORE_PUTTING)
        value = clause[verb.end() :].without(_AFTER_PUTTING)
        if _is_a_spot(subject, verb, value):
            return [
                Claim(one, "位置", value, single=True, negated=bool(verb["not"])) for one in _each(subject)
            ]
    return []


def _is_locating_verb(clause: Phrase, verb: re.Match[str]) -> bool:
    """Not the 存 of 存照片的U盘在…, nor the 收 of 收纳盒."""
    if verb["settled"]:
        return True
    start, end = verb.span("verb")
    if verb["verb"] == "在":
        return not clause.plain.endswith(("现", "正", "实"), 0, start)
    put_away = verb["verb"] in "放搁塞藏" and clause.plain.endswith("了")
    whole = put_away or (clause.breaks_at(start) and clause.breaks_at(end))
    return whole and "在" not in clause.plain[end:] and bool(start)


def _is_a_spot(subject: Phrase, verb: re.Match[str], value: Phrase) -> bool:
    spot = _SPOT.within(value.plain)
    if not value or len(subject) > 24 or _is_a_deed(subject):
        return False
    if verb["settled"]:
        return spot or verb["verb"][0] in "放搁藏停挪位" or _SLOT.within(subject.plain)
    doing = not _SPOT.within(value.plain[-2:]) and syntax.opens_with_instruction(value)
    return (spot or _SLOT.within(subject.plain)) and not doing and subject.plain not in ("我", "我们")


def _measures(clause: Phrase) -> list[Claim]:
    weights, prices = _WEIGHT.claims(clause), _PRICE.claims(clause)
    if not (weights or prices) or (syntax.opens_with_instruction(clause) and not syntax.has_aspect(clause)):
        return []
    return [claim for claim in weights if is_someone(claim.subject) or _PET.within(claim.subject.plain)] or [
        replace(claim, personal=False, single="花了" not in clause.plain)
        for claim in prices
        if not (claim.subject.people or syntax.has_aspect(claim.subject))
        and (claim.subject or clause.plain[0] in "花卖要才")
    ]


def _taste(clause: Phrase) -> list[Claim]:
    """喜欢 and 不喜欢. With a final 了, 不喜欢 retires a liking."""
    match = _TASTE.fullmatch(clause.plain)
    if match is None or match["subject"].endswith(("可", "恋")):
        return []
    against = match["dislike"] or match["avoid"]
    negated = bool(against and match["changed"])
    attribute = "喜欢" if negated or not against else "不喜欢" if match["dislike"] else "忌口"
    subject, values = _part(clause, match, "subject"), _each(_part(clause, match, "value"))
    return [Claim(subject, attribute, value, negated=negated, personal=True) for value in values]


def _name(clause: Phrase) -> list[Claim]:
    """老何的儿子叫亮亮 gives 老何 a son; 猫叫汤圆 gives the cat a name."""
    match = _CALLED.fullmatch(clause.plain)
    if match is None or not ("叫" in match["verb"] or clause.breaks_at(match.start("verb"))):
        return []
    subject, value = _part(clause, match, "subject"), _part(clause, match, "value")
    if "叫" not in match["verb"]:
        return [Claim(subject, "姓" if match["verb"] == "姓" else "属相", value, single=True)]
    if len(subject.people) > 1 and subject.people[-1][1] == len(subject):
        start = subject.people[-1][0]
        return [Claim(subject[:start], subject.typed[start:], value, personal=True)]
    return [Claim(subject, "名字", value, single=True)]


def _done_by(clause: Phrase) -> list[Claim]:
    """峰会由市场部主办."""
    match = _DONE_BY.fullmatch(clause.plain)
    if match is None:
        return []
    attribute = match["role"] + ("人" if match["role"] in ("负责", "主持", "主讲") else "方")
    return [Claim(_part(clause, match, "subject"), attribute, _part(clause, match, "value"), single=True)]


def _attribute_as_said(clause: Phrase) -> list[Claim]:
    """X的Y是Z."""
    match = _OF.fullmatch(clause.plain)
    if match is None or (match["subject"] in ("我", "我们") and len(clause.people) > 1):
        return []
    attribute = _part(clause, match, "attribute")
    if (attribute.people and attribute.plain not in kin_terms() | roles()) or attribute.plain in "就也还都":
        return []
    subject, value = _part(clause, match, "subject"), _part(clause, match, "value")
    return [Claim(subject, attribute.typed, value, single=not attribute.people)]


def _equation(clause: Phrase) -> list[Claim]:
    """X是Y."""
    match = _IS.fullmatch(clause.plain)
    if match is None or (
        match["link"] in ("为", "叫") and not all(map(clause.breaks_at, match.span("link")))
    ):
        return []
    subject, value = _part(clause, match, "subject"), _part(clause, match, "value")
    if _is_a_deed(subject) and not subject.people:
        return []
    if not is_someone(subject):
        return [Claim(subject, CONTENT, value, single=True, firm=syntax.has_object(subject))]
    if mine := _MINE.match(value.plain):
        return [Claim(subject, "关系", value[mine.end() :], personal=True, firm=bool(subject.people))]
    if job := _JOB.fullmatch(value.plain):
        said = {"职位": _part(value, job, "job"), "就职于": _part(value, job, "employer")}
        return [
            Claim(subject, name, one, True, personal=True)
            for name, one in said.items()
            if one and not one.plain.endswith(("里", "部门")) and one.plain != "公司"
        ]
    return [Claim(subject, "身份", value, personal=True, firm=bool(subject.people))]


def _is_a_deed(subject: Phrase) -> bool:
    """去公司坐地铁 is one; 存折 and 修车的师傅 are not."""
    return len(subject) > 3 and "的" not in subject.plain and syntax.opens_with_instruction(subject)


_RULES: tuple[Callable[[Phrase], list[Claim]], ...] = (
    _allergy,
    _named_attribute,
    *(form.claims for form in _PERSON_FORMS),
    _about_someone,
    _size,
    _loan,
    _done_by,
    _location,
    _measures,
    _AVOIDS.claims,
    _taste,
    _name,
    _attribute_as_said,
    _equation,
)
