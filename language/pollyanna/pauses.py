"""Where a sentence ends. People stop to think in the middle of one, and a recogniser takes that for its end."""

from enum import Enum, auto

from game.pollyanna import Orphanage
from language.locales import patterns
from language.pollyanna.lexicon import Words, has, leads, skip
from language.pollyanna.places import only_place, opening_place, sounds_like_worsening
from language.pollyanna.reader import Reader
from language.pollyanna.sending import is_sending
from language.pollyanna.talk import begins_answer, is_addition, is_glad, is_yes_but
from language.pollyanna.words import clauses, content, tidy

PATTERNS = patterns("speech")
REPHRASED = 0.6


class Ending(Enum):
    OPEN = auto()
    DOUBTFUL = auto()
    CLOSED = auto()


def ending(words: Words, text: str) -> Ending:
    """Whether the speaker has finished. A recogniser may put a full stop after half a sentence, or none at all."""
    if not words:
        return Ending.CLOSED
    last, text = words[-1], text.rstrip()
    announced = not skip(words, "yes_buts", "glad_openers", "additions", "tails")
    if last.among("dangling") or announced or text.endswith((",", "-", "—")) or PATTERNS["misheard_um"].search(text):
        return Ending.OPEN
    if text.endswith(("...", "…")) or PATTERNS["closing_um"].search(text):
        return Ending.OPEN if _lacks_something(words) else Ending.DOUBTFUL
    rounded_off = last.stop and (last.among("prepositions") or last.key == "her")
    return Ending.DOUBTFUL if _lacks_something(words) and not rounded_off else Ending.CLOSED


def _lacks_something(words: Words) -> bool:
    last = words[-1]
    lead = next((word for word in reversed(words) if word.pos not in ("ADJ", "ADV") and not word.among("sizes")), last)
    describing = lead is not last and lead.among("articles")
    final = list(clauses(words))[-1]
    no_verb = final[0].among("joiners") and final[0].key != "and" and not any(word.is_verb for word in final)
    bare_verb = (
        last.is_verb
        and len(words) > 1
        and words[-2].among("before_a_bare_verb")
        and not has("self_contained", words[-1:])
    )
    return last.among("trailing") or describing or no_verb or bare_verb


def only_says_where(words: Words) -> bool:
    """Whether a line is no more than "in the…", however the room was heard."""
    return words[0].key == "in" and len(words) <= 5 and opening_place(words)[1] == len(words)


def stands_alone(words: Words) -> bool:
    """Whether a line begins as a new sentence does, with someone or something doing something."""
    if is_yes_but(words) and words[0].key != "but":
        return True
    if not words or is_addition(words) or leads("glad_openers", skip(words, "conjunctions")):
        return True
    if leads("tails", words) and not words[0].among("loose_tails"):
        return False
    words = skip(words, "conjunctions", "adverbs")
    if leads("at_words", words):
        return any(word.among("subjects") or word.key == "there" or word.is_verb for word in words[1:9])
    first = next(clauses(words), ())
    opens = bool(first) and (first[0].among("determiners", "pronouns") or first[0].is_noun)
    return opens and (any(word.is_verb for word in first[1:]) or first[0].among("subjects"))


def joined(first: str, second: str) -> str:
    """Two pieces of one sentence."""
    first = PATTERNS["misheard_um"].sub(" and", first)
    first, second = tidy(first).rstrip(" .-—"), tidy(second).lstrip(" .")
    opening = second.split(" ", 1)[0]
    if opening.istitle() and not PATTERNS["always_capital"].fullmatch(opening):
        second = second[0].lower() + second[1:]
    return f"{first} {second}".strip()


def restarts(first: Words, second: Words) -> bool:
    """Whether the speaker has begun the same sentence again."""
    length = min(len(first), 3)
    same_start = [word.key for word in first[:length]] == [word.key for word in second[:length]]
    return same_start and (len(first) < 6 or len(content(first) - content(second)) <= 1)


def says_again(reader: Reader, first: Words, second: Words) -> bool:
    said = content(first)
    return 2 * len(said & content(second)) >= len(said) or reader.likeness(first, second) >= REPHRASED


def goes_on(words: Words) -> bool:
    """Whether a line begins in mid-sentence. "And also" does not: it is the sign of an addition."""
    return bool(words) and not begins_answer(words) and (words[0].among("joiners") or not stands_alone(words))


def is_only_a_start(reader: Reader, state: Orphanage, words: Words) -> bool:
    """Whether broken-off words are too few to be a fact."""
    rest = skip(words[opening_place(words)[1] :], "yes_buts", "glad_openers", "additions")
    return bool(only_place(reader, state, words)) or sum(word.has_content for word in rest) < 2


def is_rest_of_trouble(reader: Reader, state: Orphanage, first: str, second: str, another_waits: bool) -> bool:
    """The next goblin may also begin in mid-sentence, to make a trouble worse: "…with your kite inside"."""
    words = reader.words(second)
    if not words or stands_alone(words) or is_yes_but(words) or is_glad(words):
        return False
    if first.endswith((".", "!")) and words[0].among("articles") and words[0].text.istitle() and len(words) > 4:
        return False  # A whole sentence, whose verb the tagger took for a noun.
    if not another_waits:
        return not is_sending(state, words)
    if first[0].isupper() and first[-1] not in ".!?" and second[0].islower():
        return True
    aimed = bool(reader.stakes_in(state.stakes, words)) or has("second_person", words)
    if second.startswith(("...", "…")) or (aimed and not leads("reasons", words)) or has("worsenings", words):
        return False
    if words[0].key == "and":
        return len(words) > 1 and words[1].is_verb
    return (not sounds_like_worsening(words[:1]) and words[0].among("prepositions", "joiners")) or bool(
        leads("reasons", words)
    )
