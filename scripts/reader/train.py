"""Train the conversation reader, and write it to language/locales/en/reader: `python -m scripts.reader.train`."""

import argparse
import json
import random
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from language.acts.inventory import ACTS, DETAILS, SITUATIONS
from language.acts.network import LONGEST, WEIGHTS, encode
from scripts.reader.examples import Example, Sample, examples, facts, halves, sample, strays
from scripts.reader.judging import judgements
from scripts.reader.model import SOURCE, Model

BATCH = 32
UNTAGGED = -100
ALLOWED = torch.tensor([[act in acts for act in ACTS] for acts in SITUATIONS.values()])
TOKENIZER = Tokenizer.from_file(hf_hub_download(SOURCE, "tokenizer.json"))
TOKENIZER.no_padding()
TOKENIZER.enable_truncation(LONGEST)

Batch = tuple[Tensor, Tensor, Tensor, Tensor, Tensor]
"""Word pieces, marks, situations, acts and tags."""


def tag(one: Sample, start: int, end: int) -> int:
    for first, last, kind in one.details:
        if first <= start < end <= last:
            return 1 + 2 * DETAILS.index(kind) + (start > first)
    return 0 if end > start else UNTAGGED


def batches(samples: Sequence[Sample], rng: random.Random) -> Iterator[Batch]:
    """Lines of like length go together, since padding costs as much as words."""
    rows = [(one, *encode(TOKENIZER, one.text, one.names)) for one in samples]
    rows.sort(key=lambda row: len(row[1]) + 4 * rng.random())
    groups = [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
    for group in rng.sample(groups, len(groups)):
        ones, ids, marks, offsets = zip(*group, strict=True)
        tags = [[tag(one, *span) for span in spans] for one, spans in zip(ones, offsets, strict=True)]
        yield (
            pad_sequence(list(map(torch.tensor, ids)), batch_first=True),
            pad_sequence(list(map(torch.tensor, marks)), batch_first=True),
            torch.tensor([list(SITUATIONS).index(one.situation) for one in ones]),
            torch.tensor([list(ACTS).index(one.act) for one in ones]),
            pad_sequence(list(map(torch.tensor, tags)), batch_first=True, padding_value=UNTAGGED),
        )


def epoch(taught: list[Example], rng: random.Random) -> list[Batch]:
    others = defaultdict(list)
    for example in taught:
        others[example.act].append(example)
    lines = (*taught, *strays(taught, rng), *halves(taught, rng), *facts(taught, rng), *judgements(rng))
    return list(batches([sample(one, rng, others) for one in lines], rng))


def masked(scores: Tensor, situations: Tensor) -> Tensor:
    return scores.masked_fill(~ALLOWED[situations], -1e4)


def fine_tune(model: Model, taught: list[Example], epochs: int, report: Callable[[], object]) -> None:
    rng = random.Random(1)
    rounds = [epoch(taught, rng) for _ in range(epochs)]
    new = [p for part in (model.acts, model.tags, model.prior) for p in part.parameters()]
    groups = [(new, 3e-3), ([model.marks.weight, model.situations.weight], 4e-4), (model.layers.parameters(), 1.8e-4)]
    optimiser = torch.optim.AdamW([{"params": params, "lr": rate} for params, rate in groups], fused=True)
    steps = sum(map(len, rounds))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / (0.06 * steps), 1 - n / steps))
    for round_ in rounds:
        model.train()
        for ids, marks, situations, acts, tags in round_:
            with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
                scores, tagged = model(ids, marks, situations)
            scores, tagged = scores.float(), tagged.float()
            loss = functional.cross_entropy(masked(scores, situations), acts)
            (loss + 2 * functional.cross_entropy(tagged.transpose(1, 2), tags)).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            model.zero_grad()
        model.eval()
        report()


def calibrate(score: Callable[[Batch], Tensor], held_back: list[Example]) -> float:
    """The temperature at which confidence best matches how often it is right. It prints both."""
    rng = random.Random(2)
    with torch.no_grad():
        scored = [(masked(score(b), b[2]), b[3]) for b in batches([sample(one, rng) for one in held_back], rng)]
    scores, acts = (torch.cat(column) for column in zip(*scored, strict=True))
    best = min((t / 20 for t in range(10, 60)), key=lambda t: float(functional.cross_entropy(scores / t, acts)))
    sure, chosen = (scores / best).softmax(1).max(1)
    right = (chosen == acts).float()
    bands = [(low, high, (sure > low) & (sure <= high)) for low, high in ((0, 0.7), (0.7, 0.9), (0.9, 0.97), (0.97, 1))]
    told = "; ".join(f"{low} to {high}: {right[band].mean():.1%} of {int(band.sum())}" for low, high, band in bands)
    print(f"{right.mean():.1%} of {len(acts)} right, at temperature {best}. By confidence, {told}", flush=True)
    return best


def fit_linear_head(model: Model, taught: list[Example], epochs: int) -> None:
    """The baseline. Only the heads learn, from the encoder as it came."""
    with torch.no_grad():
        read = [(model.encode(*batch[:3])[1], batch[2], batch[3]) for batch in epoch(taught, random.Random(1))]
    optimiser = torch.optim.AdamW([*model.acts.parameters(), *model.prior.parameters()], 1e-2)
    for vectors, situations, acts in 5 * epochs * read:
        functional.cross_entropy(masked(model.acts(vectors) + model.prior(situations), situations), acts).backward()
        optimiser.step()
        optimiser.zero_grad()


def export(model: Model, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    line, lengths = torch.ones(1, 9, dtype=torch.long), {name: {1: "pieces"} for name in ("ids", "marks", "tags")}
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder) / "model.onnx"
        names = {"input_names": ["ids", "marks", "situation"], "output_names": ["acts", "tags"]}
        torch.onnx.export(
            model,
            (line, line.clone(), line[:, 0]),
            whole,
            **names,
            dynamic_axes=lengths,
            opset_version=17,
            dynamo=False,
        )
        # Seven bits, since processors without VNNI overflow on eight.
        quantize_dynamic(whole, out / "model.onnx", per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    TOKENIZER.save(str(out / "tokenizer.json"), pretty=False)
    (out / "labels.json").write_text(json.dumps({"acts": list(ACTS), "situations": list(SITUATIONS)}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--linear", action="store_true", help="measure a linear head instead, and write nothing")
    args = parser.parse_args()
    torch.manual_seed(1)
    model, all_ = Model(), list(examples())
    held_back = [example for example in all_ if example.held_back]

    def report() -> float:
        return calibrate(lambda batch: model(*batch[:3])[0], held_back)

    taught = [example for example in all_ if not example.held_back]
    if args.linear:
        fit_linear_head(model, taught, args.epochs)
        report()
        return
    fine_tune(model, taught, args.epochs, report)
    model.temperature = report()
    export(model, args.out)


if __name__ == "__main__":
    main()
