"""Reading a message that runs on without commas, by the light of the memories that it names."""

from core.chinese.normalise import normalise
from core.dialogue.requests import Clause, Description, runs
from core.dialogue.turn import Turn
from core.store import memories

_MOST_NAMED = 3


async def punctuated(turn: Turn, text: str) -> str:
    """The text with commas between its requests and the rest."""
    plain = normalise(text)
    if not runs.may_hide_a_request(plain):
        return text
    whole = Clause.of(text, turn.said_at)
    if not runs.has_a_seam_to_find(whole):
        return text
    pairs = {plain[at : at + 2] for at in range(len(plain) - 1)}
    sharing = await memories.open_sharing(turn.tx, turn.user.id, Description.of(whole.masked).search_words)
    names = [normalise(" ".join([one.summary, *one.items])) for one in sharing]
    names.sort(key=lambda name: -sum(pair in name for pair in pairs))
    return runs.punctuate(whole, names[:_MOST_NAMED])
