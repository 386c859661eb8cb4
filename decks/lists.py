"""Cards from a plain list: one a line or several, with or without headings, bullets and notes in brackets."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from decks import words
from decks.entries import NO_LABEL, Found
from decks.markdown import unmarked
from decks.words import ENDING, Label, one_of, quoted, word_list

BULLET = re.compile(r"^(?:[-*+–—] |[•·◦▪] ?|\d{1,4}[.)] ?(?=\D)|\d{1,4} [-–] )(?:\[[ xX]?\] )?")
RULE = re.compile(r"[-=_*~#|+:,; ]*")
SOON = 200
INTERRUPTS = Label(interrupt=True)
TRIMMING = "#=*_-[]:/ "
BESIDE = re.compile(r" [-–—=] |: ")
TRAILING = re.compile(rf"(?<=\w) ({one_of('trailing')}(?: {one_of('interrupt')})?)$", re.IGNORECASE)
GLOSS = re.compile(r"((?:[^ :,]++ ){0,3}?[^ :,—]++)(?: [-–—=] |: |—)(?=\S)")
"""A name with a note after it: "Moat – a ditch full of water"."""
NOTE_BEGINS = re.compile(r" ?[-–—=:(]")
NOTE = re.compile(r" ?[(\[]([^()\[\]]{1,40})[)\]]$")


@dataclass(frozen=True)
class ListLine:
    where: str
    text: str
    apart: bool = False
    """Whether a blank line comes before it."""


def read_list(lines: Sequence[ListLine], found: Found, under: Label = NO_LABEL) -> None:
    lines = [line for line in lines if not RULE.fullmatch(line.text)]
    lines = _below_the_header(lines, found)
    if 2 * sum(bool(TRAILING.search(line.text[-30:])) for line in lines) > len(lines) > 1:
        lines = [replace(line, text=TRAILING.sub(r" (\1)", line.text)) for line in lines]
    headings = {i: label for i, line in enumerate(lines) if (label := _heading(line.text))}
    styles = {_style(lines[i].text) for i, label in headings.items() if label.category}
    if 2 * sum(line.text.isupper() for line in lines) > len(lines) + len(headings):
        styles.discard("capitals")
    subheadings = list(headings.values()).count(INTERRUPTS) > 1
    starts = [i for i, line in enumerate(lines) if i in headings or _inline_heading(line.text)]
    items = [line.text for i, line in enumerate(lines) if i not in starts and not line.text.startswith("#")]
    bulleted = sum(bool(BULLET.match(text)) for text in items)
    glossed = 2 * sum(bool(GLOSS.match(BULLET.sub("", text))) for text in items) > (bulleted or len(items)) > 1
    for i, line in enumerate(lines):
        if i in headings:
            under = Label(under.category, True) if subheadings and headings[i] == INTERRUPTS else headings[i]
        elif i == 0 and words.job(line.text) == "name":
            continue
        elif i == 0 and _is_title(lines, starts) and not words.kind_of(line.text):
            found.pass_over(line.where, line.text, "a title")
        elif _is_new_heading(line.text, styles) or _heads_a_kind(lines, i):
            under = Label(BULLET.sub("", NOTE.sub("", line.text.strip(TRIMMING))))
        elif line.text.startswith(("#", "//")):
            found.pass_over(line.where, line.text, "a comment")
        elif 3 * bulleted > len(items) and i not in starts and _is_prose(line.text, under):
            found.pass_over(line.where, line.text, "a note")
        else:
            _read_line(line, found, under, labelled=len(starts) > len(headings), glossed=glossed)
    if "" in styles:
        _doubt_headings(lines, headings, found)


def _below_the_header(lines: Sequence[ListLine], found: Found) -> Sequence[ListLine]:
    """A single column that is headed "Name" or "Card" may have a title above that."""
    named = (i for i, line in enumerate(lines[:5]) if words.same(line.text).rstrip("s") in word_list("lone_headers"))
    at = next(named, 0)
    if not all(" " in line.text and not _heading(line.text) for line in lines[:at]):
        return lines
    for line in lines[:at]:
        found.pass_over(line.where, line.text, "a title")
    return lines[at:]


def _doubt_headings(lines: Sequence[ListLine], headings: Collection[int], found: Found) -> None:
    """Where only a blank line sets a heading off, one that we do not know looks just like a card."""
    doubtful = [line for i, line in enumerate(lines) if line.apart and i not in headings and i - 1 not in headings]
    for line in doubtful if len(doubtful) <= len(headings) else ():
        if len(line.text.split()) <= 2 and not _heads_a_kind(lines, lines.index(line)):
            found.warn(line.where, f"{quoted(line.text)} is read as a card. If it is a heading, end it with a colon.")


def add_marked(found: Found, where: str, text: str, under: Label) -> None:
    name, marks = without_marks(text, under)
    found.add(where, name, under, categories=marks)


def without_marks(text: str, under: Label) -> tuple[str, list[str]]:
    """A name, and what is noted beside it: "Wolf*", "Wolf (interrupt)", "Wolf - Character"."""
    marks: list[str] = []
    while under.category != ENDING and len(marks) < 4:
        note = NOTE.search(text[-50:])
        if text.strip("*") and text.strip("*") != text:
            bold = text.startswith("*") and text.endswith("*")
            text, marks = text.strip("* "), marks if bold else [*marks, "interrupt"]
        elif note and len(note[0]) < len(text) and (noted := _noted(note[1])):
            text, marks = text[: -len(note[0])], marks + noted
        else:
            break
    parts = BESIDE.split(text, maxsplit=3)
    beside = [part for part in parts if (label := words.label(part)) and label.unmistakable]
    if beside and len(beside) == len(parts) - 1:
        return next(part for part in parts if part not in beside), marks + beside
    return text, marks


def _noted(note: str) -> list[str]:
    marks = word_list("interrupt")
    parts = [marks[0] if part.casefold() in marks else part for part in re.split(" ?[,;/] ?", note)]
    return parts if all(map(words.label, parts)) else []


def _style(text: str) -> str:
    """How a line is set off as a heading, if it is."""
    if opening := re.match(r"#+|\[(?=.*\]$)|==|--|\*\*(?=.*\*:?$)", text):
        return opening[0]
    return ":" if text.endswith(":") else "capitals" if text.isupper() else ""


def _heading(text: str) -> Label | None:
    label = words.label(text)
    if label is None or _inline_heading(text) or (BULLET.match(text) and not label.unmistakable):
        return None
    return label if label.unmistakable or _style(text) not in ("", "capitals") else None


def _inline_heading(text: str) -> Label | None:
    heading, _, rest = text.partition(":")
    label = words.label(heading)
    return label if label and rest.strip(TRIMMING) and not words.label(rest) else None


def _is_title(lines: Sequence[ListLine], starts: Sequence[int]) -> bool:
    text = lines[0].text
    if starts and starts[0] == 1:
        return True
    titled = text.endswith(":") or re.search(rf"\b{one_of('titles')}\b", text, re.IGNORECASE)
    return len(lines) > 1 and bool(titled) and not starts and not text.endswith((".", "!", "?")) and "," not in text


def _is_new_heading(text: str, styles: set[str]) -> bool:
    """A category of the author's own, set off as the known ones are."""
    style = _style(text)
    if len(text.split()) > 4 or not text.strip(TRIMMING):
        return False
    return style == ":" or (style in styles - {""} and (style != "capitals" or len(text) > 4))


def _heads_a_kind(lines: Sequence[ListLine], i: int) -> bool:
    """ "Animals", at the head of a group, in a list that blank lines part into groups."""
    starts_a_group = lines[i].apart or (i == 0 and any(line.apart for line in lines[:SOON]))
    has_cards = i + 1 < len(lines) and not lines[i + 1].apart
    return starts_a_group and has_cards and lines[i].text[-1] in "sS" and bool(words.kind_of(lines[i].text))


def _is_prose(text: str, under: Label) -> bool:
    """Where the cards have bullets or numbers, a sentence that has neither tells about them."""
    return under.category != ENDING and not BULLET.match(text) and words.is_sentence(text.strip("*_"))


def _read_line(line: ListLine, found: Found, under: Label, *, labelled: bool, glossed: bool) -> None:
    text = BULLET.sub("", line.text).strip(",; ")
    heading, _, rest = text.partition(":")
    if inline := _inline_heading(text):
        under, text = inline, rest.strip(" *")
    elif labelled and rest.strip() and not words.label(rest) and len(heading.split()) <= 2 and under.category != ENDING:
        under, text = Label(heading), rest.strip()
    text, bold = unmarked(text)
    gloss = GLOSS.match(text) if glossed else None
    name = (bold or (gloss[1] if gloss else "")).rstrip(": ")
    if name and under.category != ENDING and not words.category_of(name) and NOTE_BEGINS.match(text, len(name)):
        beside = (part.strip(" .-–—") for part in re.split(r" [-–—=] |[:()\[\]]", text[len(name) : 200]))
        found.add(line.where, name, under, categories=[mark for part in beside for mark in _noted(part)])
        return
    for item in _items(text, under):
        name, marks = without_marks(_unquoted(item), under)
        if any(map(str.isalnum, name)) or not name.isascii():
            found.add(line.where, name, under, categories=marks)
        else:
            found.warn(line.where, f"{quoted(item)} has no card's name, and is left out.")


def _items(text: str, under: Label) -> list[str]:
    """The cards on a line. The commas of a sentence part nothing."""
    if under.category == ENDING or (text != _unquoted(text)):
        return [text]
    items = [item.strip() for item in re.split(r"[,;、，](?![^()]{0,40}\))", text) if item.strip()]
    short = all(len(item.split()) <= 3 for item in items) and sum(len(item.split()) for item in items) < 2 * len(items)
    if len(items) > 1 and (under.category or short or not words.is_sentence(text)):
        return [*items[:-1], items[-1].removeprefix("and ").removesuffix(".")]
    return [text]


def _unquoted(text: str) -> str:
    inner = text[1:-1]
    if len(text) > 2 and text[0] + text[-1] in ('""', "“”") and '"' not in inner.replace('""', "") and "“" not in inner:
        return inner.replace('""', '"').strip()
    return text
