"""Train the network that weighs the evidence for a mention: `python -m scripts.train_mentions`.

It learns from the tuning lines of `bench.mentions`, with the element library and without it.
"""

from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch

from bench.mentions import TUNING, deck_for, stories
from language import Matcher, load_english
from language.mentions.library import Library
from language.mentions.meaning import WEIGHTS, Meanings

HIDDEN, NETWORKS, STEPS = 24, 5, 350


def labelled(path: Path) -> Iterator[tuple[list[float], bool]]:
    """A card that a table could argue about teaches nothing."""
    for library in (None, Library([])):
        matcher, cases = Matcher(deck_for(path), load_english(), library=library), []

        def note(meanings, text, words, hits, cases=cases):
            cases += meanings.cases(text, words, hits)
            return hits

        with patch.object(Meanings, "review", note):
            for story in stories(path):
                matcher.new_story()
                for row in story:
                    cases.clear()
                    matcher.read(row.text)
                    yield from ((case.evidence, case.card in row.yes) for case in cases if case.card not in row.maybe)


def fit(evidence: np.ndarray, labels: np.ndarray) -> dict[str, np.ndarray]:
    """Several small networks side by side, which are then one wider network that takes their mean."""
    torch.manual_seed(1)
    mean, spread = evidence.mean(axis=0), evidence.std(axis=0) + 1e-6
    inputs, wanted = torch.tensor((evidence - mean) / spread), torch.tensor(labels)[:, None].expand(-1, NETWORKS)
    first = torch.nn.Linear(len(mean), NETWORKS * HIDDEN)
    second = torch.nn.Parameter(0.1 * torch.randn(NETWORKS, HIDDEN))
    bias = torch.nn.Parameter(torch.zeros(NETWORKS))
    optimiser = torch.optim.Adam([*first.parameters(), second, bias], 1e-2, weight_decay=4e-4)
    for _ in range(STEPS):
        hidden = torch.relu(first(inputs + 0.2 * torch.randn_like(inputs))).reshape(-1, NETWORKS, HIDDEN)
        torch.nn.functional.binary_cross_entropy_with_logits((hidden * second).sum(-1) + bias, wanted).backward()
        optimiser.step()
        optimiser.zero_grad()
    weights, shift, second, bias = (one.detach().numpy() for one in (first.weight, first.bias, second, bias))
    return {
        "first": (weights / spread).T,
        "first_bias": shift - (weights / spread) @ mean,
        "second": second.ravel() / NETWORKS,
        "second_bias": bias.mean(),
    }


def main() -> None:
    evidence, labels = zip(*(case for path in TUNING for case in labelled(path)), strict=True)
    np.savez(WEIGHTS, **fit(np.array(evidence, np.float32), np.array(labels, np.float32)))
    print(f"Learnt from {len(labels)} cases, of which {sum(labels)} are mentions.")


if __name__ == "__main__":
    main()
