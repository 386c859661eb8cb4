"""Mending what was written down wrongly. No token moves."""

from dataclasses import replace

from game.pollyanna.moves import CorrectNote, Rename
from game.pollyanna.rounds import rewrite
from game.pollyanna.state import Orphanage
from game.rules import Outcome, Refusal


def correct_note(state: Orphanage, move: CorrectNote) -> Outcome[Orphanage] | Refusal:
    trouble = state.troubles[move.trouble]
    if not move.note.strip():
        return Refusal("no_words")
    if move.answer is None:
        return Outcome(rewrite(state, replace(trouble, note=move.note, text=move.text or trouble.text)))
    if not 0 <= move.answer < len(trouble.answers):
        return Refusal("no_such_trouble")
    answers = list(trouble.answers)
    answers[move.answer] = replace(answers[move.answer], note=move.note, text=move.text or answers[move.answer].text)
    return Outcome(rewrite(state, replace(trouble, answers=tuple(answers))))


def rename(state: Orphanage, move: Rename) -> Outcome[Orphanage] | Refusal:
    if not move.new.strip():
        return Refusal("no_words")
    if state.place(move.new) or state.stake(move.new):
        return Refusal("name_in_use", {"name": move.new})
    if stake := state.stake(move.old):
        return Outcome(rename_stake(state, stake.name, move.new))
    if place := state.place(move.old):
        return Outcome(rename_place(state, place.name, move.new))
    return Refusal("no_such_stake")


def rename_stake(state: Orphanage, old: str, new: str) -> Orphanage:
    troubles = tuple(
        replace(t, answers=tuple(replace(a, saved=new) if a.saved == old else a for a in t.answers))
        for t in state.troubles
    )
    return replace(
        state, stakes=tuple(replace(s, name=new) if s.name == old else s for s in state.stakes), troubles=troubles
    )


def rename_place(state: Orphanage, old: str, new: str) -> Orphanage:
    setting = state.setting
    return replace(
        state,
        setting=replace(setting, place=new) if setting and setting.place == old else setting,
        places=tuple(replace(p, name=new) if p.name == old else p for p in state.places),
        stakes=tuple(replace(s, place=new) if s.place == old else s for s in state.stakes),
        troubles=tuple(replace(t, place=new) if t.place == old else t for t in state.troubles),
    )
