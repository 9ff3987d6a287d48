"""Checks of arguments, so that a bad one is refused by its own name."""

import operator
from collections.abc import Collection
from typing import SupportsIndex

from ._native import Error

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
    if not least <= value <= most:
        raise Error(f"{name}: {value} is out of range: it must be from {least} to {most}")
    return float(value)


def valid_seed(value: SupportsIndex) -> int:
    return whole("seed", value, 0, SEEDS - 1)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise Error(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
    return value
