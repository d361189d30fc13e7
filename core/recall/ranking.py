"""Whether a text answers a question, how well, and which of its clauses say so."""

import re
from dataclasses import dataclass, field

from core.chinese.lexicon import good, kin_terms, members, person_aliases, roles
from core.chinese.vocabulary import blank, has, pattern
from core.planning.aspects import NUMBER, Aspect
from core.planning.focus import Focus, Term, Wanted
from core.planning.people import is_known
from core.recall.entries import Entry
from core.recall.matching import DISTANT, HINT, KIND_OF, PART, RELATED, SAME, Sought
from core.recall.owners import owner_of, rules_out
from core.recall.passages import Section, sections
from core.recall.rivals import WHO_HAS_IT, is_rival
from core.recall.senses import implied

_WELL_LISTED = 15
"""A category with more members than this is known well enough to say that a text names none."""
_PERSONAL = {
    "年龄",
    "生日",
    "老家",
    "职务",
    "单位",
    "爱好",
    "血型",
    "过敏",
    "忌口",
    "身高",
    "重量",
    "尺码",
    "学历",
    "电话",
    "住址",
}
_IN_LAWS = ("女婿", "儿媳", "嫂子", "姐夫", "妹夫", "弟妹", "外孙", "外孙女", "舅妈", "姑父", "姨父", "婶婶")
_IMPLIES = {
    "职务": "在[^,]{2,10}[开教管卖跑修送][一-鿿]",
    "单位": "在[^,]{2,10}[开教管卖跑修送][一-鿿]",
    "忌口": "不[能要可][喂沾碰]|[别勿]喂|[一闻吃喝].{1,6}就(?:恶心|难受|胀)",
    "尺码": r"(?:[衣服裤鞋裙帽衫]|穿)[^,]{0,4}\d{2,3}(?![\d块元年月号])",
    "价格": r"(?:补贴|补助|津贴|提成|时薪|营业额|流水|成本|一[晚天次箱斤个节])[^,]{0,4}\d",
}
"""Ways of giving an attribute with no word for it."""
_MEASURES = ("米", "公里", "瓦", "升", "毫安", "英寸", "像素")
"""Units that by themselves say which attribute is asked for."""
_MAY_WANT_A_CODE = "[码号锁]|怎么|怎样|如何|咋|多少|数字|wifi|网|登录|进"
_HANDED_OVER = "借[给走]|[拿带]走|[送交留还]给|给.{1,8}了"
_A_DATE = rf"{NUMBER} ?[号日点]|[周期拜][一二三四五六]"
_GIVES: dict[Wanted, str] = {
    "place": (
        "在|放|搁|收|藏|挪|移|停|塞|夹|挂|存|位于|地[点址]"
        "|于.{2,}(?:举[行办]|召开)|[去到进]|[里上下内边层楼]|那儿"
    ),
    "time": (
        rf"{NUMBER} ?[年月日号点时:]|[周期拜][一二三四五六日天末]"
        r"|[今明昨前后][天晚早年]|[上下]午|[月年][初中底]"
    ),
    "person": "由|给|跟|和|找|人[是为]|主讲|嘉宾",
    "number": NUMBER,
}


@dataclass
class Query:
    focus: Focus
    sought: list[Sought]
    own: bool = False
    """Only what is about the user will do."""
    hints: list[str] = field(default_factory=list)
    """Further words that the plan looks for."""


@dataclass
class Hit:
    entry: Entry
    section: Section
    forms: list[tuple[float, str]]
    """How each term was found."""
    score: float
    sure: bool
    fits: bool
    """It has enough in common with the question to be offered."""
    barred: bool
    """It is about someone or something else, or lacks what was asked for."""
    meant: bool = False
    """It fits by its meaning or by the plan's further words, rather than by the question's own."""
    rank: float = 0
    owner: str = ""
    """Whose the thing is, if someone's whom the question does not name."""


def judge(query: Query, entry: Entry, context: str = "") -> Hit:
    """The best section of an entry. `context` names the subject of a text that does not."""
    hits = [_judge(query, entry, section, context) for section in sections(entry.text)]
    return max(hits, key=lambda hit: (not hit.barred, hit.score))


def _judge(query: Query, entry: Entry, section: Section, context: str) -> Hit:
    focus = query.focus
    unsaid = (context, _unsaid(entry), implied(focus, entry.memory, section))
    behind = [Section((text,)) for text in unsaid if text]
    if section.owner and len(focus.people) > 1:
        behind.append(Section((section.owner,)))
    forms = []
    for sought in query.sought:
        strength, form = _find(sought, section, focus)
        for other in behind if strength < SAME else ():
            strength, form = max((strength, form), (min(sought.find(other)[0], SAME), ""))
        forms.append((strength, form))
    told = [_tells(aspect, entry, section) for aspect in focus.aspects]
    # Who has a thing tells where it is, if it is clearly that thing.
    lent = focus.locates and any(held >= PART for held, _ in forms) and has(_HANDED_OVER, section.plain)
    gives = lent or _gives(focus, entry, section)
    parts = [
        (sought.term.weight, strength) for sought, (strength, _) in zip(query.sought, forms, strict=True)
    ]
    parts += [(1 if aspect.strict else 0.5, held) for aspect, held in zip(focus.aspects, told, strict=True)]
    parts += [(0.3, gives)] if focus.wanted and not focus.aspects else []
    score = sum(weight * held for weight, held in parts) / (sum(weight for weight, _ in parts) or 1)
    topic = [
        (sought, held)
        for sought, (held, _) in zip(query.sought, forms, strict=True)
        if sought.term.weight == 1
    ]
    topic = topic or [(sought, held) for sought, (held, _) in zip(query.sought, forms, strict=True)]
    sender = next((memory.sender for memory in entry.memories), None)
    owner = owner_of(focus, section, [form for held, form in forms if held >= RELATED], sender)
    barred = (
        any(aspect.strict and not held for aspect, held in zip(focus.aspects, told, strict=True))
        or (focus.locates and not gives)
        or (
            focus.wanted == "number"
            and not (focus.aspects or focus.form == "count")
            and not _has_number(entry, section)
        )
        or _someone_else(query, section, forms)
        or (bool(owner) and rules_out(focus, section))
        or (
            has(WHO_HAS_IT, focus.text)
            and not (section.people or has("借|给|拿|那[儿里]?|手[里上]", section.plain))
        )
        or is_rival(focus, query.sought, section, forms)
    )
    hinted = any(hint in section.plain for hint in query.hints) or _same_wish(focus, entry, section)
    enough = _enough(focus, topic, told=any(told), gives=gives) and not _by_one_character(
        query, section, forms
    )
    fits = not barred and (hinted or enough or _same_person_vaguely(query, entry, forms))
    fits = fits and (hinted or not _beside_the_point(query, section, forms))
    sure = fits and score >= 0.7 and all(held >= KIND_OF for _, held in topic)
    if fits and not (sure or focus.aspects) and "密码" in section.clauses[0]:
        # A password is never offered as a guess at something else.
        fits = has(_MAY_WANT_A_CODE, focus.text)
    return Hit(entry, section, forms, max(score, RELATED * hinted), sure, fits, barred, hinted, owner=owner)


def _unsaid(entry: Entry) -> str:
    """What a memory is known to be about, though its summary does not say so."""
    if (memory := entry.memory) is None or len(sections(entry.text)) > 1:
        return ""
    source = memory.source if len(sections(memory.source)) == 1 and memory.source != entry.text else ""
    subjects = [fact.subject for fact in memory.facts if fact.subject not in entry.text + "我"]
    return " ".join(filter(None, [source, *subjects, memory.sender]))


def _tells(aspect: Aspect, entry: Entry, section: Section) -> float:
    told = max(aspect.told_in(section.plain), _has_fact(entry, section, aspect.name))
    return told or 0.6 * (aspect.name in _IMPLIES and has(_IMPLIES[aspect.name], section.plain))


def _has_number(entry: Entry, section: Section) -> bool:
    """The day and hour of a task are no amount."""
    task = entry.memories and all(memory.cycle for memory in entry.memories)
    return has(rf"{NUMBER}|[a-z]", blank(_A_DATE, section.plain) if task else section.plain)


def _has_fact(entry: Entry, section: Section, attribute: str) -> bool:
    facts = (fact for memory in entry.memories for fact in memory.current_facts)
    return any(fact.attribute == attribute and fact.value and fact.value in section.text for fact in facts)


def _find(sought: Sought, section: Section, focus: Focus) -> tuple[float, str]:
    strength, form = sought.find(section)
    if not (sought.is_person and strength):
        return strength, form
    alone = len(focus.people) == 1
    if form in kin_terms():
        at = section.plain.find(form)
        owners = [
            end
            for start, end in section.spans
            if start < at and section.plain[end:at] in ("的", "家", "家的", "他", "她", "")
        ]
        theirs = (
            bool(owners or section.owner)
            or strength == RELATED
            or section.plain[at - 1 : at] in ("他", "她", "其")
        )
        # 女婿 is said from the speaker's side, even straight after 女儿.
        theirs = theirs and not (at == 0 and person_aliases(form)[0] in _IN_LAWS and strength == 1)
        if theirs and "我" not in section.plain[max(at - 3, 0) : at]:
            return (0, "") if alone else (max(strength, KIND_OF), form)
    if alone and focus.aspects:
        before = section.plain[: section.plain.find(form)]
        later = len(before) >= len(section.clauses[0]) + len("，名叫")
        compared = has("[比与和跟同给]我?的?$", before) and any(name in before for name in section.subjects)
        passing = section.subjects and (later or compared)
        if section.only_owns(form) or (passing and form not in roles()):
            return 0, ""
    return strength, form


def _gives(focus: Focus, entry: Entry, section: Section) -> bool:
    if focus.wanted == "time" and entry.when:
        return True
    if focus.wanted == "person" and section.people:
        return True
    return gives_in(focus, section.plain)


def gives_in(focus: Focus, plain: str) -> bool:
    if focus.unit not in ("", "个") and focus.wanted == "number":
        unit = "[人位名]" if focus.unit in "人位名" else re.escape(focus.unit)
        return has(rf"{NUMBER}[多余]? ?{unit}", plain)
    return focus.wanted is not None and has(_GIVES[focus.wanted], plain)


def _someone_else(query: Query, section: Section, forms: list[tuple[float, str]]) -> bool:
    focus = query.focus
    if focus.wants_a_code and focus.about_self and section.people and has("接(?![着下驳])|送", section.plain):
        # The flight is that of whoever is met or seen off.
        return True
    personal = any(aspect.name in _PERSONAL for aspect in focus.aspects)
    if (query.own or (focus.about_self and personal and len(focus.topic) < 2)) and focus.wanted != "person":
        others = [name for name in section.subjects if name not in roles() or personal]
        mine = has("^我(?![的家们])|[说让叫给]我", section.plain) and not section.plain[1:].startswith(
            tuple(others)
        )
        others += (
            re.findall("(?<!其)[他她](?!们)", section.plain) if personal and "我" not in section.plain else []
        )
        if others and not mine:
            return True
    people = [(one.term, held) for one, (held, _) in zip(query.sought, forms, strict=True) if one.is_person]
    for at, (term, held) in enumerate(people):
        # In 同事王芳 the name decides.
        labels_next = (
            at + 1 < len(people) and people[at + 1][0].start == term.end and people[at + 1][1] >= KIND_OF
        )
        if held >= RELATED or (labels_next and people[at + 1][0].text not in kin_terms() | roles()):
            continue
        if any(one.is_child and one.term == term for one in query.sought):
            if personal or (term.start == 0 and any(name in kin_terms() for name in section.subjects)):
                return True
        elif term.text not in roles() or personal or (at and _is_owned(focus, term)):
            return True
    return False


def _is_owned(focus: Focus, term: Term) -> bool:
    """In 朵朵的老师叫什么, it is the teacher that has to be there."""
    return focus.text[term.start - 1] == "的"


def _same_person_vaguely(query: Query, entry: Entry, forms: list[tuple[float, str]]) -> bool:
    """What is known of someone may answer a question about them that names nothing definite."""
    focus = query.focus
    pairs = [(one.term, held) for one, (held, _) in zip(query.sought, forms, strict=True)]
    people = [term for term, held in pairs if term.kind == "person" and held >= KIND_OF]
    if not people or focus.exact or any(len(members(term.text)) > _WELL_LISTED for term, _ in pairs):
        return False
    if any(term.weight < 1 and len(term.text) > 1 and held >= SAME for term, held in pairs):
        return True
    missing = [term for term, held in pairs if term.weight == 1 and held < HINT]
    definite = any(
        is_known(term.text) or focus.text[people[-1].end : term.start] in ("", "的") for term in missing
    )
    facts = all(memory.kind in ("fact", "note") for memory in entry.memories)
    return facts and not definite and not focus.aspects and not has("[吗没]|是不是", focus.text)


def _beside_the_point(query: Query, section: Section, forms: list[tuple[float, str]]) -> bool:
    """Only the person is shared with 他爱吃啥, or only the verb with 电瓶在哪换的."""
    focus = query.focus
    pairs = [(one.term, held) for one, (held, _) in zip(query.sought, forms, strict=True)]
    rest = [(term, held) for term, held in pairs if term.kind != "person"]
    if not rest or focus.aspects:
        return False
    if has(r"(?:爱|喜欢)[吃喝](?:什么|啥)\W*$", focus.text):
        return not has("[吃喝爱]|喜欢|口味|最好|馋", section.plain) and all(held < HINT for _, held in rest)
    subject, held = pairs[0]
    familiar = subject.kind == "thing" and subject.start == 0 and len(subject.text) > 1 and good(subject.text)
    unmentioned = not held and not any(char in section.plain for char in subject.text)
    return bool(familiar) and unmentioned and all(len(term.text) == 1 for term, held in pairs if held)


def _by_one_character(query: Query, section: Section, forms: list[tuple[float, str]]) -> bool:
    """Whether all that several words have in common with the text is a piece of another word: 调音, 空调."""
    found = [(held, form) for held, form in forms if held >= HINT]
    if len(found) != 1 or len(query.focus.topic) < 2:
        return False
    held, form = found[0]
    return held <= RELATED and len(form) == 1 and all(word.text != form for word in section.words)


def _enough(focus: Focus, topic: list[tuple[Sought, float]], *, told: bool, gives: bool) -> bool:
    """Whether so much of the topic is there that the rest may be another way of putting it."""
    if not topic:
        return told
    things = [held for sought, held in topic if not sought.is_person]
    if not things:
        return any(held >= RELATED for _, held in topic)
    named = any(held >= RELATED for sought, held in topic if sought.is_person)
    if told and any(aspect.strict for aspect in focus.aspects):
        return named or max(things) >= RELATED
    nouns = [held for sought, held in topic if sought.term.kind == "thing"]
    if gives and not focus.form and nouns and min(nouns) >= KIND_OF and focus.wanted in ("time", "place"):
        # With every thing there, and a time or a place given, the verb may be another: 哪天发, 十五号到账.
        verbs = [sought.term for sought, held in topic if sought.term.kind == "deed" and held < HINT]
        if all(len(verb.text) == 1 and not has("^[了过的]", focus.text[verb.end :]) for verb in verbs):
            return True
    if focus.exact and (focus.wanted != "time" or len(things) < 3):
        throughout = len(things) > 1 and min(things) >= HINT and things[0] < 1
        # Stray characters, as in 捆货的绳, only describe.
        counted = sum(len(one.term.text) > 1 or held > 0 for one, held in topic if not one.is_person)
        return throughout or (things[-1] >= RELATED and sum(things) >= DISTANT * counted)
    if focus.aspects and not told:
        return max(things) >= KIND_OF
    # Of two words, the first alone names only the subject: 公司 in 公司年会.
    subject_only = len(things) == 2 and things[0] == 1 and things[1] < HINT and not (named or told)
    measured = gives and focus.unit in _MEASURES
    subject_only = subject_only and not measured and not has("了(?:怎么|咋)[办整]", focus.text)
    return (
        max(things) >= (HINT if named else DISTANT) or sum(held >= HINT for held in things) >= 2
    ) and not subject_only


def _same_wish(focus: Focus, entry: Entry, section: Section) -> bool:
    """想去哪儿玩 may be any wish to go somewhere, and 打算怎么办 any decision."""
    memory = entry.memory
    if not (
        memory
        and focus.wishes
        and not focus.exact
        and (memory.type == "intent" or "decision" in entry.targets)
    ):
        return False
    if any(len(members(term.text)) > _WELL_LISTED for term in focus.topic):
        return False
    verb = pattern("(?:想|打算)[要过着]?([去学看买吃养试读玩换考开送])").search(focus.text)
    return verb[1] in section.plain if verb else memory.type != "intent"


def nearly(hit: Hit) -> bool:
    """Whether it is worth offering, on request, when nothing fits."""
    return any(held >= PART for held, _ in hit.forms)
