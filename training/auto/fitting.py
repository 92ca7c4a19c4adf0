"""Trains one PointNetwork and writes it as ONNX."""

import io
import warnings
from collections.abc import Callable, Iterable

import numpy as np
import onnx
import torch
from torch import Tensor
from torch.nn import functional

from nasion.core.arrays import Floats
from nasion.training.auto.network import CELL, PointNetwork

_MATRIX_RATE, _OTHER_RATE = 0.02, 0.004


def fit(
    network: PointNetwork,
    batches: Iterable[tuple[Floats, Floats]],
    steps: int,
    agreement: float,
    report: Callable[[str], None],
) -> None:
    """Each batch holds images and labels as `examples.Examples` describes them.

    `agreement` is how much erring alike on two scans of one person counts, beside being right.
    """
    network.to(memory_format=torch.channels_last).train()
    kernels = [p for name, p in network.named_parameters() if name.endswith(".0.weight")]
    momenta = [torch.zeros_like(kernel) for kernel in kernels]
    others = [p for name, p in network.named_parameters() if not name.endswith(".0.weight")]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    errors = []
    for step, (images, labels) in zip(range(steps), batches, strict=False):
        pace = min((step + 1) / 30, 1.0, (1 - step / steps) / 0.8)
        adam.param_groups[0]["lr"] = _OTHER_RATE * pace
        loss, error = _loss(network, torch.from_numpy(images), torch.from_numpy(labels), agreement)
        network.zero_grad()
        loss.backward()
        adam.step()
        for kernel, momentum in zip(kernels, momenta, strict=True):
            _muon_step(kernel, momentum, _MATRIX_RATE * pace)
        errors.append(error)
        if (step + 1) % (steps // 8) == 0:
            report(f"step {step + 1} of {steps}: {np.mean(errors):.3f} pixels")
            errors.clear()
    network.eval()


def to_onnx(network: PointNetwork, example: Floats) -> bytes:
    """The network for any number of images like the example's, with its kernels stored at half precision."""
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.to(memory_format=torch.contiguous_format),
            (torch.from_numpy(example),),
            file,
            dynamo=False,
            input_names=["images"],
            dynamic_axes={"images": {0: "count"}},
        )
    model = onnx.load_from_string(file.getvalue())
    for weights in model.graph.initializer:
        if len(weights.dims) == 4:
            name, values = weights.name, onnx.numpy_helper.to_array(weights)
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(
                0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            )
    return bytes(model.SerializeToString())


def _loss(network: PointNetwork, images: Tensor, labels: Tensor, agreement: float) -> tuple[Tensor, float]:
    """The loss, and the mean error at scanned points in pixels."""
    places, log_error, scanned_logit, log_heat = network.estimate(images)
    truth, scanned, labelled = labels[..., :3].nan_to_num(), labels[..., 3], labels[..., 0].isfinite()
    weight = labelled * (0.25 + 0.75 * scanned)
    misses = places - truth
    error, discord = _lengths(misses), _lengths(misses[::2] - misses[1::2])
    spots = (-(truth[:, :, None, :2] - network.centres).square().sum(3) / (2 * (0.6 * CELL) ** 2)).softmax(2)
    # The logarithm sharpens the points that can be seen, and the plain error reins in the far misses.
    placing = 1.2 * (error + 1).log() + 0.4 * error - 0.3 * (spots * log_heat).sum(2)
    doubting = error.detach() / log_error.exp() + log_error  # least when it states the mean error
    loss = (weight * placing + 0.3 * labelled * doubting).mean()
    loss = loss + agreement * (scanned[::2] * scanned[1::2] * 2 * (discord + 1).log()).mean()
    loss = loss + functional.binary_cross_entropy_with_logits(scanned_logit, scanned)
    return loss, float((error.detach() * scanned).sum() / scanned.sum().clamp(min=1))


def _lengths(vectors: Tensor) -> Tensor:
    return (vectors.square().sum(2) + 1e-3).sqrt()


def _muon_step(kernel: Tensor, momentum: Tensor, rate: float) -> None:
    """Momentum with its singular values evened out (Jordan et al. 2024); torch's own needs fast bfloat16."""
    momentum.lerp_(kernel.grad, 0.1)
    update = kernel.grad.lerp(momentum, 0.9).flatten(1)
    update = update / (update.norm() + 1e-7)
    for _ in range(4):
        gram = update @ update.T
        update = 3.4445 * update + (2.0315 * gram @ gram - 4.775 * gram) @ update
    kernel.data.mul_(1 - 0.05 * rate).sub_(update.view(kernel.shape), alpha=rate)
