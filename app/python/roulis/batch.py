"""Many worlds, stepped at once."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, SupportsIndex, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import SEEDS, FilePath, file_name, one_of, pair, real, valid_seed, whole
from .level import Level

Observation = Literal["state", "rays", "picture"]
Reward = Literal["progress", "sparse"]
Randomisation = Union[float, Mapping[str, tuple[float, float]]]
Seeds = Union[SupportsIndex, Sequence[Union[SupportsIndex, None]], None]

STATE_FIELDS = ("x", "y", "velocity_x", "velocity_y", "slope_x", "slope_y", "goal_x", "goal_y",
                "way_x", "way_y", "distance", "seconds_left", "height")
"""The columns of a "state" observation."""

MOTION_COLUMNS = 6
"""Those that come before the distances in a "rays" observation."""

_RANDOMISED = ("physics.gravity", "physics.friction", "physics.restitution", "ball.mass")
_LONGEST_STEP = 3600 * _native.TICKS_PER_SECOND
_LARGEST_PICTURE = 4096


class _Task(NamedTuple):
    """The arguments of _native.Task."""

    ticks: int
    rewards_progress: bool
    ends_on_fall: bool
    max_steps: int | None
    fresh: bool
    first_maze_seed: int
    maze_seed_count: int
    spreads: list[tuple[str, float, float, bool]]


class _Sense(NamedTuple):
    sensor: _native.Sensor
    shape: tuple[int, ...]
    dtype: type


@dataclass(frozen=True)
class Snapshot:
    """The state of every world of a batch, for Batch.restore()."""

    _native: _native.Snapshot
    _task: _Task


def _spreads(randomise: Randomisation) -> list[tuple[str, float, float, bool]]:
    if isinstance(randomise, Mapping):
        return [(name, *pair(name, randomise[name]), False) for name in sorted(randomise)]
    share = real("randomise", randomise, 0, 1)
    return [(name, 1 - share, 1 + share, True) for name in _RANDOMISED if share > 0]


def _maze_seeds(fresh: bool | range) -> tuple[int, int]:
    if isinstance(fresh, (bool, np.bool_)):
        return 0, 0
    if not isinstance(fresh, range):  # Taken as true, it would let the mazes of a test set into training.
        raise TypeError(f"fresh: {fresh!r} is not True, False or a range")
    if fresh.step != 1 or not 0 <= fresh.start < fresh.stop < SEEDS:
        raise _native.Error(f"fresh: {fresh} is not a run of seeds")
    return fresh.start, fresh.stop - fresh.start


def _picture(side: int, view: float | None) -> _Sense:
    side = whole("the picture's size", side, 1, _LARGEST_PICTURE)
    across = 0 if view is None else real("view", view, 0.1, 10_000)
    return _Sense(_native.Sensor.picture(side, across), (side, side, 3), np.uint8)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Batch:
    """A world for each of the levels. The results are the same on any number of threads.

    ticks: for how many ticks, of 1/120 s, each action is held.
    threads: how many step the worlds. With None or 0, there is one for each core.
    observation: "state", "rays" or "picture".
    reward: "sparse" gives 1 for a win. "progress" adds the distance gained along the way to the goal.
    autoreset: the step after an episode's last ignores its action, and starts the next episode.
    fresh: each episode has a new maze of its level's kind. With a range, mazes come from only those seeds.
    randomise: a share by which each episode's gravity, friction, restitution and mass may differ from its
        level's; or the least and the most for any parameters, such as {"physics.friction": (1, 2)}.
    end_on_fall: a fall terminates the episode. Otherwise the marble comes back, as in the game.
    max_steps: truncates episodes, as the level's own time limit also does.
    rays, ray_range: how many rays there are, and how far they see.
    pixels, view: a picture's side, and how many units round the marble it spans, if not the whole board.
    seed: as for reset().
    """

    def __init__(
        self,
        levels: Iterable[Level],
        *,
        ticks: int = 4,
        threads: int | None = 1,
        observation: Observation = "state",
        reward: Reward = "progress",
        autoreset: bool = True,
        fresh: bool | range = False,
        randomise: Randomisation = 0,
        end_on_fall: bool = False,
        max_steps: int | None = None,
        rays: int = 16,
        ray_range: float = 4,
        pixels: int = 64,
        view: float | None = None,
        seed: int = 0,
    ) -> None:
        if isinstance(levels, Level):
            raise TypeError("levels: give a list, such as [level] * 64")
        levels = list(levels)
        if not all(isinstance(level, Level) for level in levels):
            raise TypeError("levels: each must be a roulis.Level")
        if not levels:
            raise _native.Error("a batch needs at least one level")
        self._size = len(levels)
        maze_seeds = _maze_seeds(fresh)
        self._task = _Task(
            whole("ticks", ticks, 1, _LONGEST_STEP),
            one_of("reward", reward, ("progress", "sparse")) == "progress",
            bool(end_on_fall),
            None if max_steps is None else whole("max_steps", max_steps, 1, 2**31 - 1),
            bool(fresh),
            *maze_seeds,
            _spreads(randomise),
        )
        self._autoreset = bool(autoreset)
        self._threads = whole("threads", threads or 0, 0, 4096)
        self._observation = observation
        self._rays = whole("rays", rays, 1, 4096), real("ray_range", ray_range, 0.01, 1000)
        self._framing = pixels, view
        first = valid_seed(seed)
        self._start([(level._native, (first + world) % SEEDS, b"") for world, level in enumerate(levels)])

    def _start(self, records: list[tuple[_native.Level, int, bytes]]) -> None:
        count, reach = self._rays
        self._senses = {
            "state": _Sense(_native.Sensor.state(), (len(STATE_FIELDS),), np.float32),
            "rays": _Sense(_native.Sensor.rays(count, reach), (MOTION_COLUMNS + 2 * count,), np.float32),
            "picture": _picture(*self._framing),
        }
        one_of("observation", self._observation, self._senses)
        self._native = _native.Batch(records, _native.Task(*self._task), self._autoreset,
                                     self._threads or _cores())

    def __getstate__(self) -> dict[str, Any]:
        """Holds each episode as its seed and its actions, from which it is played again."""
        levels, records = self._native.records()
        state = {name: value for name, value in vars(self).items() if name not in ("_native", "_senses")}
        return state | {"levels": [Level(level) for level in levels], "records": records}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        levels, records = vars(self).pop("levels"), vars(self).pop("records")
        self._start([(levels[level]._native, seed, bytes(actions)) for level, seed, actions in records])

    def __len__(self) -> int:
        return self._size

    def reset(self, seed: Seeds = None, *, mask: ArrayLike | None = None) -> NDArray[Any]:
        """Starts a new episode in each world, or in those where the mask is true, and observes them all.

        World i takes the seed `seed + i`, or its own from a sequence. With none, it takes one that follows
        from its last. A seed matters only with `fresh` or `randomise`.
        """
        worlds: Iterable[int] = range(self._size)
        if mask is not None:
            chosen = self._one_each("mask", np.asarray(mask))
            if chosen.dtype != np.bool_:  # The numbers of all the worlds would leave out world 0.
                raise TypeError(f"mask: expected booleans, found {chosen.dtype}")
            worlds = np.flatnonzero(chosen).tolist()
        if seed is None:
            self._native.restart(dict.fromkeys(worlds))
        elif isinstance(seed, Sequence) or isinstance(seed, np.ndarray) and seed.ndim:
            seeds = self._one_each("seed", np.array(seed, object))
            self._native.restart({at: None if seeds[at] is None else valid_seed(seeds[at]) for at in worlds})
        else:
            first = valid_seed(seed)
            self._native.restart({world: (first + world) % SEEDS for world in worlds})
        return self.observe()

    def step(self, actions: ArrayLike
             ) -> tuple[NDArray[Any], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Returns new arrays of observations, rewards, terminated and truncated.

        Each row of `actions` is a tilt east and north, as a share of the level's `physics.max_tilt`. One that
        is longer than 1 is shortened. A third column, if there is one, hops where it is positive.
        """
        size = self._size
        shares = np.ascontiguousarray(actions, np.float32)
        if shares.shape not in ((size, 2), (size, 3)):
            raise _native.Error(f"actions: expected the shape ({size}, 2), found {shares.shape}")
        sensor, shape, dtype = self._senses[self._observation]
        observations: NDArray[Any] = np.empty((size, *shape), dtype)
        results = observations, np.empty(size, np.float32), np.empty(size, np.bool_), np.empty(size, np.bool_)
        self._native.step(shares, shares.shape[1] == 3, sensor, *results)
        return results

    def observe(self, observation: Observation | None = None) -> NDArray[Any]:
        """The worlds as they are, in the batch's own kind of observation or in another."""
        sense = self._senses[one_of("observation", observation or self._observation, self._senses)]
        return self._read(sense, 0, self._size)

    def render(self, world: SupportsIndex = 0, size: int = 512, view: float | None = None
               ) -> NDArray[np.uint8]:
        """One world from above, as rows of red, green and blue."""
        return self._read(_picture(size, view), self._index(world), 1).reshape(size, size, 3)

    def info(self) -> dict[str, NDArray[Any]]:
        """For each world: its episode's "seed", the "seconds" and "falls" so far, and "is_success"."""
        seeds, ticks, falls, won = np.frombuffer(self._native.facts(), np.uint64).reshape(-1, 4).T
        return {"seed": seeds.copy(), "seconds": ticks / _native.TICKS_PER_SECOND,
                "falls": falls.astype(np.int64), "is_success": won != 0}

    def hashes(self) -> list[str]:
        """The hash of each world's whole state, as `roulis-cli env` and replays give it."""
        return self._native.hashes()

    def level(self, world: SupportsIndex) -> Level:
        """The level that a world is playing now, with its fresh maze and its randomised parameters."""
        return Level(self._native.level(self._index(world)))

    def save_replay(self, world: SupportsIndex, path: FilePath) -> None:
        """Writes a world's episode so far as a replay, to watch in the studio."""
        replay = self._native.replay(self._index(world))
        _native.save(file_name(path), replay, "replay")

    def snapshot(self) -> Snapshot:
        """A way back, within this process. To go on in another, pickle the batch."""
        return Snapshot(self._native.snapshot(), self._task)

    def restore(self, snapshot: Snapshot, worlds: ArrayLike | None = None) -> NDArray[Any]:
        """Goes back to a snapshot, and observes. World i becomes the snapshot's `worlds[i]`, if given.

        A single number puts that one world in all of them, to try many plans from one state.
        """
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"snapshot: {snapshot!r} is not a roulis.Snapshot")
        if snapshot._task != self._task:
            raise _native.Error("the snapshot is of a batch with other ticks, rewards or episodes")
        chosen = np.arange(len(snapshot._native)) if worlds is None else np.asarray(worlds)
        chosen = self._one_each("worlds", np.full(self._size, chosen) if chosen.ndim == 0 else chosen)
        last = len(snapshot._native) - 1
        self._native.restore(snapshot._native, [whole("worlds", world, 0, last) for world in chosen.tolist()])
        return self.observe()

    def _read(self, sense: _Sense, first: int, count: int) -> NDArray[Any]:
        observations: NDArray[Any] = np.empty((count, *sense.shape), sense.dtype)
        self._native.observe(sense.sensor, first, count, observations)
        return observations

    def _index(self, world: SupportsIndex) -> int:
        try:
            return whole("world", world, -self._size, self._size - 1) % self._size
        except _native.Error as error:
            raise IndexError(*error.args) from None

    def _one_each(self, name: str, values: NDArray[Any]) -> NDArray[Any]:
        if values.shape != (self._size,):
            raise _native.Error(f"{name}: expected the shape ({self._size},), found {values.shape}")
        return values
