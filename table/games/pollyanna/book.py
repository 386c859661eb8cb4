"""The storybook of a game of Pollyanna: the night's troubles, and what she was glad about."""

from collections.abc import Iterator

from game import History
from game.pollyanna import Answer, Kind, Orphanage, Trouble, result
from table.output.storybook import Book, Chapter, Note, Paragraph, as_sentence, listed

ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")
AS_POLLYANNA = "as Pollyanna"
AS_GOBLIN = "as a goblin"
ENDINGS = {
    "pollyanna": "So the goblins slunk away, and Pollyanna was glad that they had come.",
    "goblins": "So the goblins had their night, and Pollyanna was glad that there would be a morning.",
    "draw": "So the night ended with honours even, and Pollyanna was glad of the company.",
}
RESULTS = {"pollyanna": "Pollyanna won", "goblins": "The goblins won", "draw": "A draw"}


def book(history: History[Orphanage]) -> Book:
    """The last state holds everything that was said, with its corrections."""
    state = history.state
    rounds = (
        Chapter(f"The {ordinal} Raid", tuple(_round(state, number)))
        for number, ordinal in enumerate(ORDINALS[: state.round], 1)
    )
    chapters = (Chapter("Before the Goblins Came", tuple(_opening(state))), *rounds)
    outcome = result(state)
    saved = [f"the {stake.name}" for stake in state.stakes if stake.safe]
    kept = f"She saved {listed(saved)}. " if saved else ""
    return Book(
        game="Pollyanna and the goblins",
        title=_title(state),
        tellers=state.players,
        chapters=tuple(chapter for chapter in chapters if chapter.paragraphs),
        ending=kept + ENDINGS[outcome.winner] if outcome else "",
        result=RESULTS[outcome.winner] if outcome else "",
    )


def _title(state: Orphanage) -> str:
    stakes = sorted(state.stakes, key=lambda stake: not stake.safe)
    if not stakes:
        return "Pollyanna and the Goblins"
    words = (
        word if word in ("of", "the", "and", "in") else word[0].upper() + word[1:] for word in stakes[0].name.split()
    )
    return f"Pollyanna and the {' '.join(words)}"


def _opening(state: Orphanage) -> Iterator[Paragraph]:
    first_pollyanna = state.players[(state.players.index(state.first_chief) + 1) % len(state.players)]
    if setting := state.setting:
        notes = (Note(setting.place, "Place", "where she is"),)
        yield Paragraph(first_pollyanna, (as_sentence(setting.text),), notes, AS_POLLYANNA)
    for stake in state.stakes:
        notes = (Note(stake.name, "Thing", f"at stake: {stake.place}"),)
        yield Paragraph(stake.player, (as_sentence(stake.text or stake.name),), notes, AS_GOBLIN)
        if stake.change:
            yield Paragraph(first_pollyanna, (as_sentence(stake.change),), (), AS_POLLYANNA, "aside")


def _round(state: Orphanage, number: int) -> Iterator[Paragraph]:
    """Each trouble is followed by its answers, as on its index card."""
    for trouble in sorted(state.troubles, key=lambda trouble: trouble.round != number):
        if trouble.round == number:
            notes = (Note(trouble.place, "Place", "worse trouble" if trouble.worsens else "trouble"),)
            said = (as_sentence(trouble.text or trouble.note),)
            yield Paragraph(trouble.player, said, notes, AS_GOBLIN, "trouble", "A goblin said:")
        yield from (_answer(answer, trouble) for answer in trouble.answers if answer.round == number)


def _answer(answer: Answer, trouble: Trouble) -> Paragraph:
    notes = [Note(trouble.place, "Place", trouble.note)] if trouble.round != answer.round else []
    if answer.saved:
        notes.append(Note(answer.saved, "Thing", "safe"))
    said = (as_sentence(answer.text or answer.note),)
    if answer.kind is Kind.COUNTER:
        return Paragraph(answer.player, said, tuple(notes), AS_GOBLIN, "aside", "The goblin answered:")
    if answer.kind is Kind.CONDITION:
        return Paragraph(answer.player, said, tuple(notes), AS_POLLYANNA, "aside", "Pollyanna answered:")
    return Paragraph(answer.player, said, tuple(notes), AS_POLLYANNA, "glad", "Pollyanna said:")
