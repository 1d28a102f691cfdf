"""Our nets in PyTorch, and their way to and from ONNX."""

from itertools import pairwise
from operator import lt
from pathlib import Path
from typing import Any, Self

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch.nn.functional import layer_norm, silu

from nets.training.precision import quick_products


class WrongWidths(Exception):
    """Hidden layers that do not fit a trained net."""


class Graph:
    """The nodes of an ONNX file. Each method returns the name of its result."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(kind, inputs, [name := f"{kind}{len(self.nodes)}"], **attributes))
        return name

    def linear(self, layer: torch.nn.Linear, values: str) -> str:
        for tensor in layer.weight, layer.bias:
            self.weights.append(
                numpy_helper.from_array(tensor.detach().numpy(), f"weight{len(self.weights)}")
            )
        return self.node("Gemm", values, *(weight.name for weight in self.weights[-2:]), transB=1)


class Model(torch.nn.Module):
    """Fully connected layers with ReLU, giving the logits of the six chances, or one score."""

    def __init__(self, widths: list[int], outputs: int = 6) -> None:
        """`widths` counts the inputs, then each hidden layer."""
        super().__init__()
        self.width, *self.hidden = widths
        self.layers = [torch.nn.Linear(*shape) for shape in self._shapes(outputs)]
        self.stack = torch.nn.ModuleList(self.layers)

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        with quick_products():
            values = self._hidden(values)
        logits: torch.Tensor = self.layers[-1](values.float())
        return logits

    def widened(self, hidden: list[int], inputs: int = 0) -> Self:
        """A wider net of the same opinions: no old unit hears its new units and inputs yet."""
        if len(hidden) != len(self.hidden) or any(map(lt, hidden, self.hidden)):
            raise WrongWidths(f"The net's layers are {self.hidden}, and each can only grow wider.")
        wide = type(self)([max(self.width, inputs), *hidden])
        for old, new in zip(self.layers, wide.layers, strict=True):
            new.weight.data[: old.out_features] = 0
            new.weight.data[: old.out_features, : old.in_features] = old.weight.data
            new.bias.data[: old.out_features] = old.bias.data
        return wide

    def move_towards(self, other: Self, share: float) -> None:
        for mine, theirs in zip(self.parameters(), other.parameters(), strict=True):
            mine.data.lerp_(theirs.data, share)

    def as_onnx(self, note: str = "") -> bytes:
        graph, outputs = Graph(), self.layers[-1].out_features
        last = graph.linear(self.layers[-1], self._write_hidden(graph, "inputs"))
        name = graph.node("Softmax", last) if outputs > 1 else last
        inputs = helper.make_tensor_value_info("inputs", onnx.TensorProto.FLOAT, ["batch", self.width])
        result = helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["batch", outputs])
        whole = helper.make_graph(graph.nodes, "nardy", [inputs], [result], graph.weights)
        opset = helper.make_opsetid("", 17)
        model = helper.make_model(whole, opset_imports=[opset], ir_version=8, doc_string=note)
        return bytes(model.SerializeToString())

    def _shapes(self, outputs: int) -> list[tuple[int, int]]:
        return list(pairwise([self.width, *self.hidden, outputs]))

    def _hidden(self, values: torch.Tensor) -> torch.Tensor:
        for layer in self.layers[:-1]:
            values = layer(values).relu_()
        return values

    def _write_hidden(self, graph: Graph, values: str) -> str:
        for layer in self.layers[:-1]:
            values = graph.node("Relu", graph.linear(layer, values))
        return values


class GatedModel(Model):
    """The first hidden layer runs through the whole net, and each further one adds products to it.

    Much of nardy is products, such as a point's worth times the chance to take it. For the same arithmetic,
    this learns in about half the time.
    """

    def widened(self, hidden: list[int], inputs: int = 0) -> Self:
        if hidden[0] != self.hidden[0]:
            raise WrongWidths(f"The net's layers are {self.hidden}, and its first cannot change.")
        return super().widened(hidden, inputs)

    def _shapes(self, outputs: int) -> list[tuple[int, int]]:
        main, *added = self.hidden
        blocks = (shape for width in added for shape in ((main, width), (main, width), (width, main)))
        return [(self.width, main), *blocks, (main, outputs)]

    def _blocks(self) -> list[list[torch.nn.Linear]]:
        return [self.layers[first : first + 3] for first in range(1, len(self.layers) - 1, 3)]

    def _hidden(self, values: torch.Tensor) -> torch.Tensor:
        main: torch.Tensor = self.layers[0](values)
        for gate, factor, out in self._blocks():
            even = layer_norm(main, main.shape[-1:])
            main = main + out(silu(gate(even)) * factor(even))
        return main

    def _write_hidden(self, graph: Graph, values: str) -> str:
        ones = graph.node("Constant", value=numpy_helper.from_array(np.ones(self.hidden[0], np.float32)))
        values = graph.linear(self.layers[0], values)
        for gate, factor, out in self._blocks():
            even = graph.node("LayerNormalization", values, ones)
            opening = graph.linear(gate, even)
            opened = graph.node("Mul", opening, graph.node("Sigmoid", opening))
            product = graph.node("Mul", opened, graph.linear(factor, even))
            values = graph.node("Add", values, graph.linear(out, product))
        return values


def load_model(path: Path) -> Model:
    graph = onnx.load(path).graph
    arrays = [numpy_helper.to_array(tensor) for tensor in graph.initializer]
    widths = [weight.shape[1] for weight in arrays[::2]]
    is_plain = any(node.op_type == "Relu" for node in graph.node)
    model = Model(widths) if is_plain else GatedModel([*widths[:2], *widths[3::3]])
    for parameter, array in zip(model.parameters(), arrays, strict=True):
        parameter.data = torch.tensor(array)
    return model
