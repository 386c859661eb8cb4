"""From the virtual microphone to the event log, in the real program. Linux only; run nothing beside it."""

import os
import threading
import time
from contextlib import contextmanager
from queue import SimpleQueue

import numpy as np

from bench.hearing import stock
from bench.hearing.material import PIPER, options, say
from bench.hearing.program import PLAYERS, Log, real_game
from tests.rig import VirtualRoom
from voice.audio.samples import RATE
from voice.sources.microphone import Microphone

CARDS = (
    "Forest", "Dragon", "Palace", "Treasure", "Giant", "Mountain", "Lantern", "Wizard", "Cottage", "Mirror",
    "Spider", "River", "Pirate", "Basket", "Village", "Rabbit", "Tower", "Ladder", "Farmer", "Bridge",
)  # fmt: skip
SPARE = (("Frog", "Ghost", "Egg", "Hammer", "Moon"), ("Horse", "Desert", "Needle", "Pumpkin", "Statue"))
MENTIONED = ("Witch", "Unicorn", "Windmill", "Mermaid", "Sword", "Volcano", "Boat", "Cave")
LEADS_IN = (
    "And so they went on until they saw the",
    "They walked on all that day and the next and at last they found the",
)
GOES_ON = "and they looked and looked and could not think what they ought to do about it"


@contextmanager
def stock_listener():
    log, blocks, endpointer = Log(), SimpleQueue(), stock.Endpointer()

    def listen():
        while block := blocks.get():
            for utterance in endpointer.utterances(block.sound):
                stock.transcribe(utterance)
                log.events.append((time.monotonic(), {"type": "heard"}))

    stock.transcribe(say("Ready.", PIPER[0]))
    microphone = Microphone(None, blocks.put)
    microphone.wait_until_open()
    threading.Thread(target=listen, daemon=True).start()
    yield log
    microphone.close()
    blocks.put(None)


def speak(room, tape, sound):
    """Returns when its last loud moment reached the microphone."""
    began = time.monotonic()
    room.say(sound)
    tape.wait_for_quiet(0.15)
    return tape.loud_times(began)[-1]


def turns(size):
    """Each turn: what is said first, the command, its move, and the lines to type if it is misheard."""
    hands, teller = [list(SPARE[0]), list(SPARE[1])], 0
    script = []
    for n, card in enumerate(CARDS[:size]):
        voice, spare = PIPER[teller], SPARE[teller][n // 4]
        if n % 4 == 3:
            script.append((None, say("I pass.", voice), "pass", [f"{PLAYERS[teller]}: pass"]))
            script.append((None, say(f"Discard {spare}.", voice), "discard", [f"{PLAYERS[teller]}: discard {spare}"]))
        else:
            hands[1 - teller].append(card)
            story, command = f"They saw the {card}.", f"Interrupt with {card}."
            typed = ["neither", f"{PLAYERS[teller]}: {story}", f"{PLAYERS[1 - teller]}: {command}"]
            script.append((say(story, voice), say(command, PIPER[1 - teller]), "interrupt", typed))
        teller = 1 - teller
    return hands, script


def breathless(card, n, voice):
    """A long sentence with no pause in it, and how long it goes on after the card's word."""
    rest = say(GOES_ON, voice)
    return np.concatenate([say(f"{LEADS_IN[n % 2]} {card.lower()}", voice), rest]), len(rest) / RATE


def time_commands(room, tape, log, process, script):
    for story, command, move, typed in script:
        if story is not None:
            log.when(speak(room, tape, story), type="heard")
        ended = speak(room, tape, command)
        yield (delay := log.when(ended - 0.2, type="move", move=move) - ended)
        if np.isinf(delay):  # One miss must not put the rest of the script out of step.
            print(*typed, sep="\n", file=process.stdin, flush=True)
            time.sleep(1)


def time_mentions(room, tape, log, sentences):
    for card, (sound, after) in sentences.items():
        ended = speak(room, tape, sound)
        yield log.when(ended - after - 1, type="mention", card=card) - (ended - after)
        log.when(ended, type="heard")


def report(name, delays, baseline):
    """What was misheard has no delay, and is counted apart."""
    median, worst = np.percentile([delay for delay in delays if np.isfinite(delay)], [50, 95], method="nearest")
    print(f"{name}: median {median:.2f} s ({median / baseline:.2f} of stock), ", end="")
    missed = f"{np.isinf(delays).sum()} of {len(delays)} misheard"
    print(f"95th {worst:.2f} s ({worst / baseline:.2f}), {missed}", np.round(delays, 2).tolist(), flush=True)


def main():
    parser = options(__doc__, 16)
    parser.add_argument("--rehearse", action="store_true", help="only synthesise the speech")
    args = parser.parse_args()
    hands, script = turns(args.size)
    sentences = {card: breathless(card, n, PIPER[args.size % 2]) for n, card in enumerate(MENTIONED[: args.size // 2])}
    hands[args.size % 2 - 1] += sentences
    if args.rehearse:
        return
    with VirtualRoom() as room, room.listen("microphone") as tape:
        os.environ.update(room.variables)
        with stock_listener() as log:
            ends = (speak(room, tape, command) for _, command, *_ in script[::2])
            stock_delays = [log.when(ended, 10, type="heard") - ended for ended in ends]
        baseline = np.median(stock_delays)
        report("stock, command to words", stock_delays, baseline)
        with real_game(room, hands, args) as (log, process):
            report("command to move", list(time_commands(room, tape, log, process, script)), baseline)
            report("card's word to mention", list(time_mentions(room, tape, log, sentences)), baseline)


if __name__ == "__main__":
    main()
