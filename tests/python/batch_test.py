"""Batches, against the game itself."""
import multiprocessing
import pickle
import sys
import threading
from pathlib import Path

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import roulis
from support import BOARDS, DOCS, FIXTURES, ScratchTest, along_the_way, cli, env_answers, wandering

VARIED = dict(fresh=True, randomise=0.3, max_steps=25)


def play(batch, actions):
    """Everything that the steps give, and the hashes at the end."""
    steps = [batch.step(action) for action in actions]
    return [np.array(results).tobytes() for results in zip(*steps)], batch.hashes()


def finish(batch):
    """Steers until every episode is over, and returns each one's total reward."""
    states, total, over = batch.observe("state"), 0, False
    while not np.all(over):
        _, rewards, terminated, truncated = batch.step(along_the_way(states))
        states, total, over = batch.observe("state"), total + rewards.astype(float), terminated | truncated
    return total


class SameRuns(ScratchTest):
    def test_hashes_and_states_are_those_of_env(self):
        levels = [roulis.generate(**board) for board in BOARDS]
        batch = roulis.Batch(levels, autoreset=False)
        actions = wandering(60, len(levels))
        states, hashes = zip(*[(batch.step(action)[0], batch.hashes()) for action in actions])
        for world, level in enumerate(levels):
            with self.subTest(BOARDS[world]):
                tilts = actions[:, world].astype(float) * 15
                answers = env_answers(level, [dict(op="step", tilt=list(tilt), ticks=4) for tilt in tilts])
                self.assertEqual([row[world] for row in hashes], [answer["hash"] for answer in answers])
                expected = [[*at["position"], *at["slope"], at["seconds_left"], at["height"]]
                            for at in answers]
                assert_allclose(np.array(states)[:, world, [0, 1, 4, 5, 11, 12]], expected, atol=1e-5)

    def test_drawn_boards_and_mechanisms_run_as_in_env_and_can_be_seen(self):
        for name in ("drawn.roulis", "walls.json", "locks.roulis", "pearls.roulis", "relief.roulis"):
            with self.subTest(name):
                level = roulis.load(FIXTURES / name)
                batch, actions = roulis.Batch([level], autoreset=False), wandering(40, 1)
                first = {kind: batch.observe(kind) for kind in ("state", "rays", "picture")}
                play(batch, actions)
                tilts = actions[:, 0].astype(float) * level.parameters["physics.max_tilt"]
                answers = env_answers(level, [dict(op="step", tilt=list(tilt), ticks=4) for tilt in tilts])
                self.assertEqual(batch.hashes(), [answers[-1]["hash"]])
                for kind, before in first.items():
                    self.assertTrue(np.isfinite(now := batch.observe(kind)).all() and (now != before).any())

    def test_a_seed_makes_the_maze_that_env_makes(self):
        level = roulis.generate(size=5, items=0.5)
        batch = roulis.Batch([level] * 3, fresh=True)
        batch.reset(7)
        answers = env_answers(level, [dict(op="reset", seed=9), dict(op="describe")])
        self.assertEqual(batch.hashes()[2], answers[0]["hash"])
        self.assertEqual(batch.level(-1).hash, answers[1]["level_hash"])

    def test_threads_change_nothing(self):
        levels = [roulis.generate(size=3, seed=seed) for seed in range(67)]
        for observation in ("state", "rays", "picture"):
            one, *others = [
                play(roulis.Batch(levels, threads=threads, observation=observation, pixels=12, **VARIED),
                     wandering(60, len(levels)))
                for threads in (1, 2, 5, None)]
            self.assertTrue(all(other == one for other in others), observation)

    def test_an_episode_is_a_replay(self):
        level = roulis.generate(size=4)
        batch = roulis.Batch([level] * 2, ticks=7, fresh=True, randomise=0.2, autoreset=False)
        finish(batch)
        batch.save_replay(1, "run.replay")
        verified = cli("verify", "run.replay", text=True)
        self.assertEqual(verified.returncode, 0, verified.stderr)
        self.assertIn(f"({batch.info()['seconds'][1] * 120:.0f} ticks)", verified.stdout)
        self.assertIn(batch.level(1).hash, verified.stdout)
        self.assertIn(batch.hashes()[1], Path("run.replay").read_text())

    def test_a_pickle_goes_on_from_where_it_was(self):
        level = roulis.generate(size=4, items=0.5)
        batch = roulis.Batch([level] * 4, observation="rays", threads=2, **VARIED)
        for steps in (25, 12):  # At the end of an episode, and within one.
            play(batch, wandering(steps, 4))
            copy = pickle.loads(pickle.dumps(batch))
            self.assertEqual(play(copy, wandering(40, 4, seed=1)), play(batch, wandering(40, 4, seed=1)))

    def test_another_process_gives_the_same_results(self):
        batch = roulis.Batch([roulis.generate(size=4)] * 8, threads=2, **VARIED)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            self.assertEqual(pool.apply(play, (batch, wandering(40, 8))), play(batch, wandering(40, 8)))

    def test_a_forked_process_goes_on_without_the_threads(self):
        batch = roulis.Batch([roulis.generate(size=4)] * 8, threads=3, **VARIED)
        context = multiprocessing.get_context("fork")
        results = context.Queue()
        child = context.Process(target=lambda: results.put(play(batch, wandering(40, 8))), daemon=True)
        child.start()
        self.assertEqual(results.get(timeout=120), play(batch, wandering(40, 8)))
        child.join()

    def test_a_snapshot_rewinds_or_copies_one_world_to_all(self):
        batch = roulis.Batch([roulis.generate(size=4)] * 3, **VARIED)
        play(batch, wandering(10, 3))
        snapshot, hashes = batch.snapshot(), batch.hashes()
        future = play(batch, wandering(40, 3))
        batch.restore(snapshot)
        self.assertEqual(play(batch, wandering(40, 3)), future)
        wider = roulis.Batch([roulis.generate()] * 5, **VARIED)
        wider.restore(snapshot, 1)
        self.assertEqual(wider.hashes(), [hashes[1]] * 5)
        with self.assertRaisesRegex(roulis.Error, "other ticks"):
            roulis.Batch([roulis.generate()] * 3, ticks=1).restore(snapshot)

    def test_other_python_threads_run_during_a_step(self):
        # With this interval, nothing but a release of the GIL lets the other thread in.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        batch = roulis.Batch([roulis.generate()] * 64, ticks=500)
        actions, gate, ran = np.ones((64, 2), np.float32), threading.Event(), []
        other = threading.Thread(target=lambda: ran.append(gate.wait()))
        other.start()
        gate.set()
        ran_in_time = any(batch.step(actions) and ran for _ in range(2000))
        other.join()
        self.assertTrue(ran_in_time)


class Episodes(ScratchTest):
    def test_the_way_leads_to_the_goal_on_every_board(self):
        levels = [roulis.generate(**board, seed=seed) for board in BOARDS for seed in range(3)]
        batch = roulis.Batch([level.with_parameters({"time.pace": 4}) for level in levels], autoreset=False)
        distances = batch.reset()[:, roulis.STATE_FIELDS.index("distance")]
        total = finish(batch)
        self.assertEqual(np.flatnonzero(~batch.info()["is_success"]).tolist(), [])
        assert_allclose(total, distances + 1, rtol=1e-4)

    def test_the_distance_along_a_corridor_is_to_just_inside_the_goal(self):
        state = roulis.Batch([roulis.from_tiles([[0] * 6], start=(0.5, 0.5), goals=[(5.5, 0.5)])]).reset()[0]
        assert_allclose(state[6:11], [5, 0, 1, 0, 4.65], atol=1e-5)

    def test_a_leap_onto_the_way_costs_nothing(self):
        cli("unpack", DOCS.parent / "resources/levels/classics.roulispack", "-o", "classics", check=True)
        level = roulis.load(next(Path("classics").glob("*springboard*")))
        batch = roulis.Batch([level], ticks=1)
        self.assertEqual(batch.reset()[0, 8:11].tolist(), [0, 0, 0])
        steps = [batch.step([action]) for action in level.prove().actions]
        first_known = next(states[0, 10] for states, *_ in steps if states[0, 10] > 0)
        assert_allclose(sum(float(rewards[0]) for _, rewards, *_ in steps), first_known + 1, rtol=1e-4)

    def test_a_sparse_reward_is_only_for_the_win(self):
        batch = roulis.Batch([roulis.generate(size=4)], reward="sparse", autoreset=False)
        self.assertEqual(finish(batch).tolist(), [1])
        hashes = batch.hashes()
        self.assertEqual([result.tolist() for result in batch.step([[1, 0]])[1:]], [[0], [True], [False]])
        self.assertEqual(batch.hashes(), hashes)

    def test_the_clock_truncates_and_the_next_step_starts_again(self):
        batch = roulis.Batch([roulis.generate(size=2)], ticks=120)
        first = batch.reset()
        ends = [tuple(flags[0] for flags in batch.step([[0, 0]])[2:]) for _ in range(5)]
        self.assertEqual(ends, [(False, False)] * 4 + [(False, True)])
        again, *rest = batch.step([[1, 1]])
        assert_array_equal(again, first)
        self.assertFalse(np.any(rest))

    def test_a_fall_terminates_only_if_asked(self):
        levels = [roulis.generate(size=6, items={"holes": 1}, seed=seed) for seed in range(16)]
        for ends in (False, True):
            batch = roulis.Batch(levels, end_on_fall=ends, autoreset=False)
            *_, terminated, _ = [batch.step(action) for action in wandering(400, 16)][-1]
            info = batch.info()
            self.assertTrue(info["falls"].any())
            assert_array_equal(terminated, info["is_success"] | (ends & (info["falls"] > 0)))

    def test_a_mask_resets_only_its_worlds(self):
        batch = roulis.Batch([roulis.generate()] * 3, fresh=True, seed=10)
        batch.step(np.ones((3, 2)))
        batch.reset([5, 6, 2**64 - 1], mask=[True, False, True])
        self.assertEqual(batch.info()["seed"].tolist(), [5, 11, 2**64 - 1])
        self.assertEqual((batch.info()["seconds"] > 0).tolist(), [False, True, False])

    def test_mazes_are_new_each_time_or_from_a_range(self):
        def mazes(fresh):
            batch = roulis.Batch([roulis.generate()] * 8, fresh=fresh)
            return {batch.level(world) for _ in range(8) if batch.reset().size for world in range(8)}

        self.assertEqual(len(mazes(True)), 64)
        self.assertEqual({level.hash for level in mazes(range(20, 23))},
                         {roulis.generate(seed=seed).hash for seed in range(20, 23)})

    def test_parameters_fill_their_range(self):
        for randomise, name, least, most in [(0.5, "physics.gravity", 18, 54),
                                             ({"ball.radius": (0.1, 0.2)}, "ball.radius", 0.1, 0.2)]:
            batch = roulis.Batch([roulis.generate(size=2)] * 200, randomise=randomise)
            values = np.array([batch.level(world).parameters[name] for world in range(200)])
            shares = (values - least) / (most - least)
            self.assertTrue(0 <= shares.min() < 0.05 and 0.95 < shares.max() <= 1, name)


class BadInput(ScratchTest):
    def test_bad_actions_change_nothing(self):
        batch = roulis.Batch([roulis.generate()] * 2)
        hashes = batch.hashes()
        for actions, message in [([[1, 0], [0, np.nan]], r"actions\[1\]: nan"), ([1, 0], "shape"),
                                 (np.zeros((3, 2)), "shape"), ([[np.inf, 0], [0, 0]], "finite")]:
            with self.assertRaisesRegex(roulis.Error, message):
                batch.step(actions)
        self.assertEqual(batch.hashes(), hashes)

    def test_a_value_of_the_wrong_kind_is_named(self):
        level = roulis.generate()
        for name, value in [("fresh", 200), ("fresh", [1, 2]), ("fresh", np.arange(3)), ("ray_range", None),
                            ("randomise", (0.1, 0.2))]:
            with self.subTest(name), self.assertRaisesRegex(TypeError, f"^{name}: "):
                roulis.Batch([level], **{name: value})
        batch = roulis.Batch([level] * 3)
        for name, attempt in [("levels", lambda: roulis.Batch(level)),
                              ("mask", lambda: batch.reset(mask=[0, 1, 2])),
                              ("world", lambda: batch.save_replay("run.replay", 0)),
                              ("snapshot", lambda: batch.restore(None))]:
            with self.subTest(name), self.assertRaisesRegex(TypeError, f"^{name}: "):
                attempt()

    def test_bad_options_are_named(self):
        level = roulis.generate()
        for name, value in [("ticks", 0), ("threads", -1), ("observation", "sonar"), ("reward", "dense"),
                            ("rays", 0), ("ray_range", np.nan), ("view", 0), ("fresh", range(0)),
                            ("randomise", 2), ("max_steps", 0)]:
            with self.subTest(name), self.assertRaisesRegex(roulis.Error, name):
                roulis.Batch([level], **{name: value})
        for name, ends in [("scene", (0, 1)), ("ball.mass", (0, 1)), ("ball.mass", (2, 1)), ("mass", (1, 2)),
                           ("ball.mass", 2)]:
            with self.subTest(name), self.assertRaisesRegex(roulis.Error, name):
                roulis.Batch([level], randomise={name: ends})
        with self.assertRaisesRegex(roulis.Error, "at least one"):
            roulis.Batch([])
        with self.assertRaises(IndexError):
            roulis.Batch([level]).level(1)
        with self.assertRaisesRegex(roulis.Error, "pixels"):
            roulis.Batch([level]).render(size=2048, view=0.5)
