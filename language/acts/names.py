"""Who is playing, from the answer to that question."""

import re

from language.locales import patterns

PATTERNS = patterns("names")


def read_names(text: str) -> tuple[str, ...]:
    """The names in "it's me Ada, Ben and Cy", in order. A name that is said twice is listed twice."""
    text = re.sub(r'["“”()]', " ", PATTERNS["spelling"].sub("", text.replace("’", "'")))
    pieces = [
        PATTERNS["lead_in"].sub("", PATTERNS["tail"].sub("", " ".join(piece.split())))
        for piece in PATTERNS["separator"].split(text)
    ]
    groups = [words for piece in pieces if (words := [word for word in piece.split() if re.search(r"[^\W_]", word)])]
    talk = [words for words in groups if any(PATTERNS["no_name"].fullmatch(word) for word in words)]
    groups = [words for words in groups if words not in talk]
    if talk and not all(word[0].isupper() for words in groups for word in words) and text != text.lower():
        return ()  # The recogniser gives names capitals, so this is the rest of the talk.
    # Where commas part the names, the words between two of them are one name. A recogniser may give none.
    listed = len(groups) > 2 or (len(groups) == 2 and bool(PATTERNS["comma"].search(PATTERNS["lead_in"].sub("", text))))
    names = [name for words in groups for name in ([words] if listed and len(words) < 3 else _split(words))]
    return tuple(" ".join(map(_capitalised, name)) for name in names)


def _split(words: list[str]) -> list[list[str]]:
    names: list[list[str]] = []
    for word in words:
        last = names[-1][-1].lower().rstrip(".") if names else ""
        titled = PATTERNS["title"].fullmatch(last) and (
            not PATTERNS["title"].fullmatch(word.lower()) or last == "great"
        )
        initial = len(word) == 1 and word.lower() != "i"
        if names and (titled or initial or PATTERNS["double_name"].fullmatch(f"{last} {word.lower()}")):
            names[-1].append(word)
        elif not PATTERNS["lead_in"].fullmatch(word):
            names.append([word])
    return names


def _capitalised(word: str) -> str:
    return "-".join(part[:1].upper() + part[1:] for part in word.strip("'-").split("-"))
