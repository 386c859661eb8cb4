"""Derive wordnet.tsv.xz and glosses.tsv.xz in language/locales/en from WordNet 3.0 (Debian's package wordnet-base).

The first leaves out glosses, proper names, long phrases and insults. Its three parts have a blank line between them:

    meanings    subject file, words, narrower meanings, similar meanings, derived words; numbered by line
    words       word, then for each part of speech: its letter, its share of the word's uses, and meaning:share pairs
    irregulars  form, part of speech, base forms

Shares are percentages, from WordNet's tagged counts. The second has two parts:

    glosses     for each of those meanings: its definition, one example if it has a word of several meanings
    names       the names of one person or place, its subject file, its definition
"""

import argparse
import lzma
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from language.text.wordnet import LONGEST_DEFINITION

DATA = Path(__file__).resolve().parent.parent / "language" / "locales" / "en"
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_IN_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
ORDINARY = re.compile(r"[a-z]+( [a-z]+){0,2}")
UNFIT_FOR_THE_TABLE = ("ethnic slur", "disparagement", "obscenity")
"""Usage labels. "deck check" shows children the words that a card will match."""

Address = tuple[str, str]
"""A part of speech, and an offset in its file."""


@dataclass
class Synset:
    subject: int
    words: list[str]
    pointers: list[tuple[str, Address, str]]


def spelled(word: str) -> str:
    return re.sub(r"\(\w+\)$", "", word).replace("_", " ").replace("-", " ")


def records(path: Path) -> Iterator[list[str]]:
    return (line.partition("|")[0].split() for line in path.read_text("latin-1").splitlines() if line[0] != " ")


def read_synsets(folder: Path) -> dict[Address, Synset]:
    synsets = {}
    for part, name in PARTS.items():
        for fields in records(folder / f"data.{name}"):
            end = 4 + 2 * int(fields[3], 16)
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [(fields[i], (fields[i + 2].replace("s", "a"), fields[i + 1]), fields[i + 3]) for i in starts]
            words = [spelled(word) for word in fields[4:end:2]]
            if any(map(ORDINARY.fullmatch, words)):
                synsets[part, fields[0]] = Synset(int(fields[1]), words, pointers)
    insults = {address for address, synset in synsets.items() if synset.words[0] in UNFIT_FOR_THE_TABLE}
    return {
        address: synset
        for address, synset in synsets.items()
        if not any(symbol == ";u" and target in insults for symbol, target, _ in synset.pointers)
    }


def meaning_line(synset: Synset, synsets: dict[Address, Synset], numbers: dict[Address, int]) -> str:
    pointers = [pointer for pointer in synset.pointers if pointer[1] in synsets]
    derived = [
        f"{synset.words[int(ends[:2], 16) - 1]}:{synsets[target].words[int(ends[2:], 16) - 1]}:{numbers[target]}"
        for symbol, target, ends in pointers
        if symbol == "+"
    ]
    columns = (
        [str(synset.subject)],
        filter(ORDINARY.fullmatch, synset.words),
        [str(numbers[target]) for symbol, target, _ in pointers if symbol == "~"],
        [str(numbers[target]) for symbol, target, _ in pointers if symbol == "&"],
        [link for link in derived if link.islower()],
    )
    return "\t".join(",".join(column) for column in columns)


def read_weights(folder: Path) -> dict[str, dict[str, dict[Address, float]]]:
    """How often each word has each meaning. Meanings that were never counted fall off by their rank."""
    counts = {}
    for key, rank, count in records(folder / "cntlist.rev"):
        word, _, rest = key.partition("%")
        counts[word, PART_IN_SENSE_KEY[rest[0]], int(rank)] = int(count)
    weights: dict[str, dict[str, dict[Address, float]]] = defaultdict(dict)
    for part, name in PARTS.items():
        for fields in records(folder / f"index.{name}"):
            ranked = enumerate(fields[-int(fields[2]) :], 1)
            weights[spelled(fields[0])][part] = {
                (part, offset): counts.get((fields[0], part, rank), 0) + 1 / rank**2 for rank, offset in ranked
            }
    return weights


def word_lines(folder: Path, synsets: dict[Address, Synset], numbers: dict[Address, int]) -> Iterator[str]:
    for word, parts in sorted(read_weights(folder).items()):
        uses = sum(sum(weights.values()) for weights in parts.values())
        columns = []
        for part, weights in parts.items():
            total = sum(weights.values())
            shares = [
                f"{numbers[address]}:{round(100 * weight / total)}"
                for address, weight in weights.items()
                if address in synsets and word in synsets[address].words
            ]
            if shares:
                columns.append(" ".join([part, str(round(100 * total / uses)), *shares]))
        if columns and ORDINARY.fullmatch(word):
            yield "\t".join([word, *columns])


def irregular_lines(folder: Path) -> Iterator[str]:
    for part, name in PARTS.items():
        for form, *bases in records(folder / f"{name}.exc"):
            if form.isalpha():
                yield "\t".join([form, part, *bases])


def read_glosses(folder: Path) -> Iterator[tuple[Address, list[str], str, str]]:
    """Each meaning's fields, its definition without remarks in brackets, and its shortest example of a sentence."""
    for part, name in PARTS.items():
        for line in (folder / f"data.{name}").read_text("latin-1").splitlines():
            if line[0] != " ":
                fields, _, gloss = line.partition("|")
                definition = re.sub(r"\(.*?\)", "", gloss.partition('"')[0]).strip(" ;:").partition(";")[0]
                examples = sorted(re.findall(r'"(.*?)"', gloss), key=lambda text: abs(len(text.split()) - 7))
                short = " ".join(definition.split()[:LONGEST_DEFINITION])
                yield (part, fields.split()[0]), fields.split(), short, "".join(examples[:1])


def gloss_table(folder: Path, synsets: dict[Address, Synset]) -> str:
    weights = read_weights(folder)
    glosses, names = [], []
    for address, fields, definition, example in read_glosses(folder):
        if address in synsets:
            ambiguous = any(sum(map(len, weights.get(word, {}).values())) > 2 for word in synsets[address].words)
            glosses.append(f"{definition}\t{example if ambiguous and address[0] != 'r' else ''}")
        if "@i" in fields:
            words = ",".join(spelled(word).lower() for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
            names.append(f"{words}\t{int(fields[1])}\t{definition}")
    return "\n".join(glosses) + "\n\n" + "\n".join(names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/wordnet"))
    folder = parser.parse_args().folder
    synsets = read_synsets(folder)
    numbers = {address: number for number, address in enumerate(synsets)}
    parts = (
        (meaning_line(synset, synsets, numbers) for synset in synsets.values()),
        word_lines(folder, synsets, numbers),
        irregular_lines(folder),
    )
    (DATA / "wordnet.tsv.xz").write_bytes(lzma.compress("\n\n".join(map("\n".join, parts)).encode("ascii")))
    (DATA / "glosses.tsv.xz").write_bytes(lzma.compress(gloss_table(folder, synsets).encode("ascii")))
    header = [line for line in (folder / "data.noun").read_text("latin-1").splitlines() if line[0] == " "]
    licence = "".join(line.strip().lstrip("0123456789").strip() + "\n" for line in header)
    (DATA / "WORDNET-LICENSE").write_text(
        "wordnet.tsv.xz and glosses.tsv.xz are derived from WordNet 3.0.\n\n" + licence
    )


if __name__ == "__main__":
    main()
