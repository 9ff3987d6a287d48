"""Roulis/Marble-v0, against Gymnasium's own checks and its own vector environment."""
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from numpy.testing import assert_array_equal

import roulis
from support import ScratchTest, along_the_way, manual_examples, wandering

ID = "roulis:Roulis/Marble-v0"


def plain(value):
    """Lists and dicts of Python's own values, so that the widths of numbers do not matter."""
    if isinstance(value, dict):
        return {key: plain(np.where(value[f"_{key}"], entry, 0) if np.ndim(entry) and f"_{key}" in value
                           else entry) for key, entry in value.items()}
    if isinstance(value, tuple) or (isinstance(value, np.ndarray) and value.dtype == object):
        return [plain(entry) for entry in value]
    return np.asarray(value).tolist()


class Single(ScratchTest):
    def test_check_env_has_nothing_to_say(self):
        for options in [{}, dict(observation="rays", tiling="hex", items=0.5, reward="sparse"),
                        dict(observation="picture", view=4, hop=True), dict(level=roulis.generate(size=3))]:
            with self.subTest(options), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make(ID, render_mode="rgb_array", render_size=64, **options).unwrapped)

    def test_it_is_found_whichever_is_imported_first(self):
        for imports in ("import gymnasium", "import roulis, gymnasium"):
            subprocess.run([sys.executable, "-W", "error::UserWarning", "-c",
                            f"{imports}; gymnasium.make('{ID}').reset()"], check=True)

    def test_each_reset_has_a_new_maze_and_new_physics(self):
        def levels(**seeding):
            env = gymnasium.make(ID).unwrapped
            return [env.batch.level(0) for options in (seeding, {}, {}) if env.reset(**options)]

        seeded = levels(seed=3)
        self.assertEqual(seeded, levels(seed=3))
        self.assertNotEqual(levels(), levels())
        self.assertEqual(len({level.walls().tobytes() for level in seeded}), 3)
        self.assertEqual(len({level.parameters["physics.friction"] for level in seeded}), 3)

    def test_the_seed_in_info_brings_an_episode_back(self):
        env = gymnasium.make(ID)
        env.reset()
        observation, info = env.reset()
        assert_array_equal(env.reset(seed=info["seed"])[0], observation)

    def test_a_given_level_keeps_its_maze(self):
        roulis.generate(seed=5).save("mine.roulis")
        env = gymnasium.make(ID, level="mine.roulis", randomise=0).unwrapped
        env.reset(seed=1)
        self.assertEqual(env.batch.level(0), roulis.generate(seed=5))
        with self.assertRaisesRegex(roulis.Error, "size"):
            gymnasium.make(ID, level="mine.roulis", size=4)

    def test_a_bad_action_is_refused_by_its_own_shape(self):
        with self.assertRaisesRegex(roulis.Error, r"shape \(2,\), found \(1, 2\)"):
            gymnasium.make(ID).unwrapped.step([[0, 0]])

    def test_a_win_terminates_and_the_clock_truncates(self):
        for policy, expected in [(along_the_way, (True, False, True)),
                                 (lambda _: np.zeros(2), (False, True, False))]:
            env = gymnasium.make(ID, size=3)
            (observation, info), terminated, truncated = env.reset(seed=0), False, False
            while not (terminated or truncated):
                observation, _, terminated, truncated, info = env.step(policy(observation))
            self.assertEqual((terminated, truncated, info["is_success"]), expected)

    def test_a_pickle_goes_on_from_where_it_was(self):
        for env in (gymnasium.make(ID), gymnasium.make_vec(ID, num_envs=3)):
            env.reset(seed=1)
            action = env.action_space.sample()
            env.step(action)
            copy = pickle.loads(pickle.dumps(env))
            self.assertTrue(data_equivalence(copy.step(action), env.step(action), exact=True))
            self.assertTrue(data_equivalence(copy.reset(), env.reset(), exact=True))

    def test_the_manuals_examples_work(self):
        examples = [text for text in manual_examples() if "gymnasium." in text and "ray." not in text]
        self.assertTrue(examples)
        exec("\n".join(examples), {})


class Vector(ScratchTest):
    def test_it_matches_gymnasiums_own_in_every_mode(self):
        for mode in AutoresetMode:
            with self.subTest(mode):
                options = dict(num_envs=6, size=2, ticks=12, max_episode_steps=30)
                native = gymnasium.make_vec(ID, autoreset_mode=mode, threads=2, **options)
                sync = gymnasium.make_vec(ID, vectorization_mode="sync", **options,
                                          vector_kwargs=dict(autoreset_mode=mode))
                self.assertIsInstance(native, roulis.environment.MarbleVectorEnv)
                self.assertEqual((native.observation_space, native.action_space),
                                 (sync.observation_space, sync.action_space))
                self.assertEqual(plain(native.reset(seed=8)), plain(sync.reset(seed=8)))
                ends = np.zeros(2, int)
                for action in wandering(400, 6):
                    result = native.step(action)
                    self.assertEqual(plain(result), plain(sync.step(action)))
                    ends += np.sum(result[2:4], axis=1)
                    if mode is AutoresetMode.DISABLED and (ended := result[2] | result[3]).any():
                        self.assertEqual(plain(native.reset(options={"reset_mask": ended})),
                                         plain(sync.reset(options={"reset_mask": ended})))
                self.assertTrue(ends.all())
                seeds = [4, None, 2, None, 0, 9]
                self.assertEqual(plain(native.reset(seed=seeds)), plain(sync.reset(seed=seeds)))

    def test_a_seed_may_be_numpys(self):
        for seed in (np.int64(5), np.array(5), np.array([5, 6], np.uint64)):
            envs = gymnasium.make_vec(ID, num_envs=2)
            self.assertEqual(envs.reset(seed=seed)[1]["seed"].tolist(), [5, 6])

    def test_the_batchs_own_autoreset_is_refused(self):
        with self.assertRaisesRegex(TypeError, "autoreset_mode"):
            gymnasium.make_vec(ID, num_envs=2, autoreset=False)

    def test_wrappers_count_its_episodes(self):
        envs = gymnasium.make_vec(ID, num_envs=4, max_episode_steps=5, render_mode="rgb_array", render_size=8)
        envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
        envs.reset(seed=0)
        infos = [envs.step(envs.action_space.sample())[4] for _ in range(11)]
        lengths = [info["episode"]["l"].tolist() for info in infos if "episode" in info]
        self.assertEqual(lengths, [[5] * 4] * 2)
        self.assertEqual(np.shape(envs.render()), (4, 8, 8, 3))
