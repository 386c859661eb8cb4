"""The storybook of a game of Pollyanna: the night's troubles, and what she was glad about."""

from collections.abc import Iterator

from decks.words import capital, word_list
from game import History
from game.pollyanna import Answer, Kind, Orphanage, Trouble, moves, result
from table.output.lines import words
from table.output.storybook import Book, Chapter, Note, Paragraph, as_sentence, listed

AS_POLLYANNA = words("pollyanna.book_as_pollyanna")
AS_GOBLIN = words("pollyanna.book_as_goblin")


def book(history: History[Orphanage]) -> Book:
    """The last state holds everything that was said, with its corrections."""
    state = history.state
    rounds = (
        Chapter(words("pollyanna.book_round", ordinal=ordinal), tuple(_round(state, number)))
        for number, ordinal in enumerate(words("pollyanna.book_ordinals").split()[: state.round], 1)
    )
    chapters = (Chapter(words("pollyanna.book_opening"), tuple(_opening(state, history.opening.pollyanna))), *rounds)
    outcome = result(state)
    saved = [words("pollyanna.book_the", name=stake.name) for stake in state.stakes if stake.safe]
    kept = words("pollyanna.book_saved", stakes=listed(saved)) if saved else ""
    return Book(
        game=words("pollyanna.book_game"),
        title=_title(state),
        tellers=state.players,
        chapters=tuple(chapter for chapter in chapters if chapter.paragraphs),
        ending=kept + words(f"pollyanna.book_ending_{outcome.winner}") if outcome else "",
        result=words(f"pollyanna.book_won_{outcome.winner}") if outcome else "",
    )


def _title(state: Orphanage) -> str:
    stakes = sorted(state.stakes, key=lambda stake: not stake.safe)
    if not stakes:
        return words("pollyanna.book_title_none")
    name = " ".join(word if word in word_list("small") else capital(word) for word in stakes[0].name.split())
    return words("pollyanna.book_title", name=name)


def _opening(state: Orphanage, first_pollyanna: str) -> Iterator[Paragraph]:
    if setting := state.setting:
        notes = (Note(setting.place, "Place", words("pollyanna.book_setting")),)
        yield Paragraph(first_pollyanna, (as_sentence(setting.text),), notes, AS_POLLYANNA)
    for stake in state.stakes:
        notes = (Note(stake.name, "Thing", words("pollyanna.book_stake", place=stake.place)),)
        yield Paragraph(stake.player, (as_sentence(stake.text or stake.name),), notes, AS_GOBLIN)
        if stake.change:
            yield Paragraph(first_pollyanna, (as_sentence(stake.change),), (), AS_POLLYANNA, "aside")


def _round(state: Orphanage, number: int) -> Iterator[Paragraph]:
    """Each trouble is followed by its answers, as on its index card."""
    for trouble in sorted(state.troubles, key=lambda trouble: trouble.round != number):
        if trouble.round == number:
            notes = (
                Note(
                    trouble.place,
                    "Place",
                    words("pollyanna.book_worse") if trouble.worsens else words("pollyanna.book_trouble"),
                ),
            )
            said = (as_sentence(trouble.text or trouble.note),)
            yield Paragraph(trouble.player, said, notes, AS_GOBLIN, "trouble", words("pollyanna.book_goblin_said"))
        yield from (_answer(answer, trouble) for answer in trouble.answers if answer.round == number)


def _answer(answer: Answer, trouble: Trouble) -> Paragraph:
    notes = [Note(trouble.place, "Place", trouble.note)] if trouble.round != answer.round else []
    if answer.saved:
        notes.append(Note(answer.saved, "Thing", words("pollyanna.book_safe")))
    said = (as_sentence(answer.text or answer.note),)
    if answer.kind is Kind.COUNTER:
        return Paragraph(answer.player, said, tuple(notes), AS_GOBLIN, "aside", words("pollyanna.book_goblin_answered"))
    if answer.kind is Kind.CONDITION:
        return Paragraph(
            answer.player, said, tuple(notes), AS_POLLYANNA, "aside", words("pollyanna.book_pollyanna_answered")
        )
    return Paragraph(answer.player, said, tuple(notes), AS_POLLYANNA, "glad", words("pollyanna.book_pollyanna_said"))


def sentences(history: History[Orphanage]) -> list[str]:
    made = (step.move for step in history.steps if not isinstance(step.move, moves.CorrectNote))
    return [text for move in made if (text := getattr(move, "text", ""))]
