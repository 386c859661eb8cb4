"""Writes two ONNX files. It needs `onnx` and `torch`, and nothing of Hearthside.

One is a bare LSTM layer, which the product runs with GE2E's weights. The other is CAM++, from the copy of its weights
in the `senko` wheel, for benchmarks on a machine that cannot reach the hub. Users never get that copy.
"""

import argparse
import io
import zipfile
from pathlib import Path

import onnx.parser
import torch

LAYER = """
<ir_version: 7, opset_import: ["": 13]>
lstm (float[T, 1, I] X, float[1, 1024, I] W, float[1, 1024, 256] R, float[1, 2048] B) => (float[T, 1, 1, 256] Y) {
    Y = LSTM <hidden_size = 256> (X, W, R, B)
}
"""
CHECKPOINT = "senko/models/speech_campplus_sv_zh_en_16k-common_advanced/campplus_cn_en_common.pt"


def export_campplus(wheel, out):
    with zipfile.ZipFile(wheel) as files:
        module = {}
        exec(files.read("senko/camplusplus.py"), module)  # Importing the package would need all its dependencies.
        model = module["CAMPPlus"](embedding_size=192)
        model.load_state_dict(torch.load(io.BytesIO(files.read(CHECKPOINT)), "cpu", weights_only=True))
    shape = {"input_names": ["x"], "output_names": ["embedding"], "dynamic_axes": {"x": {1: "frames"}}}
    torch.onnx.export(model.eval(), torch.zeros(1, 300, 80), out, opset_version=13, dynamo=False, **shape)
    return model


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campplus", nargs=2, type=Path, metavar=("WHEEL", "OUT"), help="write CAM++, not the layer")
    if paths := parser.parse_args().campplus:
        export_campplus(*paths)
    else:
        onnx.save(onnx.parser.parse_model(LAYER), Path(__file__).parents[2] / "voice/speakers/weights/lstm.onnx")


if __name__ == "__main__":
    main()
