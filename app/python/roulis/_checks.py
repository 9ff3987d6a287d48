"""Checks of arguments, so that a bad one is refused by its own name."""

import operator
import os
from collections.abc import Collection
from typing import Any, SupportsFloat, SupportsIndex, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Error

FilePath = Union[str, "os.PathLike[str]"]

SEEDS = 2**64


def whole(name: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: {value!r} is not a whole number") from None
    if not least <= number <= most:
        raise Error(f"{name}: {number} is out of range: it must be from {least} to {most}")
    return number


def real(name: str, value: float, least: float, most: float) -> float:
    if not isinstance(value, SupportsFloat):
        raise TypeError(f"{name}: {value!r} is not a number")
    if not least <= value <= most:
        raise Error(f"{name}: {value} is out of range: it must be from {least} to {most}")
    return float(value)


def numbers(name: str, values: ArrayLike) -> NDArray[Any]:
    """NumPy would take text for numbers that are not 0, and None for NaN."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise Error(f"{name}: its rows are not all of one length") from None
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name}: expected numbers, found {array.dtype}")
    if not np.isfinite(array).all():
        raise Error(f"{name}: not every number is finite")
    return array


def pair(name: str, values: ArrayLike) -> tuple[float, float]:
    array = numbers(name, values)
    if array.shape != (2,):
        raise Error(f"{name}: {values!r} is not a pair of numbers")
    return float(array[0]), float(array[1])


def file_name(path: FilePath) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error(f"path: {path!r} holds a null character")
    return name


def valid_seed(value: SupportsIndex) -> int:
    return whole("seed", value, 0, SEEDS - 1)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise Error(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
    return value
