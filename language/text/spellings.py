"""One spelling for each invented name. A recogniser writes a word that it does not know a new way each time."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from language.text.prose import is_a_word
from language.text.sounds import VOWELS, sound

LETTERS = re.compile(r"(?<![\w'’-])[^\W\d_]{3,30}(?![\w-]|['’](?!s\b))")
TWO_WORDS = re.compile(r"(?=\b([A-Z][a-z]{1,15}[ -][A-Za-z][a-z]{1,15})\b)")
ANY_VOWELS = re.compile("[{}]+".format("".join(sorted(VOWELS))))
SHORTEST = 4
LONG = 6
"""With this many sounds, a name is told by its consonants and its first and last sound alone."""


def spellings(sentences: Sequence[str], fixed: Iterable[str] = ()) -> dict[str, str]:
    """What to write for each stray spelling: the commonest, or else the first. Names that are `fixed` never change."""
    kept = {word.casefold() for name in fixed for word in name.split()}
    counts: Counter[str] = Counter()
    seen_in: dict[str, set[int]] = defaultdict(set)
    names = set()
    for number, sentence in enumerate(sentences):
        for word in LETTERS.finditer(sentence):
            name = word[0].capitalize()
            if len(name) >= SHORTEST and not is_a_word(name.casefold()):
                counts[name] += 1
                seen_in[name].add(number)
                names |= {name} if word[0] == name else set()
    chosen: dict[str, str] = {}
    respelt: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (name.casefold() not in kept, name not in names, -counts[name])):
        usual = chosen.setdefault(_outline(name), name) if name in names else chosen.get(_outline(name), name)
        # Two that share a sentence are two people.
        if usual != name and name.casefold() not in kept and not seen_in[name] & seen_in[usual]:
            respelt[name] = usual
    whole = {sound(name): respelt.get(name, name) for name in sorted(names) if len(sound(name)) >= LONG}
    pairs = {pair for sentence in sentences for pair in TWO_WORDS.findall(sentence)} if whole else set()
    return respelt | {pair: whole[heard] for pair in pairs if (heard := sound(re.sub("[ -]", "", pair))) in whole}


def respell(text: str, changes: Mapping[str, str]) -> str:
    """Whole words only. A name that is also a word, such as Rose, is left where it has no capital."""
    if not changes:
        return text
    by_key = {old.lower(): (old, new) for old, new in changes.items()}

    def changed(found: re.Match[str]) -> str:
        old, new = by_key.get(found[0].lower(), ("", found[0]))
        if found[0].islower() and not old.islower() and all(map(is_a_word, found[0].split())):
            return found[0]
        return new[:1].upper() + new[1:] if old.islower() and found[0][0].isupper() else new

    choices = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{choices})(?!\w)", changed, text, flags=re.IGNORECASE)


def _outline(name: str) -> str:
    sounds = sound(name)
    if len(sounds) < LONG:
        return sounds
    return sounds[0] + ANY_VOWELS.sub("a", sounds[1:-1]) + sounds[-1]
