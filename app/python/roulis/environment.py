"""Roulis/Marble-v0, singly and in vector form. Only this module needs Gymnasium."""

import inspect
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._checks import FilePath, one_of, valid_seed, whole
from ._native import TICKS_PER_SECOND, Error
from .batch import MOTION_COLUMNS, Batch, Seeds
from .level import Level
from .making import generate, load

Info = dict[str, Any]

_RECIPE_OPTIONS = frozenset(inspect.signature(generate).parameters)
_METADATA: Info = {"render_modes": ["rgb_array"], "render_fps": TICKS_PER_SECOND / 4}


class _Marbles:
    """What the two forms share: a batch, its spaces, and its seeding."""

    metadata = _METADATA
    np_random: np.random.Generator
    np_random_seed: int

    def _set_up(self, count: int, autoreset: bool, level: Level | FilePath | None, hop: bool,
                render_mode: str | None, render_size: int, options: dict[str, Any]) -> tuple[Box, Box]:
        """Returns the spaces of one world's observations and actions."""
        if "seed" in options:
            raise TypeError("seed: give it to reset()")
        if "autoreset" in options:
            raise TypeError("autoreset: give the vector form an autoreset_mode")
        recipe = {name: options.pop(name) for name in sorted(_RECIPE_OPTIONS & options.keys())}
        if level is None:
            level = generate(**recipe)
        elif recipe.keys() - {"parameters"}:
            raise Error(f"a level is given, so {', '.join(sorted(recipe.keys() - {'parameters'}))} cannot be")
        else:
            level = level if isinstance(level, Level) else load(level)
            level = level.with_parameters(recipe.get("parameters") or {})
            options.setdefault("fresh", False)
        options.setdefault("fresh", True)
        options.setdefault("randomise", 0.2)
        self.batch = Batch([level] * count, autoreset=autoreset, **options)
        self.metadata = {**self.metadata, "render_fps": TICKS_PER_SECOND / self.batch._task.ticks}
        self.render_mode = render_mode and one_of("render mode", render_mode, _METADATA["render_modes"])
        self._render_size = render_size
        self._seeded_by: np.random.Generator | None = None
        return self._observation_space(), Box(-1, 1, (3 if hop else 2,), np.float32)

    def _observation_space(self) -> Box:
        kind = self.batch._observation
        shape = self.batch._senses[kind].shape
        if kind == "picture":
            return Box(0, 255, shape, np.uint8)
        high = np.full(shape, np.finfo(np.float32).max, np.float32)
        low = -high
        if kind == "rays":
            low[MOTION_COLUMNS:], high[MOTION_COLUMNS:] = 0, self.batch._rays[1]
        return Box(low, high, dtype=np.float32)

    def _new_seed(self) -> int | None:
        """Gives the batch a seed whenever np_random is a new one. In between, each follows from the last."""
        if self._seeded_by is self.np_random:
            return None
        self._seeded_by = self.np_random
        seed = self.np_random_seed  # It is -1 if the generator was set by hand.
        return seed if 0 <= seed < 2**63 else int(self.np_random.integers(2**62))


class MarbleEnv(_Marbles, gymnasium.Env):
    """Tilt the board to roll the marble to the goal.

    It takes the options of roulis.generate() and of roulis.Batch. Each episode has a fresh maze, unless a
    `level` is given, and physics that are randomised by a fifth. With `hop`, actions have a third number.
    """

    def __init__(self, level: Level | FilePath | None = None, *, hop: bool = False,
                 render_mode: str | None = None, render_size: int = 512, **options: Any) -> None:
        self.observation_space, self.action_space = self._set_up(
            1, False, level, hop, render_mode, render_size, options)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[NDArray[Any], Info]:
        super().reset(seed=seed)
        return self.batch.reset(self._new_seed())[0], self._info()

    def step(self, action: ArrayLike) -> tuple[NDArray[Any], float, bool, bool, Info]:
        action = np.asarray(action)
        if action.shape not in ((2,), (3,)):
            raise Error(f"action: expected the shape {self.action_space.shape}, found {action.shape}")
        observations, rewards, terminated, truncated = self.batch.step(action[np.newaxis])
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), self._info()

    def render(self) -> NDArray[np.uint8] | None:
        return self.batch.render(0, self._render_size) if self.render_mode else None

    def save_replay(self, path: FilePath) -> None:
        """Writes the episode so far as a replay, to watch in the studio."""
        self.batch.save_replay(0, path)

    def _info(self) -> Info:
        return {name: values.item() for name, values in self.batch.info().items()}


class MarbleVectorEnv(_Marbles, VectorEnv):
    """Gives the same results as a SyncVectorEnv of MarbleEnvs, from one batch."""

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, level: Level | FilePath | None = None, *, hop: bool = False,
                 autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
                 max_episode_steps: int | None = None, render_mode: str | None = None, render_size: int = 512,
                 **options: Any) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, 2**31 - 1)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        autoreset = self.autoreset_mode is AutoresetMode.NEXT_STEP
        options.setdefault("max_steps", max_episode_steps)
        self.single_observation_space, self.single_action_space = self._set_up(
            self.num_envs, autoreset, level, hop, render_mode, render_size, options)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.metadata["autoreset_mode"] = self.autoreset_mode

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[NDArray[Any], Info]:
        mask = (options or {}).get("reset_mask")
        if not (isinstance(seed, Sequence) or isinstance(seed, np.ndarray) and seed.ndim):
            super().reset(seed=None if seed is None else valid_seed(seed))
            seed = self._new_seed()
        elif (first := self._new_seed()) is not None:
            seed = [first + world if own is None else own for world, own in enumerate(seed)]
        return self.batch.reset(seed, mask=mask), self._infos(mask)

    def step(self, actions: ArrayLike
             ) -> tuple[NDArray[Any], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        observations, rewards, terminated, truncated = self.batch.step(actions)
        finals: Info = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            last = np.full(self.num_envs, None, object)
            for world in np.flatnonzero(ended):
                last[world] = observations[world]
            finals = {"final_obs": last, "_final_obs": ended, "final_info": self._infos(ended),
                      "_final_info": ended.copy()}
            observations = self.batch.reset(mask=ended)
        return observations, rewards, terminated, truncated, self._infos() | finals

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:
        if not self.render_mode:
            return None
        return tuple(self.batch.render(world, self._render_size) for world in range(self.num_envs))

    def _infos(self, mask: ArrayLike | None = None) -> Info:
        infos = self.batch.info()
        known = np.ones(self.num_envs, bool) if mask is None else np.asarray(mask, bool)
        return infos | {f"_{name}": known.copy() for name in infos}
