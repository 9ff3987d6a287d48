"""Evolves a controller that wins mazes which it has never seen. It is never shown the route, only rays."""
import sys

import numpy as np
from numpy.typing import NDArray

import roulis

GENERATIONS = int(sys.argv[1]) if len(sys.argv) > 1 else 40
POPULATION, MAZES, ELITE, RAYS = 64, 8, 10, 16
Array = NDArray[np.float64]


def play(policies: Array, seeds: list[int], size: int) -> tuple[Array, roulis.Batch]:
    """Plays one maze with each policy, and returns the best total reward that each came to."""
    batch = roulis.Batch([roulis.generate(size=size)] * len(seeds), ticks=12, threads=None, autoreset=False,
                         observation="rays", rays=RAYS, ray_range=1.5, fresh=True, randomise=0.2)
    seen = batch.reset(seeds)
    total, best, over = np.zeros(len(seeds)), np.zeros(len(seeds)), np.zeros(len(seeds), bool)
    while not over.all():
        # A policy is linear, in a frame that turns with the marble: ray 0 looks where it is going.
        velocity = seen[:, 0] + 1j * seen[:, 1]
        ahead = np.rint(np.angle(velocity) / (2 * np.pi) * RAYS).astype(int)
        walls = np.take_along_axis(seen[:, 6:6 + RAYS], (ahead[:, None] + np.arange(RAYS)) % RAYS, axis=1)
        inputs = np.column_stack([walls - 0.8, np.abs(velocity) / 2, np.ones(len(seeds))])
        forward, left = np.einsum("wai,wi->aw", policies, inputs)
        tilt = (forward + 1j * left) * np.exp(2j * np.pi * ahead / RAYS)
        seen, rewards, won, late = batch.step(np.column_stack([tilt.real, tilt.imag]))
        total += rewards
        best, over = np.maximum(best, total), won | late
    return best, batch


random = np.random.default_rng(0)
mean, spread = np.zeros((2, RAYS + 2)), np.ones((2, RAYS + 2))
for generation in range(GENERATIONS):  # The cross-entropy method, on new mazes each time.
    policies = random.normal(mean, spread, (POPULATION, *mean.shape))
    seeds = [generation * MAZES + maze for maze in range(MAZES)] * POPULATION
    scores, batch = play(policies.repeat(MAZES, axis=0), seeds, size=5)
    info = batch.info()
    scores += info["is_success"] * (10 - info["seconds"] / 4)
    elite = policies[np.argsort(-scores.reshape(POPULATION, MAZES).mean(axis=1))[:ELITE]]
    mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.3 * (1 - generation / GENERATIONS)
    print(f"generation {generation + 1}: won {info['is_success'].mean():.0%}")

for size in (8, 5):
    _, batch = play(mean[None].repeat(1000, axis=0), list(range(10**6, 10**6 + 1000)), size)
    print(f"unseen {size}x{size} mazes: won {batch.info()['is_success'].sum()} of 1000")
batch.save_replay(0, "agent.replay")
