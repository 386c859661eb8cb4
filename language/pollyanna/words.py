"""Speech as tagged words. Nothing here leans on capitals or punctuation, and spaCy's model is a help, not a need."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from language.locales import load, patterns
from language.pollyanna.lexicon import CLOSED_CLASSES, Word, Words, entries, leads
from language.text.disfluency import fluent
from language.text.english import English
from language.text.tagging import CONTRACTIONS, tagged_words
from language.text.wordnet import wordnet

PATTERNS = patterns("speech")
SPELLED_OUT = CONTRACTIONS | dict(load("speech")["slang"])
OPEN_CLASSES = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}
LONGEST = 2000


@lru_cache(maxsize=4096)
def forms_of(key: str) -> frozenset[str]:
    if any(key in entries(name) for name in CLOSED_CLASSES if name != "auxiliaries"):
        return frozenset({key})
    return frozenset({key, *wordnet().bases(key, "n"), *wordnet().bases(key, "v")})


def tidy(text: str) -> str:
    """Fluent words, plainly written."""
    text = fluent(text[:LONGEST].replace("’", "'").replace("…", "... "))
    return " ".join(PATTERNS["lone_i"].sub("I", text).split())


@lru_cache(maxsize=1024)
def read(english: English, text: str) -> Words:
    words: list[Word] = []
    text = tidy(text)
    tagged = list(tagged_words(english.nlp(text)))
    for own, end in zip(tagged, [*(following.start for following in tagged[1:]), len(text)], strict=False):
        key = SPELLED_OUT.get(own.token.lower_, own.token.lower_)
        if key in entries("clitic_s") and words and words[-1].among("take_is"):
            key = "us" if words[-1].key == "let" else "is"
        elif key == "m" and words and words[-1].key == "i":
            key = "am"
        words.append(Word(own.token.text, key, forms_of(key), own.token.pos_, text[own.end : end]))
    for at, word in enumerate(words):
        before = words[at - 1] if at and not words[at - 1].pause else None
        words[at] = replace(word, pos=_part_of_speech(word, before))
    return tuple(words)


def _part_of_speech(word: Word, before: Word | None) -> str:
    """The tagger's word stands, but for the slips that it makes on unpunctuated speech."""
    closed = next((pos for name, pos in CLOSED_CLASSES.items() if word.among(name)), None)
    if closed or word.key == "'s":
        return word.pos or closed or "PART"
    shares = {
        pos: max(wordnet().parts(base)[part] for base in bases)
        for part, pos in OPEN_CLASSES.items()
        if (bases := wordnet().bases(word.key, part))
    }
    if before and before.among("subjects", "modals") and "VERB" in shares and not word.among("adverbs"):
        return "VERB"
    if before and before.among("articles") and word.pos in ("", "VERB") and shares.keys() - {"ADV"}:
        return "ADJ" if "NOUN" not in shares or shares.get("ADJ", 0) > shares["NOUN"] else "NOUN"
    if not word.pos and before and before.pos == "ADJ" and "NOUN" in shares:
        return "ADJ" if shares.get("ADJ", 0) > shares["NOUN"] else "NOUN"
    return word.pos or max(shares, key=shares.__getitem__, default="NOUN")


def written(words: Iterable[Word]) -> str:
    return "".join(word.text + word.after for word in words).strip(' ,.;:!?-–—"“”(')


def content(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(form for word in words if word.has_content for form in word.forms)


def split(words: Sequence[Word], starts: Iterable[int]) -> Iterator[Words]:
    edges = sorted({0, len(words), *starts})
    return (tuple(words[start:end]) for start, end in zip(edges, edges[1:], strict=False))  # noqa: RUF007


def sentences(words: Words) -> Iterator[Words]:
    return split(words, (at + 1 for at, word in enumerate(words) if word.stop))


def clauses(words: Words) -> Iterator[Words]:
    """Each begins with its joining word, if it has one."""
    return split(words, (at for at in range(1, len(words)) if _begins_clause(words, at)))


def _begins_clause(words: Words, at: int) -> bool:
    word, before = words[at], words[at - 1]
    if before.pause:
        return ".." not in before.after or word.among("subjects", "joiners")
    if before.among("joiners") or "-" in before.after:
        return False
    if word.key == "and":
        return _has_own_verb(words[at + 1 : at + 7]) or bool(leads("subjects", words, at + 1))
    if word.among("loose_joiners"):
        return at + 1 < len(words) and words[at + 1].among("subjects", "determiners", "pronouns")
    return word.among("joiners", "subjects")


def _has_own_verb(words: Words) -> bool:
    for word in words:
        if word.is_verb:
            return True
        if word.pause or word.among("joiners"):
            break
    return False


def noun_phrase(words: Sequence[Word], at: int = 0) -> Words:
    """The phrase that names a thing from this word on, with its determiners and any "of"."""
    phrase: list[Word] = []
    for word in words[at:]:
        named = bool(phrase) and phrase[-1].has_content
        if phrase and _ends_phrase(word, phrase[-1], named):
            break
        if not phrase and word.among("prepositions", "conjunctions", "auxiliaries"):
            break
        phrase.append(word)
        if (word.pause and word.pos != "ADJ" and word.pos != "DET") or (word.among("pronouns") and word.key != "her"):
            break
    while phrase and phrase[-1].among("name_joiners"):
        phrase.pop()
    return tuple(phrase)


def _ends_phrase(word: Word, last: Word, named: bool) -> bool:
    if "-" in (last.after, word.after) or word.key == "of":
        return False
    if word.key == "and":
        return last.pos != "ADJ"
    if word.key == "can" and (last.key.endswith("ing") or last.among("kinds_of_can")):
        return False
    if word.among("prepositions", "conjunctions", "auxiliaries", "subjects", "negations", "adverbs"):
        return not (last.among("articles") and word.among("within_a_name"))
    if word.among("determiners", "pronouns"):
        return named or last.key == "her"
    return named and last.pos != "ADJ" and not _goes_on_naming(word)


def _goes_on_naming(word: Word) -> bool:
    """Whether a word after a noun is more of its name ("music box"), not what it does ("kitten sleeps")."""
    if word.among("resting_verbs"):
        return False
    return not word.is_verb or (word.key in wordnet().bases(word.key, "n") and not word.key.endswith("ing"))


def bare(phrase: Sequence[Word]) -> Words:
    """A phrase without "the", "her" or "Pollyanna's"."""
    at = 0
    while at < len(phrase) and (phrase[at].among("determiners", "her_names") or phrase[at].among("clitic_s")):
        at += 1
    return tuple(phrase[at:])
