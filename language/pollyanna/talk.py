"""What kind of line this is: an answer to trouble, a change or a second thought, by its documented opening."""

from language.pollyanna.lexicon import Words, entries, has, leads, skip
from language.pollyanna.words import written

LONGEST_ASIDE = 9
LONGEST_POINTER = 7


def asks_leave(words: Words) -> Words:
    """The "I hide the kite" of "can I hide the kite?"."""
    rest = skip(words, "warm_ups")
    return rest[1:] if len(rest) > 3 and rest[0].among("asking_leave") and rest[1].key == "i" else ()


def in_earnest(words: Words) -> Words:
    """A line without its warming up, and without a false start that its speaker took back."""
    restarts = [
        at + 2
        for at in range(1, len(words) - 4)
        if written(words[at : at + 2]).lower().replace(",", "") in entries("restarting")
    ]
    if restarts and has("subjects", words[restarts[-1] : restarts[-1] + 6]):
        words = words[restarts[-1] :]
    return (
        words if is_yes_but(words) and not leads("warm_ups", words[1:]) and words[0].key != "oh" else _warmed_up(words)
    )


def _warmed_up(words: Words) -> Words:
    while (length := leads("warm_ups", words)) and not leads("glad_openers", words):
        if words[0].key == "so" and not words[0].pause and words[0].text.islower() and not leads("at_words", words, 1):
            break  # It may be the rest of a sentence.
        words = words[length:]
    return words


def is_yes_but(words: Words) -> bool:
    return bool(leads("yes_buts", words) or leads("yes_buts", skip(words, "warm_ups")))


def offers(words: Words) -> bool:
    return bool(leads("offering", words))


def is_bare_yes_but(words: Words) -> bool:
    return len(skip(words, "warm_ups", "yes_buts")) < 2


def is_glad(words: Words) -> bool:
    return has("gladness", words)


def is_addition(words: Words) -> bool:
    return bool(leads("additions", words))


def begins_glad(words: Words) -> bool:
    plainly = any(word.among("plainly_glad") for word in words[:6])
    return plainly and bool(leads("glad_openers", skip(words, "conjunctions")))


def begins_answer(words: Words) -> bool:
    """Whether a line opens as one of Pollyanna's does."""
    yes_but = is_yes_but(words) and words[0].key != "but"
    return yes_but or is_addition(words) or bool(leads("glad_openers", skip(words, "conjunctions")))


def has_second_thoughts(words: Words) -> bool:
    """Whether a line takes back what came before: "no, the attic"."""
    return bool(leads("second_thoughts", words)) and not words[0].among("mild_second_thoughts")


def said_again(words: Words) -> Words:
    """What follows "no, I said"."""
    length = leads("saying_again", words)
    return words[length:] if length and len(words) > length + 3 else ()


def starts_again(words: Words) -> bool:
    """Whereas "I said…" may only repeat something that the host missed."""
    return bool(said_again(words)) and "said" not in (word.key for word in words[:3])


def begins_change(words: Words) -> bool:
    return bool(leads("changes", words))


def is_short_answer(words: Words) -> bool:
    """Whether a line only points at something: "the one with the flour"."""
    return len(skip(words, "second_thoughts")) <= LONGEST_POINTER and not begins_answer(words)


def agrees_to_pay(words: Words) -> bool:
    return len(words) <= LONGEST_ASIDE and has("paying", words) and not any(word.among("negations") for word in words)


def gives_a_reason(words: Words) -> bool:
    return bool(leads("giving_reasons", words))
