"""MiniLM in PyTorch, with two more inputs (the situation, and marks on the table's names) and two heads."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from language.acts.inventory import ACTS, DETAILS, SITUATIONS

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, LAYERS, PIECES, POSITIONS = 384, 12, 6, 30522, 512
THEIR_NAMES = {
    "embeddings.word_embeddings": "pieces",
    "embeddings.position_embeddings": "positions",
    "embeddings.LayerNorm": "norm",
    "encoder.layer": "layers",
    "attention.self.": "",
    "attention.output.dense": "mixed",
    "attention.output.LayerNorm": "first_norm",
    "intermediate.dense": "up",
    "output.dense": "down",
    "output.LayerNorm": "second_norm",
}


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mixed = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, x: Tensor, present: Tensor) -> Tensor:
        shape = (x.shape[0], -1, HEADS, WIDTH // HEADS)
        query, key, value = (part(x).reshape(shape).transpose(1, 2) for part in (self.query, self.key, self.value))
        seen = functional.scaled_dot_product_attention(query, key, value, present[:, None, None, :])
        x = self.first_norm(x + self.mixed(seen.transpose(1, 2).reshape(x.shape)))
        return self.second_norm(x + self.down(functional.gelu(self.up(x))))


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces, self.positions = nn.Embedding(PIECES, WIDTH), nn.Embedding(POSITIONS, WIDTH)
        self.marks, self.situations = nn.Embedding(3, WIDTH), nn.Embedding(len(SITUATIONS), WIDTH)
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.acts, self.tags = nn.Linear(WIDTH, len(ACTS)), nn.Linear(WIDTH, 1 + 2 * len(DETAILS))
        self.prior = nn.Embedding(len(SITUATIONS), len(ACTS))
        self.temperature = 1.0
        weights = {}
        for name, weight in load_file(hf_hub_download(SOURCE, "model.safetensors")).items():
            for theirs, ours in THEIR_NAMES.items():
                name = name.replace(theirs, ours)
            weights[name] = weight
        weights["marks.weight"] = weights["embeddings.token_type_embeddings.weight"][0].repeat(3, 1)
        missing = self.load_state_dict(weights, strict=False).missing_keys
        assert {name.split(".")[0] for name in missing} == {"situations", "acts", "tags", "prior"}, missing
        nn.init.zeros_(self.situations.weight)
        nn.init.zeros_(self.prior.weight)
        self.pieces.requires_grad_(False)
        self.positions.requires_grad_(False)

    def encode(self, ids: Tensor, marks: Tensor, situation: Tensor) -> tuple[Tensor, Tensor]:
        """A vector for each piece, and their mean."""
        present = ids > 0
        x = self.pieces(ids) + self.positions(torch.arange(ids.shape[1])) + self.marks(marks)
        x = self.norm(x + self.situations(situation)[:, None])
        for layer in self.layers:
            x = layer(x, present)
        return x, (x * present[..., None]).sum(1) / present.sum(1, keepdim=True)

    def forward(self, ids: Tensor, marks: Tensor, situation: Tensor) -> tuple[Tensor, Tensor]:
        each, mean = self.encode(ids, marks, situation)
        return (self.acts(mean) + self.prior(situation)) / self.temperature, self.tags(each)
