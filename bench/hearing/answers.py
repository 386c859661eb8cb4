"""Real single words as the answer to an open question, to which yes, no and any number would all do."""

from collections import Counter

from bench.hearing.material import clips, options, padded, share
from bench.hearing.table import new_game, play, recogniser_for
from language import Command
from table.session.question import Question

ANSWERS = {"yes": "yes", "no": "no", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}


def answer_taken(sound, recogniser):
    game, taken = new_game(), []
    game.session.dialogue.handlers["taken"] = lambda said: taken.append(said.slots.get("number", said.answer.intent))
    game.host.ask(Question("Which?", dict.fromkeys(("yes", "no", "number"), Command("taken"))))
    play(game, padded(sound), recogniser)
    return taken[0] if taken else None


def main():
    args = options(__doc__, 150).parse_args()
    recordings = clips(args.data, "words", args.size)
    for name, recogniser in (("ours", recogniser_for(args)), ("stock", None)):
        taken = [(clip.text, answer_taken(clip.sound, recogniser)) for clip in recordings]
        answers = [(ANSWERS[said], got) for said, got in taken if said in ANSWERS]
        others = [got for said, got in taken if said not in ANSWERS]
        right = sum(meant == got for meant, got in answers)
        wrong = sum(got not in (meant, None) for meant, got in answers)
        print(
            f"{name}: {share(right, len(answers))} right, {share(wrong, len(answers))} another answer; "
            f"other words taken for an answer: {share(sum(map(bool, others)), len(others))}",
            dict(Counter(f"{said} as {got}" for said, got in taken if got != ANSWERS.get(said))),
            flush=True,
        )


if __name__ == "__main__":
    main()
