"""Who speaks in a sentence, and which of its words are speech. Quotation marks help, but speech has none."""

from collections.abc import Iterator, Sequence

from language.mentions.vocabulary import key_set
from language.mentions.words import CueWord, phrase_start


def speeches(words: Sequence[CueWord]) -> Iterator[tuple[int, int]]:
    """The place of each speaker, and of the verb of speech."""
    for place, word in enumerate(words):
        if not is_speech_verb(words, place) or word.quoted:
            continue
        speaker = speaker_after(words, place)
        speaker = speaker_before(words, place) if speaker is None else speaker
        if speaker is not None:
            yield speaker, place


def is_speech_verb(words: Sequence[CueWord], place: int) -> bool:
    word, rest = words[place], words[place + 1 : place + 3]
    if rest and rest[0].among("silence") and not rest[0].pause:
        return False
    if word.is_("@say") and (word.is_("@verb") or (place > 0 and words[place - 1].is_("=and"))):
        return True
    informal = word.is_("=like") and place > 0 and words[place - 1].is_("be")
    if not (informal or (word.is_("@utter") and not word.is_("@modifier"))):
        return False
    breaks_off = bool(rest) and rest[0].pause in (",", ":") and not rest[0].is_("@and", "@when", "@preposition")
    in_the_telling = breaks_off and word.text.endswith("s") and not rest[0].text.endswith("ing")
    return in_the_telling or follows_quotation(words, place) or opens_speech(words, place + 1)


def follows_quotation(words: Sequence[CueWord], place: int) -> bool:
    """As in '"Help!" cried the hen' and '"Help!" the hen cried'."""
    return any('"' in word.pause and not word.quoted for word in words[max(0, place - 2) : place + 1])


def opens_speech(words: Sequence[CueWord], place: int) -> bool:
    place += place < len(words) and words[place].is_("=out")
    return place < len(words) and (words[place].quoted or words[place].among("speech_openers"))


def speaker_after(words: Sequence[CueWord], verb: int) -> int | None:
    """The fox of "said the fox", but not of "he asked the fox" or "she said the fox was lying"."""
    unprompted = verb == 0 or bool(words[verb].pause)
    if not unprompted and (
        not words[verb].is_(*key_set("quoting"), "=answered") or words[verb - 1].is_("@he", "@and", "=to")
    ):
        return None
    if words[verb].text.endswith("ing"):
        return None
    at = verb + 1
    while at < len(words) and words[at].describes and not words[at].pause:
        at += 1
    if at == len(words) or words[at].pause or not words[at].among("speakers"):
        return None
    goes_on = at + 1 < len(words) and not words[at + 1].pause and words[at + 1].finite
    return at if unprompted or (not goes_on and words[at].is_("@animal", "@person", "@he")) else None


def speaker_before(words: Sequence[CueWord], verb: int) -> int | None:
    at = verb - 1
    while at >= 0 and words[at].among("leads_to_verb") and not words[at].is_("@noun"):
        at -= 1
    if at < 0 or words[at].quoted or words[at].is_("@not") or (words[verb].tag == "VBN" and words[verb - 1].is_("be")):
        return None
    if words[at].among("relatives") and at and words[at - 1].is_("@noun"):
        return at - 1
    if words[at].is_("@noun", "@he", "=it") and not is_object(words, at):
        return at
    # "The frog hopped up and said…": the last subject is still the subject.
    return next((place for place in range(at, -1, -1) if is_subject(words, place)), None)


def is_object(words: Sequence[CueWord], noun: int) -> bool:
    """As the dog is in "the man with the dog said" and "he told the dog to speak"."""
    if not words[noun].is_("@noun") or words[noun].relation == "nsubj":
        return words[noun + 1].is_("=to")
    start = phrase_start(words, noun)
    governed = start > 0 and not words[start].pause and words[start - 1].is_("@preposition", "@verb")
    return governed or words[noun + 1].is_("=to")


def is_subject(words: Sequence[CueWord], place: int) -> bool:
    word = words[place]
    if word.quoted or not word.is_("@noun", "@he", "=it"):
        return False
    if word.relation:
        return word.relation in ("nsubj", "nsubjpass")
    return place + 1 < len(words) and words[place + 1].finite


def spoken_words(words: Sequence[CueWord]) -> range:
    """The words that a character says, where no quotation marks show it."""
    if any(word.quoted for word in words):
        return range(0)
    for place, word in enumerate(words):
        if not is_speech_verb(words, place):
            continue
        if speaker_after(words, place) is not None and not word.among("addressing"):
            return range(place)
        after = place + 1
        if after < len(words) and words[after].is_("=to") and word.among("quoting"):
            after = next((at + 1 for at in range(after, len(words)) if is_listener(words[at])), after)
        if word.among("quoting") or opens_speech(words, after):
            return range(after, len(words))
    return range(0)


def is_listener(word: CueWord) -> bool:
    return word.is_("@noun", "@him") and not word.is_("@modifier")
