"""Whom each claim is about, so that the same thing has the same subject however it is told."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from core.chinese.lexicon import find_places, good, kin_terms, roles, surnames
from core.extraction import syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue, word_class
from core.model.extraction import SELF, Fact

CONTENT = "内容"
"""The attribute of a plain X是Y about a thing."""

LOOKED_UP = frozenset({"位置", "密码", "过敏", "电话"})
"""What people note down one by one, to look up later."""
_OF_A_THING = frozenset({"位置", "密码", "型号", "账号", "品牌"})
"""With these, the Y of X的Y is a thing of its own, and no mere aspect of X."""

_WHAT_IT_IS = frozenset({CONTENT, "关系", "身份"})

_OWN = Cue("(?:我们家|我家|咱家|家里|我们|咱们|我|咱)的?(?=.)|[那这该][个把本张台件只家款]|新的(?=..)")
_SOMEONE = Cue("[他她它]们?的?|[那这]个?|其|本人")
_DENIED = Cue("(?P<subject>.{1,12}?)[并可又]?不是")
_POSSESSED = Cue("[他她它其]的?")
_ADVERBIAL = Cue("(?:的|<now_is>|<circumstance>| )$")
_PART = Cue("<part>+")
_PET = Cue("<pet>")
_PET_NAMED = Cue("<pet>(?=..$)")
_PLACE = Cue("(?:<shop_ending>|公司|小区)$")
_ARTICLE = Cue("[一两]?<measure>|新的?")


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


def facts_of(clauses: Iterable[tuple[Phrase, list[Claim]]], *, earlier: str = "") -> list[Fact]:
    """The facts of one memory. A clause with no subject goes on about the last one named.

    `earlier` is the person last named before this memory, for a 他 that has no one nearer.
    """
    found = _facts(list(clauses), Phrase.of(earlier))
    return list({(fact.subject, fact.attribute, fact.value): fact for fact in found}.values())


def has_own_subject(claim: Claim) -> bool:
    """False for 他…, for an attribute alone, and for a part of something named before: 办公室, 整机."""
    subject = _bare(claim.subject)
    if not subject or _PART.fullmatch(subject.plain[:20]) or _POSSESSED.match(subject.plain):
        return False
    return not claim.personal or is_someone(subject) or bool(subject.people) or _PET.within(subject.plain)


def is_someone(subject: Phrase) -> bool:
    """A person, by name or by pronoun, or nobody named at all."""
    bare = _bare(subject)
    return (
        bare.plain.removesuffix("家") in ("", SELF) or _ends_in_a_person(subject) or _ends_in_a_person(bare)
    )


def _ends_in_a_person(phrase: Phrase) -> bool:
    return bool(phrase.people) and phrase.people[-1][1] >= len(phrase.plain.removesuffix("家"))


def _facts(clauses: list[tuple[Phrase, list[Claim]]], earlier: Phrase) -> Iterator[Fact]:
    topic = person = Phrase()
    of_another = of_a_pet = False
    last = next((claims[-1] for _, claims in reversed(clauses) if claims), None)
    for clause, claims in clauses:
        if not topic and clause.plain.startswith(("他", "她")):
            topic = person = earlier
            of_another = True
        if not claims and (denied := _DENIED.match(clause.plain)):
            # 我不是本地人，是湖南人 goes on about the subject, not about what is denied.
            clause = clause[slice(*denied.span("subject"))]
        named, relation = _opening_person(clause)
        person = named or person
        if relation and claims:
            yield Fact(subject=named.typed, attribute="关系", value=relation.typed, subject_type="人物")
        if not claims and not topic:
            topic = named or _topic(clause)
        for stated in claims:
            if of_another and not topic and not _bare(stated.subject):
                # 他的电话 with nobody named must not replace the user's own.
                continue
            of_the_person = stated.personal and person and not (of_a_pet or _PET.within(topic.plain))
            claim = _owned(stated, person if of_the_person else topic)
            if not claim.value.trimmed():
                continue
            yield _fact(claim)
            if stated is last:
                return
            # After 老何的儿子叫亮亮, the talk is of 亮亮.
            introduced = _is_relative(claim) and claim.personal
            topic = claim.value if introduced else claim.subject
            # After 汤圆是我家猫, a breed that looks like a name is nobody.
            is_a_pet = claim.attribute in _WHAT_IT_IS and _is_pet(claim.value)
            of_a_pet = is_a_pet or (of_a_pet and not has_own_subject(stated))
            person = topic if introduced or is_someone(topic) else person or _named_by(claim)


def _owned(claim: Claim, topic: Phrase) -> Claim:
    """The claim with its real subject. Words that only name an aspect of it go to the attribute."""
    said = _bare(claim.subject)
    if topic and not has_own_subject(claim):
        return _aspect(claim, topic, said.after(_POSSESSED))
    if not said:
        # Two things that were put somewhere unnamed are not one thing that has moved.
        return replace(claim, subject=Phrase.of(SELF), single=claim.single and claim.attribute != "位置")
    if person := _last_person(said):
        return _about(claim, person)
    named, _ = _opening_person(said)
    if named and claim.personal and not _PET.within(said.plain):
        return _about(claim, named)
    owner, _, rest = said.plain.rpartition("的")
    if owner and (
        _PART.fullmatch(rest) or (claim.attribute not in _OF_A_THING and not good(rest) and len(rest) <= 2)
    ):
        return _aspect(claim, _last_person(said[: len(owner)]) or said[: len(owner)], said[len(owner) + 1 :])
    goes_on = topic and claim.attribute not in _OF_A_THING and not good(said.plain) and len(said) <= 6
    if goes_on and said.plain not in topic.plain and topic.plain not in said.plain and said.plain != SELF:
        return _aspect(claim, topic, said)
    return _about(claim, said.after(_PET_NAMED))


def _about(claim: Claim, subject: Phrase) -> Claim:
    return claim if subject == claim.subject else replace(claim, subject=subject)


def _aspect(claim: Claim, owner: Phrase, words: Phrase) -> Claim:
    """咨询 and 电话 make 咨询电话; 官方 adds nothing to 价格."""
    if not words or claim.personal or words.plain in word_class("mere_part"):
        return _about(claim, owner)
    own_name = claim.attribute in (CONTENT, "位置")
    return replace(claim, subject=owner, attribute=words.typed + ("" if own_name else claim.attribute))


def _fact(claim: Claim) -> Fact:
    kind = _type_of(claim)
    weighs = (
        claim.attribute == "体重" and kind != "人物" and not claim.personal and not _is_pet(claim.subject)
    )
    return Fact(
        subject=claim.subject.typed,
        attribute="重量" if weighs else claim.attribute,
        value=claim.value.trimmed().typed,
        subject_type=kind,
        single=claim.single,
        relation=_is_relative(claim) or claim.attribute == "就职于",
        negated=claim.negated,
    )


def _is_pet(subject: Phrase) -> bool:
    return subject.plain.endswith(tuple(word_class("pet")))


def _is_relative(claim: Claim) -> bool:
    return claim.attribute in kin_terms() or claim.attribute in roles()


def _named_by(claim: Claim) -> Phrase:
    """After 项目的负责人是韩冬, what only a person can be or do is said of 韩冬."""
    value = claim.value.trimmed()
    return value if (len(value) <= 3 and value.plain[:1] in surnames()) or value.is_a_name() else Phrase()


@lru_cache(maxsize=16)
def _bare(said: Phrase) -> Phrase:
    """我的护照, 那本护照 and 护照现在 are all 护照."""
    subject = said.trimmed()
    if subject.plain.rstrip("的们") in ("我", "自己"):
        return Phrase.of(SELF)
    subject = subject.before(_ADVERBIAL)
    if subject.plain in ("我家", "我们家", "咱家", "家里"):
        return Phrase.of("家")
    if not subject and said.plain.startswith("我"):
        return Phrase.of(SELF)
    return Phrase() if _SOMEONE.fullmatch(subject.plain) else subject.after(_OWN)


def _last_person(subject: Phrase) -> Phrase:
    """通下水的孙师傅 is 孙师傅, and 同事小王 is 小王; but 老何的女儿 is not the user's 女儿."""
    subject = subject[:-1] if subject.plain.endswith("家") else subject
    if not subject.people or subject.people[-1][1] != len(subject):
        return Phrase()
    last = subject[subject.people[-1][0] :]
    return subject if _is_a_term(last) else last


def _opening_person(clause: Phrase) -> tuple[Phrase, Phrase]:
    """Whom a clause opens with, and what they are to the user, if it says: 我的同学沈佳宁."""
    people = clause.people
    if not people or people[0][0] > 6 or any(word.tag == "v" for word in clause[: people[0][0]].words[-1:]):
        return Phrase(), Phrase()
    first = clause[slice(*people[0])]
    if len(people) > 1 and people[1][0] == people[0][1] and _is_a_term(first):
        return clause[slice(*people[1])], first
    return first, Phrase()


def _is_a_term(person: Phrase) -> bool:
    return person.plain in kin_terms() or person.plain in roles()


def _topic(clause: Phrase) -> Phrase:
    """What a clause with no fact in it is about: what was got (买了台烤箱), or what it opens with."""
    at = clause.plain.find("了")
    thing = clause[at + 1 :]
    if at > 0 and len(thing) <= 14 and syntax.has_object(thing):
        return thing.after(_ARTICLE)
    clause = clause[2:] if clause.plain.startswith("我的") and len(clause) > 2 else clause
    verb = next((word for word in clause.words[1:] if word.tag[0] in "vdpa" or word.text == "的"), None)
    return _bare(clause[: verb.start if verb else 12])


def _type_of(claim: Claim) -> Literal["人物", "物品", "地点"]:
    subject = claim.subject
    if subject.plain == "家" or (_PLACE.within(subject.plain) and not claim.personal):
        return "地点"
    if is_someone(subject) or (claim.personal and not _PET.within(subject.plain)):
        return "人物"
    return "地点" if any(end == len(subject) for _, end, _ in find_places(subject.plain)) else "物品"
