"""The observations and relations in a note's Markdown."""

import re
from collections.abc import Iterator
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
_CATEGORY = re.compile(r"[\[【［]([^\[\]【】［］]*)[\]】］]")
_NOT_A_CATEGORY = re.compile(r"[xX]?|[\W_]\ufe0f?|[!^].*|\d{1,3}[:：]\d\d[\d:：.,\s~–>-]*")
_TAG = re.compile(r"(?<!\S)#([^\s#()（），。,]+)")
_LINE_BREAK = re.compile(r"\n\s*")
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//|www\.")
_LEAVES = {"Paragraph", "Item", "Heading", "HtmlBlock"}
_CONTAINERS = {"List", "BlockQuote"}
_BLOCKS = _LEAVES | _CONTAINERS | {"CodeBlock"}


def parse_body(body: str) -> tuple[list[Observation], list[Relation]]:
    observations: list[Observation] = []
    relations: dict[tuple[str, str], Relation] = {}

    def relate(name: str, link: str, context: str | None = None) -> None:
        if target := link.partition("|")[0].strip():
            relations.setdefault((name, target), Relation(name, target, context))

    for role, text, prose in _passages(body):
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
        if role != "other" and (observation := _observation(text, prose)):
            observations.append(observation)
    return observations, list(relations.values())


def _passages(body: str) -> Iterator[tuple[str, str, str]]:
    """Each run of text outside code blocks: its role, its source, and that source less inline code.

    The source is read rather than the rendered text, so that `*`, `_` and `&` in a value stay as typed.
    """
    source = body.encode(errors="replace")
    start = end = -1
    code: list[tuple[int, int]] = []
    blocks: list[str] = []
    depth = quotes = 0
    bare_item = False
    event: Any
    for event, span in pyromark.events_with_range(body, merge_text=True):
        if "Text" not in event and type(event) is dict:
            opening = "Start" in event
            tag: Any = event["Start"] if opening else event.get("End")
            name = next(iter(tag)) if type(tag) is dict else tag
            if name in _BLOCKS:
                if bare_item and start < 0 and not opening and not quotes:
                    # Markdown swallows `- [电话]: 123` as the definition of a link.
                    item = source[span["start"] : span["end"]].decode(errors="replace")
                    text = item.strip().partition(" ")[2].strip()
                    yield "item", text, text
                if start >= 0 and blocks[-1] != "CodeBlock":
                    yield _passage(source, start, end, code, "other" if quotes else _role(blocks))
                start, code, bare_item = -1, [], opening and name == "Item"
                if opening:
                    blocks.append(name)
                else:
                    blocks.pop()
                if name in _CONTAINERS:
                    step = 1 if opening else -1
                    depth += step
                    quotes += step * (name == "BlockQuote")
                    if depth > MAX_DEPTH:
                        raise NoteError(Cause.TOO_DEEP)
                continue
            if "Code" in event:
                code.append((span["start"], span["end"]))
            elif opening and name == "Link" and (target := _local_note(tag["Link"])):
                yield "link", target, ""
        elif event == "Rule":
            bare_item = False
            continue
        if start < 0:
            start = span["start"]
            # An escape's backslash lies outside the range of the text that it escapes.
            start -= source[start - 1 : start] == b"\\"
        end = span["end"]


def _role(blocks: list[str]) -> str:
    if blocks[-1] == "Item" or blocks[-2:] == ["Item", "Paragraph"]:
        return "item"
    return "paragraph" if blocks[-1] == "Paragraph" else "other"


def _passage(
    source: bytes, start: int, end: int, code: list[tuple[int, int]], role: str
) -> tuple[str, str, str]:
    text = source[start:end].decode(errors="replace").strip()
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


def _observation(text: str, prose: str) -> Observation | None:
    tags = tuple(_TAG.findall(prose)) if "#" in prose else ()
    if found := _CATEGORY.match(text):
        category, rest = found[1].strip(), text[found.end() :]
        is_link = text[0] == "[" and rest.startswith(("(", "[")) and not rest.startswith("[[")
        if is_link or _NOT_A_CATEGORY.fullmatch(category):
            return None
        text = (rest[1:] if rest.startswith((":", "：")) else rest).strip()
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
