"""Where levels come from."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import FilePath, file_name, numbers, pair, valid_seed, whole
from .level import Level, Parameters, settings_of, warn_of

_LARGEST_INT = 2**31 - 1


def _grid(name: str, values: ArrayLike) -> NDArray[Any]:
    grid = numbers(name, values)
    if grid.ndim != 2 or grid.size == 0:
        raise _native.Error(f"{name}: expected rows and columns, found an array of shape {grid.shape}")
    return grid


def _pixels(grid: NDArray[Any]) -> tuple[int, int, bytes]:
    return grid.shape[1], grid.shape[0], grid[::-1].astype(np.uint8).tobytes()


def _read_options(read_as: str, wall_chars: str, start: ArrayLike | None, goals: Iterable[ArrayLike],
                  ends: str) -> _native.ReadOptions:
    return _native.ReadOptions(read_as, wall_chars, None if start is None else pair("start", start),
                               [pair("goals", goal) for goal in goals], ends)


def _scatter(items: float | str | Mapping[str, float] | None) -> str | None:
    if isinstance(items, Mapping):
        return ",".join(f"{kind}={share}" for kind, share in items.items()) or None
    return None if items is None else str(items)


def generate(
    *,
    tiling: str = "square",
    size: int | tuple[int, int] | None = None,
    algorithm: str = "wilson",
    seed: int = 0,
    braid: float = 0,
    bias: float = 0,
    weave: float = 0,
    floors: int = 1,
    surface: str = "flat",
    shape: str = "",
    outline: str = "cells",
    ends: str | None = None,
    mask: ArrayLike | None = None,
    picture: ArrayLike | None = None,
    picture_style: str = "tone",
    items: float | str | Mapping[str, float] | None = None,
    parameters: Parameters | None = None,
) -> Level:
    """Makes the level that `roulis-cli generate` makes from the options of the same names.

    `size` is the cells across and up. `mask` is true where there are cells, and `picture` holds greys from 0
    to 255; both have their top row first. `items` is a share of every kind, or such as {"holes": 1}.
    `parameters` is such as {"physics.friction": 2}.
    """
    recipe: dict[str, Any] = dict(
        tiling=tiling, algorithm=algorithm, shape=shape, outline=outline, surface=surface,
        picture_style=picture_style, ends=ends or ("opposite" if surface == "cylinder" else "farthest"),
    )
    for name, value in recipe.items():
        if not isinstance(value, str):
            raise TypeError(f"{name}: {value!r} is not a name")
    recipe.update(seed=valid_seed(seed), braid=float(braid), bias=float(bias), weave=float(weave),
                  floors=whole("floors", floors, 0, _LARGEST_INT))
    if size is not None:
        sides = np.ravel(size).tolist()
        if len(sides) not in (1, 2):
            raise _native.Error(f"size: {size} is neither a number nor a pair")
        recipe["width"] = whole("size", sides[0], 0, _LARGEST_INT)
        recipe["height"] = whole("size", sides[-1], 0, _LARGEST_INT)
    if mask is not None:
        recipe["mask"] = _pixels(_grid("mask", mask) != 0)
    if picture is not None:
        greys = _grid("picture", picture)
        if 0 < greys.max() <= 1:
            warn_of(["the picture is all black: its greys go from 0 to 255, and not to 1"])
        recipe["picture"] = _pixels(np.clip(greys, 0, 255))
    level, messages = _native.generate(recipe, settings_of(parameters), _scatter(items))
    warn_of(messages)
    return Level(level)


def load(path: FilePath, *, read_as: str = "", wall_chars: str = "", start: ArrayLike | None = None,
         goals: Iterable[ArrayLike] = (), ends: str = "") -> Level:
    """Reads a level, or a maze in any format but a picture. The options are those of the command line."""
    options = _read_options(read_as, wall_chars, start, goals, ends)
    level, messages = _native.load(file_name(path), options)
    warn_of(messages)
    return Level(level)


def from_tiles(tiles: ArrayLike, *, thin_walls: bool = True, start: ArrayLike | None = None,
               goals: Iterable[ArrayLike] = (), ends: str = "") -> Level:
    """The maze in an array that is 0 for floor and anything else for wall, with the top row first.

    If every other row and column holds only walls and doors, as in Level.tiles(), the walls become thin.
    Otherwise, or with thin_walls=False, each tile of floor is a cell.
    """
    walls = _grid("tiles", tiles) != 0
    options = _read_options("" if thin_walls else "tiles", "", start, goals, ends)
    level, messages = _native.load_tiles(walls.shape[1], walls.tobytes(), options)
    warn_of(messages)
    return Level(level)


def from_code(code: str) -> Level:
    """The level that a share code stands for."""
    return Level(_native.redeem(code))
