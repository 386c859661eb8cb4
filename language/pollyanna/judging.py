"""The rules' judgements, by the learned reader: her gain, their loss, harm, and a "yes, but" that cancels."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.pollyanna import Orphanage, Stake, Trouble
from language.acts.network import load_network, spellings
from language.locales import load
from language.pollyanna.lexicon import Words, has
from language.pollyanna.reader import Reader
from language.pollyanna.talk import begins_answer
from language.pollyanna.words import content, written

POLLYANNA = "Pollyanna"
GLAD = load("speech")["glad"]
NO, YES = 0.3, 0.6
"""Between these chances, the table is asked."""
GAIN_NO, GAIN_YES = 0.08, 0.3
"""She has said that she is glad, so little more is needed to believe her."""
REFUSED, REFUSED_UNNAMED = 0.7, 0.95
"""A trouble that names no victim is seldom harm."""


@dataclass(frozen=True)
class Verdict:
    good: bool = False
    bad: bool = False
    doubted: str = ""
    """`good` or `bad`, if the token hangs on a half that is only a guess."""

    def __or__(self, other: "Verdict") -> "Verdict":
        return Verdict(self.good or other.good, self.bad or other.bad)


def chances_of(reader: Reader, state: Orphanage | None, text: str, situation: str) -> Mapping[str, float]:
    """Empty without the model. However a stake is referred to, it is marked as one."""
    network, words = load_network(), reader.words(text)
    stakes = state.stakes if state else ()
    named = [words[at].text for stake in stakes for at in reader.mentions(stake, words)]
    goblins = [player for player in state.players if player not in state.pollyannas] if state else ()
    marks = spellings([*named, *(stake.name for stake in stakes)], goblins)
    return network.read(text, situation, marks).chances if network else {}


def pointed_at(text: str, situation: str) -> dict[str, str]:
    """The reader's own view of which words are the `stake` and the `place`. Of two, the later stands."""
    return dict(network.read(text, situation, {}).details) if (network := load_network()) else {}


def judge(reader: Reader, state: Orphanage, trouble: Trouble, words: Words, glad: bool = False) -> Verdict:
    """A half that an earlier declaration supplied is in no doubt. `glad`: she is declaring, whatever her words."""
    text = f"{GLAD} {written(words)}" if glad and not begins_answer(words) else written(words)
    if not (chances := chances_of(reader, state, text, "judging_gladness")):
        return Verdict(good=True, doubted="bad")
    good, bad = (chances["good_and_bad"] + chances[half] for half in ("only_good", "only_bad"))
    gain = 1.0 if any(answer.good for answer in trouble.answers) else good
    loss = 1.0 if any(answer.bad for answer in trouble.answers) else bad
    hopeful = trouble.token and gain >= GAIN_NO and loss >= NO
    doubted = "" if not hopeful else "bad" if loss < YES else "good" if gain < GAIN_YES else ""
    return Verdict(good >= (GAIN_NO + GAIN_YES) / 2, bad >= (NO + YES) / 2, doubted)


def harmed(reader: Reader, state: Orphanage, words: Words) -> str:
    """The stake, or Pollyanna, that a trouble harms at once and directly. A threat harms nobody."""
    chance = chances_of(reader, state, written(words), "judging_trouble").get("harms", 0)
    named = [stake.name for stake in reader.stakes_in(state.stakes, words)]
    named += [POLLYANNA] * any(word.among("her_names", "owning") or word.key == "you" for word in words)
    if chance < (REFUSED if named else REFUSED_UNNAMED):
        return ""
    by_likeness = sorted(state.stakes, key=lambda stake: -reader.likeness(words, reader.words(stake.name)))
    return next(iter([*named, *(stake.name for stake in by_likeness)]), POLLYANNA)


def cancels(reader: Reader, trouble: Trouble, words: Words, state: Orphanage | None = None) -> bool:
    """Whether a "yes, but" denies its fact or undoes it, where it should only add a condition."""
    both = f"{trouble.text.rstrip('.!')}. {written(words)}"
    return chances_of(reader, state, both, "judging_yes_but").get("cancels", 0) >= REFUSED


def meddled(reader: Reader, state: Orphanage, words: Words) -> Stake | None:
    """A safe stake that a trouble does not leave alone. It may still serve as a landmark."""
    named = reader.stakes_in(state.stakes, words)
    for stake in (stake for stake in named if stake.safe):
        own = reader.heads(stake.name)
        if any(
            not other.safe and content(reader.heads(other.name)) & content(own) for other in named[: named.index(stake)]
        ):
            continue
        for at in reader.mentions(stake, words):
            its_own = words[at].forms & content(own) or any(w.among("owning") for w in words[max(0, at - 2) : at])
            another = any(word.among("another") for word in words[max(0, at - 2) : at])
            if its_own and not another and not has("landmarks", words[max(0, at - 4) : at]):
                return stake
    return None
