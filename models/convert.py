"""Whisper's published weights, rewritten as a CTranslate2 int8 model without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

SOURCES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

Weights = dict[str, NDArray[np.float32]]


def convert_whisper(source: Path, out: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config, generation, tokenizer = (json.loads((source / name).read_text(encoding="utf-8")) for name in SOURCES[:3])
    weights = {
        name.removeprefix("model."): array.astype(np.float32, copy=False)
        for name, array in load_file(source / "model.safetensors").items()
    }
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _encoder(spec.encoder, weights)
    _decoder(spec.decoder, weights)
    spec.register_vocabulary(_vocabulary(tokenizer, config["vocab_size"]))
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads") or _later_heads(config)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(out))
    shutil.copy(source / "tokenizer.json", out)
    (out / "preprocessor_config.json").write_text(json.dumps({"feature_size": config["num_mel_bins"]}))


def _later_heads(config: dict[str, Any]) -> list[tuple[int, int]]:
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    return [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]


def _vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    tokens = [by_id[number] for number in range(len(by_id))]
    # Older tokenizers leave out the time stamps, which follow everything else at 20 ms apart.
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


def _encoder(spec: Any, weights: Weights) -> None:
    _linear(spec.conv1, weights, "encoder.conv1")
    _linear(spec.conv2, weights, "encoder.conv2")
    _stack(spec, weights, "encoder")


def _decoder(spec: Any, weights: Weights) -> None:
    spec.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.projection.weight = weights.get("proj_out.weight", spec.embeddings.weight)
    _stack(spec, weights, "decoder")
    for number, layer in enumerate(spec.layer):
        name = f"decoder.layers.{number}.encoder_attn"
        _norm(layer.attention.layer_norm, weights, f"{name}_layer_norm")
        _linear(layer.attention.linear[0], weights, f"{name}.q_proj")
        _linear(layer.attention.linear[1], weights, f"{name}.k_proj", f"{name}.v_proj")
        _linear(layer.attention.linear[2], weights, f"{name}.out_proj")


def _stack(spec: Any, weights: Weights, side: str) -> None:
    """What the encoder and the decoder have in common."""
    spec.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    _norm(spec.layer_norm, weights, f"{side}.layer_norm")
    for number, layer in enumerate(spec.layer):
        name = f"{side}.layers.{number}"
        _norm(layer.self_attention.layer_norm, weights, f"{name}.self_attn_layer_norm")
        _linear(layer.self_attention.linear[0], weights, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        _linear(layer.self_attention.linear[1], weights, f"{name}.self_attn.out_proj")
        _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
        _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
        _linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """One layer, or several fused into one. Whisper's keys have no bias, so theirs is zero."""
    parts = [weights[f"{name}.weight"] for name in names]
    spec.weight = np.concatenate(parts)
    spec.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(part), np.float32)) for name, part in zip(names, parts, strict=True)]
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma = weights[f"{name}.weight"]
    spec.beta = weights[f"{name}.bias"]
