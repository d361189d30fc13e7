"""Who is who in a run of messages, and whom each clause is about.

One person goes by a name, a kin term, a post, an English name and a pronoun, often in as many messages.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from core.chinese.lexicon import kin_terms, person_aliases, roles, surnames, synonyms, titles
from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, is_all, pattern
from core.chinese.words import words
from core.model.times import Span
from core.planning.people import all_people, is_known
from core.recall.matching import names_for

_KIN = (
    "(?:[大二三四五小幺]?[堂表胞]|[大二三四五幺妻内])(?:[伯叔舅姑姨婶][父母妈丈夫公婆]?|[姐妹]夫?|弟[媳妹]?|[兄哥]|嫂子?|侄[子女]?)"
    "|[伯叔舅姑姨婶][父母丈公婆]|[姐妹]夫|配偶|连襟|妯娌|长[兄姐]|家[父母兄]|亲家[公母]"
)
"""Kin terms are built from parts, and the formal ones are too many to list."""
_IN_FULL = {"伯": "伯伯", "叔": "叔叔", "舅": "舅舅", "姑": "姑姑", "姨": "姨妈", "兄": "哥哥", "嫂": "嫂子"}
_NOBODY = "家里?人|亲[戚人属]|先生|女士|同志|老人|大家"
"""Words for people that pick out no one."""
_LATIN = r"[a-z]{2,12}(?: [a-z]{2,12})?"
_ALIAS = (
    r"(?:(?:[中英]文|[本原全小乳笔艺花网曾用别又大学])名字?|姓名|名字|昵称|绰号|外号|人称|简称)"
    r"(?:叫[做作]?|是|为)?"
    r"|(?:称呼?|叫|喊|唤)[他她其](?:为|[做作]|一声)?|被称[为作]"
)
_CALLED = f"{_ALIAS}|名[叫为唤]|叫[做作]?"
_NO_NAME = "[的是在和与跟了我他她它其这那该们为有也都就而则]"
_NO_PERSON = "..[组版款会赛队型机器厅店]$"
_AFTER_NAME = r"$|[\W\d的是在系为则也于]|[今现]年|现[任在居]|目前|担任|来自|先生|女士|同志|出生|.?籍"
_IN_PASSING = "(?:[比与和跟同随给向替陪]|不同于|相较于?|接替|经|受)(?:着|我们?的?)?$"
_OPENS = (
    "(?:另外|此外|而|至于|关于|说[到起])?(?:[我他她其]们?[的家]?|本|这位|那位)?"
    "(?:[一-鿿]{1,5}的|公司|部门|单位)?"
)
_STYLED = "教授|博士|老师|医生|大夫|律师|老?先生|女士|同志|师[兄姐傅]|经理|主任|[院所校局处科]长|总监"
_OF_A_PERSON = "的(?:电话|手机|老家|家乡|籍贯|爱好)|则?是[^,\n的]{2,7}人(?:$|[,\n])|[今现]年.{1,3}岁"
_PRONOUN = "^(?:而|另外|此外)?(?:[他她](?!们)|其(?![中他余实次])|此人|该同[事志]|本人|这位|老人家?|先生|对方)"
_GOES_ON = (
    "^(?:平[时日常]|业余|工作之[余外]|闲暇|[今现]年|现[任居]|目前|老家|籍贯|[祖原]籍|家乡|爱好|兴趣"
    "|联系(?:电话|方式)|手机号|电话|毕业于|退休[前后之]|生日)"
)
_HOLDS_POST = "(?:[现担出升]任|任|是|系|为|作为|(?:职[务位]|岗位|身份)[是为])(.{2,})"


@dataclass(eq=False)
class Person:
    names: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    """Kin terms and roles."""
    descriptions: list[str] = field(default_factory=list)
    """How they were introduced, and the posts that they hold."""
    owner: "Person | None" = None
    """Whose relative or secretary they are, if not the user's."""

    def answers_to(self, label: str) -> bool:
        return any(_same_label(label, own) for own in self.labels)


def _same_label(one: str, other: str) -> bool:
    """二伯 is 二伯父, and 大舅 大舅舅."""
    one, other = _IN_FULL.get(one, one), _IN_FULL.get(other, other)
    if one == other or other in {*person_aliases(one), *synonyms(one), *names_for(one)}:
        return True
    ranked = len(one) > 1 and len(other) > 1 and one[0] == other[0] and one[0] in "大二三四五小堂表"
    return ranked and _same_label(one[1:], other[1:])


def is_label(word: str) -> bool:
    return word in kin_terms() or word in roles() or is_all(_KIN, word)


def _labels(text: str) -> list[Span]:
    plain = normalise(text)
    listed = [
        (start, end)
        for start, end in all_people(text)
        if is_label(plain[start:end]) and not is_all(_NOBODY, plain[start:end])
    ]
    return listed + [one.span() for one in pattern(_KIN).finditer(plain)]


def _reads_as_name(name: str) -> bool:
    """Characters that make no word or phrase, whether or not the surname is a listed one."""
    if has(_NO_NAME, name) or is_known(name) or is_label(name) or not is_all("[一-鿿]{2,4}", name):
        return False
    cut = words(name)
    if name[:2] in surnames():
        return len(name) > 2
    if len(name) == 4 or any(is_label(word.text) for word in cut if len(word.text) > 1):
        return False
    if len(cut[0].text) > 1:
        return (cut[0].tag.startswith("nr") and (len(cut) == 1 or name[0] in surnames())) or (
            len(cut) > 1 and name[0] in surnames() and cut[0].tag[0] == "n"
        )
    return name[0] in surnames() or cut[0].tag.startswith(("nr", "x", "zg", "g"))


def _stands(short: str, text: str) -> bool:
    """Whether 老 or 小 with a surname is used as a name, and is no everyday word."""
    return short in text and not is_known(short) and not is_label(short) and len(words(short)) > 1


def _names(clauses: Sequence[str], question: str) -> set[str]:
    """Those that the parser knows, those given as names, and those that open a clause and recur."""
    plains = [normalise(clause) for clause in clauses]
    whole = "\n".join([*plains, question])
    found: set[str] = set()
    for clause, plain in zip([*clauses, question], [*plains, question], strict=True):
        spans = all_people(clause)
        found.update(plain[start:end] for start, end in spans if not is_label(plain[start:end]))
        called = [one.end() for one in pattern(f'(?:{_CALLED})[“"「 ]?').finditer(plain)]
        labelled = [end for _, end in _labels(clause)]
        styled = pattern(f"[的是由为]([一-鿿]{{2,3}})(?:{_STYLED}|担任|$)").finditer(plain)
        found.update(
            one[1]
            for one in styled
            if _reads_as_name(one[1]) and (one.end(1) < len(plain) or whole.count(one[1]) > 1)
        )
        # 高原 is a word, and a name where it has a phone.
        if (plainly := pattern(f"([一-鿿]{{2}})(?:{_OF_A_PERSON})").match(plain)) and plain[0] in surnames():
            found.update([] if is_known(plainly[1]) or is_label(plainly[1]) else [plainly[1]])
        for start in {0, *called, *labelled}:
            if start and (latin := pattern(f" ?({_LATIN})(?![a-z\\d])").match(plain, start)):
                found.add(latin[1])
            for name in (plain[start : start + size] for size in (4, 3, 2)):
                ends = pattern(_AFTER_NAME).match(plain, start + len(name)) is not None
                cut_there = any(word.end == start + len(name) for word in words(plain))
                recurs = whole.count(name) > 1 and (ends or (len(name) > 2 and cut_there))
                if ((start and ends) or recurs) and _reads_as_name(name):
                    found.add(name)
                    break
        found.update(
            re.findall(r"(?<![A-Za-z])[A-Z][a-z]{2,}(?: [A-Z][a-z]+)?(?=$|[（(，]|中文名)", clause)
            if spans
            else ()
        )
    found = {name.lower() for name in found if not has(_NO_PERSON, name)}
    found |= {short for name in found for short in ("老" + name[0], "小" + name[0]) if _stands(short, whole)}
    styled_ones = (
        one[0] for name in found for one in re.finditer(f"{re.escape(name[0])}(?:{_STYLED})", whole)
    )
    found |= {short for short in styled_ones if not is_label(short)}
    # A name is sometimes read short, or with the next word's first character.
    return {
        name
        for name in found
        if len(name) > 1
        and (name[:-1] not in found or any(name in plain for plain in plains))
        and not any(
            other != name and name in other and whole.count(other) == whole.count(name) for other in found
        )
        and not (len(name) > 3 and name[:3] in found and name[3:] not in titles() and whole.count(name) == 1)
    }


class Cast:
    """Reads messages in the order said. Each is a sequence of clauses as typed."""

    def __init__(self, messages: Sequence[Sequence[str]], question: str) -> None:
        self.people: list[Person] = []
        self._names = _names([clause for message in messages for clause in message], question)
        self.about: list[list[Person | None]] = []
        """For each clause of each message, its subject."""
        previous: Person | None = None
        for message in messages:
            self.about.append(subjects := self._read(message, previous))
            previous = next(filter(None, subjects), None)

    def mentions(self, text: str) -> list[Span]:
        plain = normalise(text)
        spans: list[Span] = []
        named = (
            one.span()
            for name in sorted(self._names, key=lambda name: (-len(name), name))
            for one in re.finditer(re.escape(name), plain)
        )
        labels = sorted(_labels(text), key=lambda span: span[0] - span[1])
        for start, end in (*named, *labels):
            if not any(a < end and start < b for a, b in spans):
                spans.append((start, end))
        return sorted(spans)

    def named(self, name: str) -> Person | None:
        """By a name, a part of one (David, 知澜), or a surname with 小, 老 or a title."""
        exact = [one for one in self.people if name in one.names]
        parts = [
            one
            for one in self.people
            for own in one.names
            if name in own.split() or (len(own) > 2 and not own.isascii() and name == own[-2:])
        ]
        surname = (
            name[1]
            if len(name) == 2 and name[0] in "小老"
            else name[0] * (name[1:] in titles() or is_all(_STYLED, name[1:]))
        )
        familiar = [one for one in self.people if surname and any(own[0] == surname for own in one.names)]
        return _only(exact or parts or familiar)

    def labelled(self, label: str, owner: Person | None) -> Person | None:
        return _only([one for one in self.people if one.answers_to(label) and one.owner is owner])

    def _add(self, person: Person) -> Person:
        self.people.append(person)
        return person

    def _read(self, message: Sequence[str], previous: Person | None) -> list[Person | None]:
        subjects: list[Person | None] = []
        current = previous if self._goes_on(message) else None
        for clause in message:
            plain = normalise(clause)
            current = self._subject(clause, current, next(filter(None, subjects), current)) or current
            if (
                current
                and (post := pattern(_HOLDS_POST).search(plain))
                and not has("曾|此前|之前|原[是为]", plain)
            ):
                current.descriptions.append(post[1])
            subjects.append(current)
        main = next(filter(None, subjects), None)
        return [one or main for one in subjects]

    def _goes_on(self, message: Sequence[str]) -> bool:
        """Whether a message is still about the last person: 他…, 若要找他…, 平日里…."""
        for at, clause in enumerate(message):
            plain, named = normalise(clause), self.mentions(clause)
            if has(_PRONOUN, plain):
                return True
            if not at and has(_GOES_ON, plain):
                # In 工作之余，某某… the name that follows decides.
                return not any(start == 0 for one in message[1:2] for start, _ in self.mentions(one))
            # 伴娘是某某，她… brings in someone new, even if the name is not recognised.
            if named or has("[是叫][一-鿿]{2,4}$", plain):
                return False
            if has("(?<!其)[他她](?![们人])", plain):
                return True
        return False

    def _subject(self, clause: str, current: Person | None, main: Person | None) -> Person | None:
        plain = normalise(clause)
        groups = list(self._groups(plain, self.mentions(clause)))
        direct = [group for group in groups if not has(_IN_PASSING, plain[: group[0][0]])]
        # 与我同一间办公室的同事 opens like a mention in passing, and is none.
        for group in direct or (groups if current is None else []):
            start, end = group[0][0], group[-1][1]
            before, said = plain[:start], [plain[a:b] for a, b in group]
            if current and has(f'(?:{_ALIAS}|^名[叫为])[“"「 ]?$', before):
                current.names.update(said)
                return current
            theirs = has("[他她其][的家]?$", before)
            if all(map(is_label, said)):
                opens = is_all(_OPENS, before) and not has(
                    "^(?:们|说|建议|$|.*[他她](?![的们]))", plain[end:]
                )
                known = said[0] in kin_terms() or current is None or self.labelled(said[0], None)
                if not ((theirs and said[0] in kin_terms()) or (opens and (known or theirs))):
                    continue
            last = groups[-1]
            if is_label(said[-1]) and last is not group and self._is_named_by(plain, end, last):
                # 我的导师是某大学的某某教授.
                group = [*group, *(span for span in last if not is_label(plain[slice(*span)]))]
                person = self._identify(plain, group, main if theirs else None)
                person.descriptions.append(plain)
                return person
            person = self._identify(plain, group, main if theirs else None)
            later = [plain[a:b] for other in groups for a, b in other if a >= end]
            if is_label(said[-1]) or not later:
                return person
            # 某某是我的表哥 gives the label after the name.
            if (
                has("^(?:先生|女士)?,?[是系为]", plain[end:])
                and plain.endswith(later[-1])
                and is_label(later[-1])
            ):
                person.labels.add(later[-1])
                person.owner = self.named(later[-2]) if len(later) > 1 else person.owner
            return person
        return None

    @staticmethod
    def _is_named_by(plain: str, end: int, last: list[Span]) -> bool:
        rest = plain[last[0][1] :]
        named = not is_label(plain[slice(*last[0])]) and is_all(f"(?:{_STYLED})?", rest)
        return named and has("^[是为系]", plain[end:])

    @staticmethod
    def _groups(plain: str, spans: list[Span]) -> Iterator[list[Span]]:
        """Mentions that make one noun phrase: 表姐某某, 某某的丈夫, 上司名叫某某."""
        group: list[Span] = []
        for span in spans:
            if group:
                link = plain[group[-1][1] : span[0]]
                names_label = is_label(plain[slice(*group[-1])]) and not is_label(plain[slice(*span)])
                if not (
                    is_all(f'[ (]*|家?的|的?(?:{_CALLED})[“"「 ]?', link)
                    or (names_label and is_all("则?[是为系]", link))
                ):
                    yield group
                    group = []
            group.append(span)
        if group:
            yield group

    def _identify(self, plain: str, group: list[Span], owner: Person | None) -> Person:
        """The person that a noun phrase ends with, who is added to the cast if new."""
        phrases: list[list[str]] = [[]]
        for at, (start, end) in enumerate(group):
            link = plain[group[at - 1][1] : start] if at else "-"
            word = plain[start:end]
            if is_label(word) and (link in ("的", "家的") or (not link and word in kin_terms())):
                phrases.append([])
            phrases[-1].append(word)
        for phrase in phrases:
            names = [word for word in phrase if not is_label(word)]
            labels = [word for word in phrase if is_label(word)]
            person = next(filter(None, map(self.named, names)), None)
            if person is None and labels:
                person = self.labelled(labels[-1], owner)
                # Another 同事 with another name is another person.
                person = None if person and names and person.names else person
            person = person or self._add(Person(owner=owner))
            person.names.update(names)
            person.labels.update(labels)
            owner = person
        assert person is not None
        if names and (lead := plain[: plain.find(names[0])]) and not has(_IN_PASSING, lead):
            owner_named = len(phrases) > 1 and not is_label(phrases[0][0])
            person.descriptions += [] if owner_named else [lead]
        return person

    def asked(self, question: str) -> tuple[Person, int] | None:
        """Whom a question names, by name or by label, and where the naming ends."""
        for group in self._groups(question, self.mentions(question)):
            person: Person | None = None
            for at, (start, end) in enumerate(group):
                word = question[start:end]
                if not is_label(word):
                    person = self.named(word)
                elif at + 1 < len(group) and not is_label(question[slice(*group[at + 1])]):
                    continue
                elif at and group[at - 1][1] == start and is_all(_STYLED, word):
                    # In 某某主任 the title only styles the name.
                    continue
                elif at and person is None:
                    person = self._relative_of(question[slice(*group[at - 1])], word)
                else:
                    person = self.labelled(word, person)
            return (person, group[-1][1]) if person else None
        return None

    def _relative_of(self, owner: str, label: str) -> Person | None:
        return _only(
            [
                one
                for one in self.people
                if one.answers_to(label) and one.owner and one.owner.answers_to(owner)
            ]
        )

    def described(self, parts: Sequence[str]) -> Person | None:
        """The one person whose introduction or post holds all of these words."""
        return _only(
            [
                one
                for one in self.people
                if all(any(part in text for text in (*one.descriptions, *one.names)) for part in parts)
            ]
        )


def _only(people: list[Person]) -> Person | None:
    return people[0] if len(set(people)) == 1 else None
