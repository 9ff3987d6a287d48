"""A level, and what can be asked of it."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import FilePath, file_name, valid_seed

Parameters = Mapping[str, Union[float, str]]
Points = NDArray[np.float64]


class LevelWarning(UserWarning):
    """What the command line would print as a warning."""


def warn_of(messages: Iterable[str]) -> None:
    """Blames the caller of the function that calls this."""
    for message in messages:
        warnings.warn(message, LevelWarning, stacklevel=3)


def settings_of(parameters: Parameters | None) -> list[str]:
    return [f"{name}={value}" for name, value in (parameters or {}).items()]


def _points(packed: bytearray) -> Points:
    return np.frombuffer(packed, np.float64).reshape(-1, 2)


def _option_text(value: object) -> str:
    if isinstance(value, (tuple, list, np.ndarray)):
        return "x".join(map(str, np.ravel(value)))
    return str(value)


def _option_texts(options: Mapping[str, object]) -> dict[str, str]:
    """As the command line would take them."""
    return {name.replace("_", "-"): _option_text(value)
            for name, value in options.items() if value is not None}


def _refuse_what_needs_qt(format: str) -> None:
    if format in ("pdf", "png", "bitmap"):
        raise _native.Error(f"the format {format} needs Qt: save a .roulis file, and use roulis-cli convert")


class Graph(NamedTuple):
    """A maze as a graph. Its cells have the numbers that the graph format gives them."""

    centres: Points
    """A point well inside each cell."""
    passages: NDArray[np.int32]
    """Pairs of cells that a door joins. Links between floors come last, with the upper cell first."""
    start: int
    goals: NDArray[np.int32]


class Level:
    """A maze with its start, goals, items and parameters. It never changes. Lengths are in board units."""

    def __init__(self, native: _native.Level) -> None:
        """Use generate(), load(), from_tiles() or from_code() instead."""
        if not isinstance(native, _native.Level):
            raise TypeError("a Level comes from generate(), load(), from_tiles() or from_code()")
        self._native = native

    def __getstate__(self) -> str:
        return self._native.json()

    def __setstate__(self, text: str) -> None:
        self._native = _native.Level(text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash(self.hash)

    def __repr__(self) -> str:
        return f"<roulis.Level {self.hash}>"

    @property
    def hash(self) -> str:
        """A fingerprint of all that decides a run."""
        return self._native.hash()

    @property
    def parameters(self) -> dict[str, Any]:
        """A copy of every parameter, by its key, such as "physics.friction"."""
        return self._native.parameters()

    @property
    def start(self) -> Points:
        """Where the marble starts."""
        return _points(self._native.start()).reshape(2)

    @property
    def goals(self) -> Points:
        """The middle of each goal."""
        return _points(self._native.goals())

    @property
    def items(self) -> list[dict[str, Any]]:
        """The items, as the level's file has them."""
        return list(json.loads(self._native.items()))

    def walls(self) -> Points:
        """The two ends of each wall's centre line, as an array of N by 2 by 2. Arcs come in short pieces."""
        return _points(self._native.walls()).reshape(-1, 2, 2)

    def tiles(self) -> NDArray[np.uint8]:
        """A maze on a square grid as 1 for wall and 0 for floor, with the top row first."""
        packed, width = self._native.tiles()
        return np.frombuffer(packed, np.uint8).reshape(-1, width)

    def graph(self) -> Graph:
        centres, passages, start, goals = self._native.graph()
        return Graph(_points(centres), np.frombuffer(passages, np.int32).reshape(-1, 2), start,
                     np.frombuffer(goals, np.int32))

    def way(self) -> Points:
        """A line from the start to a goal, clear of walls and holes. It is empty if there is none."""
        return _points(self._native.way())

    def statistics(self) -> dict[str, Any]:
        """The figures of `roulis-cli info`, such as "dead_ends" and "time_limit"."""
        return self._native.statistics()

    def problems(self) -> list[str]:
        """What the editor's checks find wrong."""
        return self._native.problems()

    def code(self) -> str:
        """Its share code."""
        return self._native.code()

    def with_parameters(self, parameters: Parameters) -> Level:
        return Level(self._native.with_parameters(settings_of(parameters)))

    def reseeded(self, seed: int) -> Level:
        """Another level of the same kind. One that was drawn or imported keeps its walls."""
        return Level(self._native.reseeded(valid_seed(seed)))

    def prove(self) -> Proof:
        """Lets the autopilot play it."""
        verdict, message, inputs, by_designer = self._native.prove()
        return Proof(verdict, message, self, bytes(inputs), by_designer)

    def export(self, format: str, *, preset: str | None = None, **options: object) -> bytes:
        """The file that save() would write."""
        _refuse_what_needs_qt(format)
        content, _, messages = self._native.export(format, preset, _option_texts(options))
        warn_of(messages)
        return content

    def save(self, path: FilePath, format: str | None = None, *, preset: str | None = None,
             **options: object) -> None:
        """Writes the format that the extension names. `cell_mm=12` stands for `--cell-mm 12`, and so on."""
        _refuse_what_needs_qt(format or os.path.splitext(path)[1][1:].lower())
        format = format or _native.format_for(file_name(path))
        content, companions, messages = self._native.export(format, preset, _option_texts(options))
        warn_of(messages)
        _native.save(file_name(path), content, format)
        for name, companion in companions.items():
            beside = os.path.join(os.path.dirname(path), name)
            if os.path.isfile(path) and not os.path.lexists(beside):
                _native.save(file_name(beside), companion, "")


@dataclass(frozen=True)
class Proof:
    """The autopilot's verdict on a level. It is true if the level was finished."""

    verdict: str
    """One of "finished", "impossible" and "unknown"."""
    message: str
    level: Level = field(repr=False)
    _inputs: bytes = field(repr=False)
    _by_designer: bool = field(repr=False)

    def __bool__(self) -> bool:
        return self.verdict == "finished"

    @property
    def seconds(self) -> float:
        return len(self.actions) / _native.TICKS_PER_SECOND

    @property
    def actions(self) -> NDArray[np.float32]:
        """The winning run, for a Batch with ticks=1: a row for each tick, of the tilt and the hop."""
        actions = np.frombuffer(self._inputs, np.int16).reshape(-1, 3).astype(np.float64)
        tilts = actions[:, :2]
        limit = 100 * self.level.parameters["physics.max_tilt"]
        # Rounding to hundredths can leave a tilt just past the limit. This one is within it, and rounds back.
        tilts -= 0.499 * np.sign(tilts) * (np.linalg.norm(tilts, axis=1, keepdims=True) > limit)
        tilts /= limit or 1
        return actions.astype(np.float32)

    def save(self, path: FilePath) -> None:
        """Writes the winning run as a replay."""
        if not self:
            raise _native.Error(f"{self.verdict}: {self.message}")
        replay = self.level._native.replay(self._inputs, not self._by_designer)
        _native.save(file_name(path), replay, "replay")
