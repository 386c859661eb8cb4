"""Who is playing, from the answer to that question."""

import re

LEAD_IN = re.compile(
    r"^(?:(?:ok|okay|well|so|um|uh|er|erm|oh|hi|hello|hey|right|yes|yeah|no|hearthside|just|only|also|then|and|"
    r"it'?s|it is|it'?ll be|it will be|this is|that'?s|there'?s|there is|there are|here'?s|we are|we're|we have|"
    r"we'?ve got|i'?m|i am|my name is|my name'?s|(?:our|the) names are|(?:the )?players(?: are)?|playing are|"
    r"today|tonight|(?:the )?(?:two|three|four|five|six|seven|eight|\d) (?:of us|players)|me|myself|i|"
    r"(?:my|our) (?:little |big |best )?(?:friend|brother|sister|son|daughter|wife|husband|partner|cousin)(?= \w)|"
    r"my|our)(?:\s+|$))+",
    re.IGNORECASE,
)
TAIL = re.compile(
    r"(?:(?:^|\s+)(?:please|thanks|thank you|too|as well|here|today|tonight|(?:are|is|will be) playing|want to play|"
    r"that'?s (?:all|it|everyone)|um|uh))+$",
    re.IGNORECASE,
)
SEPARATOR = re.compile(r"[,;:!?&+/\n…]|(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)\.|\s[-–—]\s|\b(?:and|plus|with)\b", re.I)
SPELLING = re.compile(r",? (?:(?:spelt|spelled) )?with (?:an?|two|double|no) \w(?:'?s)?\b", re.IGNORECASE)
TITLE = re.compile(
    r"grandpa|grandma|granny|grandd?ad|nana|nanny|papa|uncle|aunt|auntie|aunty|cousin|mr|mrs|ms|miss|dr|doctor|sir|"
    r"lady|lord|captain|little|big|baby|old|young|great|king|queen|prince|princess"
)
NO_NAME = re.compile(
    r"(?:what|where|who|how)(?:'s)?|when|why|which|you|your|they|was|were|does|did|(?:do|does|did|is|ca|wo)n't|"
    r"could|would|should|have|has|not|know|think|want|wait|sorry|hang|hold|minute|moment|second|let's|to|of|for|play|"
    r"the|on|in|at|up|under|it|its|them|she|he|her|his|him|had|can|go|like|that|this|all|some(?:body|one)|please|but",
    re.IGNORECASE,
)
"""Words that show a phrase to be talk, and not a list of names."""
DOUBLE_NAME = re.compile(
    r"mary (?:anne?|jane|beth|lou)|sarah jane|anne? marie|anna maria|john paul|jean (?:paul|luc)|billy (?:bob|joe)|"
    r"betty lou|peggy sue|juan carlos"
)


def read_names(text: str) -> tuple[str, ...]:
    """The names in "it's me Ada, Ben and Cy", in order. A name that is said twice is listed twice."""
    text = re.sub(r'["“”()]', " ", SPELLING.sub("", text.replace("’", "'")))
    pieces = [LEAD_IN.sub("", TAIL.sub("", " ".join(piece.split()))) for piece in SEPARATOR.split(text)]
    groups = [words for piece in pieces if (words := [word for word in piece.split() if re.search(r"[^\W_]", word)])]
    talk = [words for words in groups if any(NO_NAME.fullmatch(word) for word in words)]
    groups = [words for words in groups if words not in talk]
    if talk and not all(word[0].isupper() for words in groups for word in words) and text != text.lower():
        return ()  # The recogniser gives names capitals, so this is the rest of the talk.
    # Where commas part the names, the words between two of them are one name. A recogniser may give none.
    listed = len(groups) > 2 or (len(groups) == 2 and bool(re.search(r"\w,\s*(?!and\b)\w", LEAD_IN.sub("", text))))
    names = [name for words in groups for name in ([words] if listed and len(words) < 3 else _split(words))]
    return tuple(" ".join(map(_capitalised, name)) for name in names)


def _split(words: list[str]) -> list[list[str]]:
    names: list[list[str]] = []
    for word in words:
        last = names[-1][-1].lower().rstrip(".") if names else ""
        titled = TITLE.fullmatch(last) and (not TITLE.fullmatch(word.lower()) or last == "great")
        initial = len(word) == 1 and word.lower() != "i"
        if names and (titled or initial or DOUBLE_NAME.fullmatch(f"{last} {word.lower()}")):
            names[-1].append(word)
        elif not LEAD_IN.fullmatch(word):
            names.append([word])
    return names


def _capitalised(word: str) -> str:
    return "-".join(part[:1].upper() + part[1:] for part in word.strip("'-").split("-"))
