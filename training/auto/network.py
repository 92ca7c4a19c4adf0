"""A small U-Net that finds points in an image of heights or colours."""

import torch
from torch import Tensor, nn
from torch.nn import functional

CELL = 4  # image pixels along each side of a heat-map cell


def _layer(inputs: int, outputs: int, *, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _relief(images: Tensor) -> tuple[Tensor, Tensor]:
    """(n, size, size) heights, NaN where empty, to (n, 5, size, size) features and each cell's height."""
    images = images[:, None]
    known = (images == images).float()
    heights = torch.where(images == images, images, 0.0)
    across = (heights[..., 1:] - heights[..., :-1]) * known[..., 1:] * known[..., :-1]
    down = (heights[..., 1:, :] - heights[..., :-1, :]) * known[..., 1:, :] * known[..., :-1, :]
    across, down = across / (1 + across.abs()), down / (1 + down.abs())  # bounded, even at an outline
    left, right = functional.pad(across, (1, 0)), functional.pad(across, (0, 1))
    above, below = functional.pad(down, (0, 0, 1, 0)), functional.pad(down, (0, 0, 0, 1))
    bend = 6 * (right - left + below - above)
    features = [heights / 16, left + right, above + below, bend / (1 + bend.abs()), known]
    cells = functional.avg_pool2d(heights, CELL) / (functional.avg_pool2d(known, CELL) + 1e-3)
    return torch.cat(features, 1), cells


def _tones(images: Tensor) -> tuple[Tensor, Tensor]:
    """(n, size, size, 3) RGB from 0 to 1, NaN where empty, to features like `_relief`'s, with no heights.

    Logarithms less their mean forget the skin's tone and the light's colour and strength.
    """
    images = images.permute(0, 3, 1, 2)
    known = (images[:, :1] == images[:, :1]).float()
    logs = (torch.where(images == images, images, 0.0) + 0.03).log() * known
    area = known.mean((2, 3), keepdim=True) + 1e-3
    red, green, blue = ((logs - logs.mean((2, 3), keepdim=True) / area) * known).split(1, 1)
    light = (red + 2 * green + blue) / 4
    detail = light - functional.avg_pool2d(light, 5, 1, 2, count_include_pad=False)
    features = torch.cat([light, 3 * detail, 2 * (red - green), 2 * (green - blue)], 1)
    contrast = light.abs().mean((2, 3), keepdim=True) / area + 0.05
    return torch.cat([(features / (2 * contrast)).tanh(), known], 1), 0 * functional.avg_pool2d(known, CELL)


class PointNetwork(nn.Module):
    """Each cell votes for each point's place, and a heat map weighs the votes.

    Votes are linear in a cell's features, so the features are pooled first and the vote is cast once.
    """

    def __init__(self, points: int, size: int, *, wide: bool) -> None:
        super().__init__()
        fine, middle, coarse, top = (48, 80, 96, 48) if wide else (32, 64, 80, 40)
        self.fine = nn.Sequential(_layer(5, 16, stride=2), _layer(16, fine, stride=2), _layer(fine, fine))
        self.middle = nn.Sequential(_layer(fine, middle, stride=2), _layer(middle, middle))
        self.coarse = nn.Sequential(_layer(middle, coarse, stride=2), _layer(coarse, coarse))
        self.place = nn.Parameter(torch.zeros(1, middle, size // 8, size // 8))
        self.whole = nn.Linear(coarse, coarse)
        self.from_coarse = _layer(coarse, middle, kernel=1)
        self.middle_up = _layer(middle, middle)
        self.from_middle = _layer(middle, fine, kernel=1)
        self.fine_up = _layer(fine, top)
        self.heat = nn.Conv2d(top, points, 1)
        self.vote = nn.Parameter(torch.zeros(points, top, 3))
        self.vote_from_whole = nn.Linear(coarse, points * 3)
        nn.init.zeros_(self.vote_from_whole.weight)
        self.doubt_from_whole = nn.Linear(coarse, 32)
        self.doubt_of_point = nn.Parameter(torch.zeros(points, 32))
        self.doubt_in, self.doubt_out = nn.Linear(top + 2, 32), nn.Linear(32, 2)
        steps = torch.arange(size // CELL) * CELL + (CELL - 1) / 2
        self.register_buffer("centres", torch.cartesian_prod(steps, steps).flip(1))

    def forward(self, images: Tensor) -> Tensor:
        """(n, k, 5): column, row, height and expected error in pixels, and the chance it was scanned."""
        places, log_error, scanned, _ = self.estimate(images)
        return torch.cat([places, log_error.exp()[..., None], scanned.sigmoid()[..., None]], 2)

    def estimate(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """(n, k, 3) places, (n, k) log errors, (n, k) logits of being scanned, and (n, k, cells) log heat."""
        relief, cell_heights = _relief(images) if images.dim() == 3 else _tones(images)
        fine = self.fine(relief.contiguous(memory_format=torch.channels_last) if self.training else relief)
        middle = self.middle(fine)
        coarse = self.coarse(middle + self.place)
        whole = self.whole(coarse.mean((2, 3))).relu()
        middle = self.middle_up(middle + _doubled(self.from_coarse(coarse + whole[..., None, None])))
        top = self.fine_up(fine + _doubled(self.from_middle(middle)))

        log_heat = self.heat(top).flatten(2).log_softmax(2)
        heat = log_heat.exp()
        pooled = heat @ top.flatten(2).transpose(1, 2)
        centre = heat @ self.centres
        votes = (pooled[..., None] * self.vote).sum(2) + self.vote_from_whole(whole).unflatten(1, (-1, 3))
        places = torch.cat([centre, heat @ cell_heights.flatten(2).transpose(1, 2)], 2) + 2 * votes

        scatter = (heat @ self.centres.square() - centre.square()).sum(2).clamp(min=0)
        blur = torch.stack([scatter.log1p(), -(heat * log_heat).sum(2)], 2).detach()
        hidden = self.doubt_in(torch.cat([pooled, blur], 2)) + self.doubt_from_whole(whole)[:, None]
        doubt = self.doubt_out((hidden + self.doubt_of_point).relu())
        return places, doubt[..., 0], doubt[..., 1], log_heat


def _doubled(cells: Tensor) -> Tensor:
    return functional.interpolate(cells, scale_factor=2.0)
