"""The storybook of a game of Pollyanna: the night's troubles, and what she was glad about."""

from collections.abc import Iterator
from textwrap import shorten

from decks.words import capital, word_list
from game import History, Move
from game.pollyanna import Answer, Kind, Orphanage, Trouble, moves, result
from game.seating import last_names
from table.output.lines import words
from table.output.storybook import Book, Chapter, Note, Paragraph, as_sentence, listed

LONGEST_NOTE = 36
AS_POLLYANNA = words("pollyanna.book_as_pollyanna")
AS_GOBLIN = words("pollyanna.book_as_goblin")


def book(history: History[Orphanage]) -> Book:
    """The last state holds everything that was said, with its corrections."""
    state = history.state
    rounds = (
        Chapter(words("pollyanna.book_round", ordinal=ordinal), tuple(_round(history, number)))
        for number, ordinal in enumerate(words("pollyanna.book_ordinals").split()[: state.round], 1)
    )
    chapters = (Chapter(words("pollyanna.book_opening"), tuple(_opening(history))), *rounds)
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


def _opening(history: History[Orphanage]) -> Iterator[Paragraph]:
    state = history.state
    if setting := state.setting:
        notes = (Note(setting.place, "Place", words("pollyanna.book_setting")),)
        yield Paragraph(_first(history, moves.Frame), (as_sentence(setting.text),), notes, AS_POLLYANNA)
    yield from _stakes(history, 1)


def _first(history: History[Orphanage], kind: type[Move], number: int = 1) -> str:
    steps = zip(last_names(history), history.steps, strict=True)
    return next((name for name, step in steps if isinstance(step.move, kind) and step.state.round == number), "")


def _stakes(history: History[Orphanage], number: int) -> Iterator[Paragraph]:
    for stake in (stake for stake in history.state.stakes if stake.round == number):
        notes = (Note(stake.name, "Thing", words("pollyanna.book_stake", place=stake.place)),)
        yield Paragraph(stake.player, (as_sentence(stake.text or stake.name),), notes, AS_GOBLIN)
        if stake.change:
            pollyanna = _first(history, moves.ChangeStake, number)
            yield Paragraph(pollyanna, (as_sentence(stake.change),), (), AS_POLLYANNA, "aside")


def _round(history: History[Orphanage], number: int) -> Iterator[Paragraph]:
    """In the order in which things were said, and in the words to which they were last corrected."""
    troubles = history.state.troubles
    written = (
        (trouble.id, answer)
        for step in history.steps
        for trouble in step.state.troubles
        for answer in range(-1, len(trouble.answers))
    )
    yield from _stakes(history, number) if number > 1 else ()
    for trouble, index in ((troubles[id], index) for id, index in dict.fromkeys(written)):
        if index < 0 and trouble.round == number:
            notes = (
                Note(trouble.place, "Place", words(f"pollyanna.book_{'worse' if trouble.worsens else 'trouble'}")),
            )
            said = (as_sentence(trouble.text or trouble.note),)
            yield Paragraph(trouble.player, said, notes, AS_GOBLIN, "trouble", words("pollyanna.book_goblin_said"))
        elif index >= 0 and trouble.answers[index].round == number:
            yield _answer(trouble.answers[index], trouble)


def _answer(answer: Answer, trouble: Trouble) -> Paragraph:
    notes = [] if answer.saved else [Note(trouble.place, "Place", shorten(trouble.note, LONGEST_NOTE, placeholder="…"))]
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
