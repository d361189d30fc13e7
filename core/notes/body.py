"""The observations and relations in a note's Markdown."""

import re
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

import pyromark

from core.model.note import LINKS_TO, MAX_DEPTH, Cause, NoteError, Observation, Relation

_LINK = r"(?:\[\[|【【)((?:[^\[\]【】]++|【[^\[\]【】]*+】)++)(?:\]\]|】】)"
_WIKILINK = re.compile(r"(?<!\\)" + _LINK)
_RELATION = re.compile(
    r"""(?:"([^"]+)"|'([^']+)'|“([^”]+)”|(\w[^\s\[\]【】:：，。]*+))[:：]{0,2}\s*+"""
    + _LINK
    + r"\s*+(?:[(（](.*)[)）])?"
)
_CATEGORY = re.compile(r"[\[【［]([^\[\]【】［］]*)[\]】］](?=(\(|\[(?!\[))?)[:：]?\s*")
"""The second group is set when the brackets are those of a Markdown link."""
_NOT_A_CATEGORY = re.compile(r"[xX]?|[\W_]\ufe0f?|[!^].*|\d{1,3}[:：]\d\d[\d:：.,\s~–>-]*")
_TAG = re.compile(r"(?<!\S)#([^\s#()（），。,]+)")
_LOOSE_BULLET = re.compile(r"\n(?:[-－][\u3000\xa0]+|－ |[-－](?=[\[【]))")
_LINE_BREAK = re.compile(r"\n\s*")
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//|www\.")
_MARKED = re.compile("\\[|#|【|［".encode())
_BACKSLASH = ord("\\")

# The role of the text in each kind of block, and where the block around it decides otherwise.
_CONTAINERS = {"List": "other", "BlockQuote": "quoted"}
_ROLES = _CONTAINERS | {
    "Item": "item",
    "Paragraph": "paragraph",
    "Heading": "other",
    "HtmlBlock": "other",
    "CodeBlock": "code",
}
_INHERITED = {("item", "Paragraph"): "item"} | {
    ("quoted", name): "quoted" for name in _ROLES if name != "CodeBlock"
}

Passage = tuple[str, str, str]
"""A role, the source of a run of text, and that source less its inline code."""


def parse_body(body: str) -> tuple[list[Observation], list[Relation]]:
    observations: list[Observation] = []
    relations: dict[tuple[str, str], Relation] = {}

    def relate(name: str, link: str, context: str | None = None) -> None:
        if target := link.partition("|")[0].strip():
            relations.setdefault((name, target), Relation(name, target, context))

    for role, text, prose in _passages(_LOOSE_BULLET.sub("\n- ", "\n" + body)):
        if role == "link":
            relate(LINKS_TO, text)
            continue
        if "[[" in prose or "【【" in prose:
            if role == "item" and (found := _RELATION.fullmatch(prose)):
                name = found[1] or found[2] or found[3] or found[4]
                relate(name.strip() or LINKS_TO, found[5], found[6] or None)
                for link in _WIKILINK.findall(found[6] or ""):
                    relate(LINKS_TO, link)
                continue
            for link in _WIKILINK.findall(prose):
                relate(LINKS_TO, link)
        if role in ("item", "paragraph") and (observation := _observation(text, prose)):
            observations.append(observation)
    return observations, list(relations.values())


def _passages(body: str) -> list[Passage]:
    """Each run of text outside code blocks that could hold something.

    The source is read rather than the rendered text, so that `*`, `_` and `&` in a value stay as typed.
    This loop is most of the time that a vault takes, which is why it asks so little of each event.
    """
    source = body.encode(errors="replace")
    found: list[Passage] = []
    roles = ["other"]  # One for each open block.
    first = last = None
    code: list[tuple[int, int]] = []
    depth = 0
    bare_item = False
    events: Any = pyromark.events_with_range(body, merge_text=True)
    for event, span in events:
        if "Text" not in event and type(event) is dict:
            opening = "Start" in event
            tag: Any = event["Start"] if opening else event.get("End")
            name = tag if type(tag) is not dict else next(iter(tag))
            if name in _ROLES:
                role = roles[-1]
                if first and last:
                    start, end = first["start"], last["end"]
                    if role != "code" and _MARKED.search(source, start, end):
                        found.append(_passage(source, start, end, code, role))
                    first, code = None, []
                elif bare_item and not opening:
                    # Markdown swallows `- [电话]: 123` as the definition of a link.
                    item = source[span["start"] : span["end"]].decode(errors="replace")
                    text = item.strip().partition(" ")[2].strip()
                    found.append((role, text, text))
                bare_item = opening and name == "Item"
                if opening:
                    roles.append(_INHERITED.get((role, name)) or _ROLES[name])
                else:
                    roles.pop()
                if name in _CONTAINERS and (depth := depth + (1 if opening else -1)) > MAX_DEPTH:
                    raise NoteError(Cause.TOO_DEEP)
                continue
            if "Code" in event:
                code.append((span["start"], span["end"]))
            elif opening and name == "Link" and (target := _local_note(tag["Link"])):
                found.append(("link", target, ""))
        elif event == "Rule":
            bare_item = False
            continue
        first, last = first or span, span
    return found


def _passage(source: bytes, start: int, end: int, code: list[tuple[int, int]], role: str) -> Passage:
    # An escape's backslash lies outside the range of the text that it escapes.
    start -= start > 0 and source[start - 1] == _BACKSLASH
    text = source[start:end].decode("utf-8", "replace").strip()
    if "\n" in text:
        text = _LINE_BREAK.sub(" ", text)
    if not code:
        return role, text, text
    edges = [start, *(edge for span in code for edge in span), end]
    prose = b"`".join(source[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    return role, text, _LINE_BREAK.sub(" ", prose.decode(errors="replace").strip())


def _local_note(link: dict[str, str]) -> str | None:
    if link["link_type"] not in ("Inline", "Reference") or _SCHEME.match(link["dest_url"]):
        return None
    path = unquote(link["dest_url"].partition("#")[0]).removeprefix("./")
    suffix = PurePosixPath(path).suffix
    return path.removesuffix(suffix) if suffix.lower() in ("", ".md") else None


@lru_cache(maxsize=1024)
def _category(bracketed: str) -> str | None:
    """None for a checkbox, a callout, a footnote or a timecode."""
    name = bracketed.strip()
    return None if _NOT_A_CATEGORY.fullmatch(name) else name


def _observation(text: str, prose: str) -> Observation | None:
    tags = tuple(_TAG.findall(prose)) if "#" in prose else ()
    if found := _CATEGORY.match(text):
        category = _category(found[1])
        if category is None or (found[2] and text[0] == "["):
            return None
        text = text[found.end() :]
    elif tags:
        category = "note"
    else:
        return None
    content, context = split_context(text)
    return Observation(category, content, tags, context) if content else None


def split_context(text: str) -> tuple[str, str | None]:
    """Take a closing `(…)` off a value, unless it is a link's address or all that there is."""
    if not text.endswith((")", "）")):
        return text, None
    depth = 0
    for index in range(len(text) - 1, 0, -1):
        depth += (text[index] in ")）") - (text[index] in "(（")
        if depth == 0:
            if text[index - 1 : index + 1] == "](" and text[max(index - 2, 0) : index] != "]]":
                break
            return text[:index].rstrip(), text[index + 1 : -1].strip() or None
    return text, None
