"""A need, written up as a memory."""

from datetime import datetime

from core.chinese.display import fit
from core.chinese.lexicon import find_goods, find_places
from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.extraction import intentions, knowledge
from core.extraction.need import Need
from core.extraction.phrase import Phrase
from core.extraction.reading import DEEDS, Act
from core.extraction.summary import UNNAMED
from core.extraction.vocabulary import Cue
from core.model.extraction import SELF, Draft

_ACTIONS = DEEDS | {Act.FAULT, Act.GOODS, Act.UPKEEP}
_STRESS = Cue("<stress>")
_WEIGHTY = Cue("<weighty>")
_MEDICINE = Cue("<medicine>")
_MOST_ENTITIES = 12
_ENTITY_REACH = 200


def write(need: Need, text: str, now: datetime) -> Draft:
    """The memory, with every trigger that its words or its need call for."""
    act = need.act
    if act is Act.ANNIVERSARY:
        draft = knowledge.anniversary(need, text, now)
    elif act is Act.UPKEEP and not (need.when and need.when.cycle):
        draft = intentions.upkeep(need, now)
    elif act is Act.WISH or (act is Act.PRAISE and not need.requested):
        draft = intentions.wish(need, now)
    elif act in _ACTIONS or _is_prompted(need):
        draft = intentions.action(need, now)
    else:
        draft = knowledge.statement(need, text, now)
    edges = [at for reading in need.readings for at in (reading.clause.start, reading.clause.end)]
    draft.source = text[min(edges) : max(edges)]
    return finish(draft)


def _is_prompted(need: Need) -> bool:
    """A remark becomes a task when a reminder is asked for, or an occasion is set beside it."""
    occasion = need.act is Act.OCCASION and (need.head.prompted or need.awaits or need.head.dated)
    return need.requested or need.nags_from_now or (occasion and need.has_content)


def finish(draft: Draft) -> Draft:
    """Fill in what follows from `source` and `summary` alone: people, entities, secrets and importance."""
    plain = normalise(draft.source)
    met = [trigger.value for trigger in draft.triggers if trigger.type == "person"]
    subjects = [fact.subject for fact in draft.facts if fact.subject_type == "人物" and fact.subject != SELF]
    draft.people = list(dict.fromkeys([*met, *find_people(draft.summary), *subjects]))
    draft.secrets = find_secrets(draft.source)
    draft.secret = bool(draft.secrets)
    draft.entities = _entities(draft)
    if draft.type in ("action", "recurring") and not draft.items and _MEDICINE.within(plain):
        draft.offer_nag = True
    reasons = _WEIGHTY.within(plain) + _STRESS.within(plain) + (draft.kind in ("deadline", "anniversary"))
    draft.importance = round(min((0.3 if draft.type == "intent" else 0.5) + 0.2 * reasons, 1), 2)
    if draft.triggers:
        for secret in draft.secrets:
            draft.display = draft.display.replace(secret, "")
        draft.display = fit(draft.display) or UNNAMED
    return draft


def _entities(draft: Draft) -> list[str]:
    phrase = Phrase.of(draft.summary[:_ENTITY_REACH])
    known = [
        phrase.typed[start:end] for start, end, _ in (*find_goods(phrase.plain), *find_places(phrase.plain))
    ]
    subjects = [fact.subject for fact in draft.facts if fact.subject != SELF]
    found = [*draft.people, *draft.items, *subjects, *known][:_MOST_ENTITIES]
    nouns = [
        phrase.typed[start:end] for _, start, end, tag in phrase.words if tag[0] in "ne" and end - start > 1
    ]
    named = "\n".join(found)
    found += [noun for noun in nouns if noun not in named]
    for secret in draft.secrets:
        found = [name for name in found if name not in secret and secret not in name]
    return list(dict.fromkeys(found))[:_MOST_ENTITIES]
