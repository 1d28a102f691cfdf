"""Our nets in PyTorch, and their way to and from ONNX."""

from itertools import pairwise
from operator import lt
from pathlib import Path

import onnx
import torch
from onnx import helper, numpy_helper

from nets.training.precision import quick_products


class WrongWidths(Exception):
    """Hidden layers that do not fit a trained net."""


class Model(torch.nn.Module):
    """Fully connected layers with ReLU, giving the logits of the six chances, or one score."""

    def __init__(self, widths: list[int], outputs: int = 6) -> None:
        """`widths` counts the inputs, then each hidden layer."""
        super().__init__()
        self.layers = [torch.nn.Linear(a, b) for a, b in pairwise([*widths, outputs])]
        self.stack = torch.nn.ModuleList(self.layers)

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        *hidden, last = self.layers
        with quick_products():
            for layer in hidden:
                values = torch.nn.functional.linear(values, layer.weight, layer.bias).relu_()
        return torch.nn.functional.linear(values.float(), last.weight, last.bias)

    @property
    def width(self) -> int:
        return self.layers[0].in_features

    @property
    def hidden(self) -> list[int]:
        return [layer.out_features for layer in self.layers[:-1]]

    def widened(self, hidden: list[int], inputs: int = 0) -> "Model":
        """A wider net of the same opinions: no old unit hears its new units and inputs yet."""
        if len(hidden) != len(self.hidden) or any(map(lt, hidden, self.hidden)):
            raise WrongWidths(f"The net's layers are {self.hidden}, and each can only grow wider.")
        wide = Model([max(self.width, inputs), *hidden])
        for old, new in zip(self.layers, wide.layers, strict=True):
            new.weight.data[: old.out_features] = 0
            new.weight.data[: old.out_features, : old.in_features] = old.weight.data
            new.bias.data[: old.out_features] = old.bias.data
        return wide

    def move_towards(self, other: "Model", share: float) -> None:
        for mine, theirs in zip(self.parameters(), other.parameters(), strict=True):
            mine.data.lerp_(theirs.data, share)

    def as_onnx(self, note: str = "") -> bytes:
        nodes, weights, values = [], [], "inputs"
        outputs = self.layers[-1].out_features
        ending = ("Softmax", "chances") if outputs > 1 else ("Identity", "score")
        for index, layer in enumerate(self.layers):
            names = [f"weight{index}", f"bias{index}"]
            for name, tensor in zip(names, (layer.weight, layer.bias), strict=True):
                weights.append(numpy_helper.from_array(tensor.detach().numpy(), name))
            nodes.append(helper.make_node("Gemm", [values, *names], [f"sum{index}"], transB=1))
            activation, values = ending if layer is self.layers[-1] else ("Relu", f"layer{index}")
            nodes.append(helper.make_node(activation, [f"sum{index}"], [values]))
        inputs = helper.make_tensor_value_info("inputs", onnx.TensorProto.FLOAT, ["batch", self.width])
        result = helper.make_tensor_value_info(values, onnx.TensorProto.FLOAT, ["batch", outputs])
        graph = helper.make_graph(nodes, "nardy", [inputs], [result], weights)
        opset = helper.make_opsetid("", 17)
        model = helper.make_model(graph, opset_imports=[opset], ir_version=8, doc_string=note)
        return bytes(model.SerializeToString())

    @classmethod
    def load(cls, path: Path) -> "Model":
        arrays = [numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer]
        model = cls([weight.shape[1] for weight in arrays[::2]])
        for parameter, array in zip(model.parameters(), arrays, strict=True):
            parameter.data = torch.tensor(array)
        return model
