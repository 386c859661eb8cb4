"""The storybook of a game of Once Upon a Time. It is made from what was told and the line, never from a hand."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from decks.words import one_of
from game import Category, History
from game.once import How, Tale, moves
from game.once.state import Played
from game.seating import last_names
from language import recap as pick_recap
from language import says_ending
from language.once import CardTalk
from language.text.prose import is_broken_off, run_on
from language.text.tokens import keys
from table.output.lines import words
from table.output.storybook import Book, Chapter, Note, Paragraph, as_sentence

PARAGRAPH_WORDS = 70
PARAGRAPH_CARDS = 3


@dataclass
class ToldSentence:
    teller: str
    turn: int
    number: int
    text: str
    notes: list[Note] = field(default_factory=list)


def sentences(history: History[Tale]) -> list[str]:
    told = (step.move for step in history.steps)
    return [move.text for move in told if isinstance(move, moves.Tell | moves.End)]


def recap(history: History[Tale]) -> Sequence[str]:
    told: list[str] = []
    played_on = []
    for step in history.steps:
        if isinstance(step.move, moves.Tell | moves.End):
            told.append(step.move.text)
        elif isinstance(step.move, moves.Play | moves.Interrupt):
            played_on.append(len(told) - 1)
    return pick_recap(told, played_on)


def book(history: History[Tale]) -> Book:
    tale = history.state
    sentences = [
        ToldSentence(teller, step.state.turn, step.state.sentences, text)
        for teller, step in zip(last_names(history), history.steps, strict=True)
        if isinstance(step.move, moves.Tell) and as_sentence(text := step.move.text)
    ]
    lead_up, ending = _ending(history)
    if tale.winner and not ending:  # A paper ending is often said first, and declared afterwards.
        own = sentences and sentences[-1].turn == tale.turn
        ending = as_sentence(sentences.pop().text) if own else words("once.book_ending")
    if tale.winner and sentences and sentences[-1].turn == tale.turn and says_ending(sentences[-1].text, ending):
        said_before, ending = _parted(sentences[-1].text, ending)  # It was told, and then declared or told again.
        sentences[-1:] = [replace(sentences[-1], text=said_before)] if said_before else []
    sentences = [one for one in sentences if keys(one.text) != keys(ending)]  # It was said too soon.
    if lead_up and tale.winner:
        sentences.append(ToldSentence(tale.winner, tale.turn, tale.sentences, lead_up))
    _lay_cards(tale.line, sentences)
    passed = {(step.state.turn, step.state.sentences) for step in history.steps if isinstance(step.move, moves.Pass)}
    sentences = [
        kept for one in sentences for kept in (_before_a_pass(one) if (one.turn, one.number) in passed else [one])
    ]
    return Book(
        game=words("once.book_game"),
        title=_title(tale.line),
        tellers=tuple(dict.fromkeys((*tale.players, *(sentence.teller for sentence in sentences)))),
        chapters=(Chapter("", tuple(_paragraphs(_joined(sentences)))),),
        ending=ending,
        result=words("once.book_result", player=tale.winner) if tale.winner else "",
    )


def _before_a_pass(sentence: ToldSentence) -> list[ToldSentence]:
    """Without "I've gone blank", and left out if it came to nothing: "But the miller was…"."""
    talk, text = CardTalk(sentence.text), sentence.text
    if found := talk.find("dried_up"):
        start = talk.place(found.start())
        text = talk.written(0, start) if talk.is_break(start - 1) else text
    if text and not is_broken_off(text):
        return [replace(sentence, text=text)]
    return [sentence] if sentence.notes else []


def _ending(history: History[Tale]) -> tuple[str, str]:
    """What the winner said to lead into the ending, if she said more than its card, and the ending."""
    tale = history.state
    if not tale.winner:
        return "", ""
    said = next((step.move.text for step in reversed(history.steps) if isinstance(step.move, moves.End)), "")
    card = tale.seat(tale.winner).ending
    if not card:
        return "", as_sentence(said)
    return _parted(said, card)


def _parted(said: str, card: str) -> tuple[str, str]:
    """An ending in her own words takes the place of the card's."""
    card_words, said_words = (re.findall(r"\w+", text.casefold()) for text in (card, said))
    verbatim = re.search(r"\W+".join(map(re.escape, card_words)) + r"\W*$", said, re.IGNORECASE)
    if verbatim:
        before = said[: verbatim.start()]
        return (as_sentence(before) if len(before.split()) > 2 else ""), card
    own_words = [word for word in said_words if word not in card_words]
    return "", as_sentence(said) if len(own_words) > 3 else card


def _lay_cards(line: Sequence[Played], sentences: list[ToldSentence]) -> None:
    """A card lies beside the sentence that it was played on; an interrupt, beside its player's first words."""
    by_number = {(sentence.turn, sentence.number): sentence for sentence in sentences}
    openings = {(sentence.turn, sentence.teller): sentence for sentence in reversed(sentences)}
    turns = [sentence.turn for sentence in sentences]
    for played in line if sentences else ():
        told = played.how is How.TOLD
        beside = by_number.get((played.turn, played.sentence)) if told else openings.get((played.turn, played.player))
        beside = beside or sentences[max(0, bisect_left(turns, played.turn) - 1)]
        category = played.card.category.value
        beside.notes.append(
            Note(
                played.card.name,
                category,
                "" if told else words("once.book_cuts_in", category=category, player=played.player),
            )
        )


def _joined(sentences: Sequence[ToldSentence]) -> list[ToldSentence]:
    """A breath in mid-sentence, or a false start, leaves two pieces that are one sentence."""
    whole: list[ToldSentence] = []
    for sentence in sentences:
        if whole and whole[-1].turn == sentence.turn and (text := run_on(whole[-1].text, sentence.text)):
            whole[-1] = replace(whole[-1], text=text, notes=whole[-1].notes + sentence.notes)
        else:
            whole.append(sentence)
    return whole


def _paragraphs(sentences: Sequence[ToldSentence]) -> Iterator[Paragraph]:
    """A new teller begins a paragraph. So does a full margin, which keeps the cards near their words."""
    texts: list[str] = []
    notes: list[Note] = []
    for sentence, following in zip(sentences, (*sentences[1:], None), strict=False):
        texts.append(as_sentence(sentence.text))
        notes += sentence.notes
        full = len(notes) >= PARAGRAPH_CARDS or sum(len(text.split()) for text in texts) >= PARAGRAPH_WORDS
        if full or following is None or following.teller != sentence.teller:
            yield Paragraph(sentence.teller, tuple(texts), tuple(notes))
            texts, notes = [], []


def _title(line: Sequence[Played]) -> str:
    """A card that interrupted by category never entered the story, so it does not name it."""
    by_category = (played for played in line if played.how is How.CATEGORY or (played.paper and played.card.interrupt))
    left_out = {played.card for played in by_category if played.how is not How.TOLD}
    cards = [played.card for played in line if played.card not in left_out]
    characters, things, places = (
        [
            re.sub(f"^{one_of('articles')} ", "", card.name, flags=re.IGNORECASE)
            for card in cards
            if card.category is category
        ]
        for category in (Category.CHARACTER, Category.THING, Category.PLACE)
    )
    names = [*characters[:1], *things[:1], *places[:1], *characters[1:], *things[1:], *places[1:]]
    if len(names) > 1:
        return words("once.book_title_two", one=names[0], other=names[1])
    return words("once.book_title_one", one=names[0]) if names else words("once.book_title_none")
