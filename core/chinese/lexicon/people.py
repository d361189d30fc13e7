"""Words for people, and which of them mean the same person."""

from functools import cache

from core.chinese.lexicon.files import Entry, Words, load

_MINE = ("我们家", "我们的", "我家的", "我们", "咱们", "我家", "咱家", "我的", "我", "咱", "俺")
_OF = ("家的", "的", "他", "她", "家")
_LONGEST_TERM = 5


class _File(Entry):
    kin: tuple[Words, ...]
    same_roles: tuple[Words, ...]
    roles: Words
    titles: Words
    surnames: Words


@cache
def _file() -> _File:
    return load("people", _File)


@cache
def _groups() -> dict[str, tuple[str, ...]]:
    """Each term's group of aliases, whose first is the usual one."""
    file = _file()
    alone = {role: (role,) for role in file.roles}
    return alone | {term: group for group in file.kin + file.same_roles for term in group}


@cache
def kin_terms() -> frozenset[str]:
    """Words for relatives and partners, aliases included."""
    return frozenset(term for group in _file().kin for term in group)


@cache
def roles() -> frozenset[str]:
    """Words that name a person by what they are to the speaker: 房东, 导师."""
    return frozenset(_groups()) - kin_terms()


@cache
def titles() -> frozenset[str]:
    """Words that follow a name: 总, 师傅."""
    return frozenset(_file().titles)


@cache
def surnames() -> frozenset[str]:
    """Family names of one or two characters."""
    return frozenset(_file().surnames)


def _parts(name: str) -> tuple[str, tuple[str, ...]]:
    """Whose relative this is (empty for the speaker's own), and the words for the person."""
    name = " ".join(name.lower().split())
    if name in _groups():
        return "", _groups()[name]
    for start in range(max(len(name) - _LONGEST_TERM, 1), len(name)):
        owner, term = name[:start].rstrip(), name[start:]
        if term not in _groups():
            continue
        if owner in _MINE:
            return "", _groups()[term]
        link = next((word for word in _OF if owner.endswith(word) and owner != word), "")
        # 李姐 is Li herself, and 李的姐 her sister.
        if term not in kin_terms() or (term in titles() and link in ("", "家")):
            break
        owner = owner.removesuffix(link).rstrip()
        own = next((owner.removeprefix(word) for word in _MINE if owner.startswith(word)), owner)
        return _groups().get(own, (owner,))[0], _groups()[term]
    return "", (name,)


def canonical_person(name: str) -> str:
    """One spelling for each person: 老妈 and 我妈 give 妈妈; Amy妈 and Amy的妈妈 give amy妈妈."""
    owner, terms = _parts(name)
    return owner + terms[0]


def person_aliases(name: str) -> tuple[str, ...]:
    """The ways to write this person, the canonical one first."""
    owner, terms = _parts(name)
    if not owner:
        return terms
    joined = [owner + term for term in terms if term == terms[0] or term not in titles()]
    return (*joined, *(f"{owner}的{term}" for term in terms))
