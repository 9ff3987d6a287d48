"""Rays and pictures, against the level's own walls and items."""
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import roulis
from support import BOARDS, ScratchTest, wandering

RAYS, RANGE = 12, 3
DIRECTIONS = np.stack([f(np.arange(RAYS) * 2 * np.pi / RAYS) for f in (np.cos, np.sin)], axis=1)
MARBLE, WALL, GOAL = (0xD4, 0x16, 0x1C), (0x5E, 0x3B, 0x22), (0x2F, 0x9E, 0x44)


def distances_to(lines, points):
    along = lines[:, 1] - lines[:, 0]
    offsets = points[:, None] - lines[:, 0]
    shares = np.clip((offsets * along).sum(axis=2) / np.maximum((along * along).sum(axis=1), 1e-30), 0, 1)
    return np.linalg.norm(offsets - shares[..., None] * along, axis=2)


def marched(origin, lines, radii):
    """How far each ray goes, by steps as long as the room round it."""
    gone = np.zeros(RAYS)
    for _ in range(400):
        room = (distances_to(lines, origin + DIRECTIONS * gone[:, None]) - radii).min(axis=1)
        gone = np.minimum(gone + np.maximum(room, 0), RANGE)
        if np.all((room < 1e-6) | (gone == RANGE)):
            break
    return gone


def wander(level, steps=80):
    """The marble's place and its rays, now and then."""
    batch = roulis.Batch([level], observation="rays", rays=RAYS, ray_range=RANGE, end_on_fall=True)
    for count, action in enumerate(wandering(steps, 1)):
        seen, _, ended, _ = batch.step(action)
        if count % 16 == 15 and not ended[0]:
            yield batch.observe("state")[0, :2].astype(float), seen[0, 6:6 + RAYS], seen[0, 6 + RAYS:]


def discs(level, kind):
    items = [item for item in level.items if item["kind"] == kind]
    return np.array([[item["at"]] * 2 for item in items]), np.array([item["radius"] for item in items])


class Rays(ScratchTest):
    def test_they_end_on_the_faces_of_walls(self):
        for board in BOARDS[:4]:
            level = roulis.generate(**board, braid=0.5)
            for place, walls, drops in wander(level):
                with self.subTest(board):
                    # The arcs of a round board are listed as chords, which a slanting ray meets elsewhere.
                    assert_allclose(walls, marched(place, level.walls(), 0.05),
                                    atol=0.05 if board.get("tiling") == "round" else 1e-3)
                    assert_array_equal(drops, RANGE)

    def test_they_see_holes_but_not_through_walls(self):
        seen = 0
        for seed in range(16):
            level = roulis.generate(size=5, items={"holes": 1}, seed=seed)
            for place, walls, drops in wander(level):
                expected = marched(place, *discs(level, "hole"))
                assert_allclose(drops, np.where(expected < walls, expected, RANGE), atol=1e-3)
                seen += np.sum(drops < RANGE)
        self.assertGreater(seen, 5)

    def test_they_meet_a_bumper_and_a_shut_gate(self):
        corridor = roulis.from_tiles([[0] * 7], start=(3.5, 0.5), goals=[(6.5, 0.5)])
        items = ('"items": [{"kind": "bumper", "at": [1.5, 0.5], "radius": 0.25},'
                 '{"kind": "gate", "at": [5, 0.5], "heading": 0}], "version": 2')
        with open("corridor.roulis", "w") as file:
            file.write(corridor.export("roulis").decode().replace('"version": 1', items))
        seen = roulis.Batch([roulis.load("corridor.roulis")], observation="rays", rays=4).reset()[0]
        assert_allclose(seen[6:10], [1.45, 0.45, 1.75, 0.45], atol=1e-6)

    def test_on_a_cube_they_turn_with_the_player_and_go_over_edges(self):
        # A marble that rolls straight east comes nearer to the wall in the east by just as much.
        levels = [roulis.generate(size=2, surface="cube", braid=1, seed=seed) for seed in range(64)]
        batch = roulis.Batch(levels, ticks=1, observation="rays", rays=4, ray_range=20, autoreset=False)
        before, places, jumps = batch.reset(), batch.observe("state")[:, :2], 0
        for _ in range(150):
            after, _, won, _ = batch.step(np.tile([1, 0], (64, 1)))
            rolling = ~won & (after[:, 0] > 0) & (after[:, 6] > 0.35) & (before[:, 6] < 20)
            assert_allclose((before[:, 6] - after[:, 6])[rolling], after[rolling, 0] / 120, atol=1e-3)
            now = batch.observe("state")[:, :2]
            jumps += np.sum(rolling & (np.linalg.norm(now - places, axis=1) > 1))
            before, places = after, now
        self.assertGreater(jumps, 3)


class Pictures(ScratchTest):
    def test_things_are_where_the_level_has_them(self):
        level = roulis.generate(size=(6, 4), seed=1)
        batch = roulis.Batch([level])
        for action in wandering(30, 1):
            states = batch.step(action)[0]
        picture = batch.render(size=256)

        def colours_at(points):
            columns, rows = (128 + (points - (3, 2)) * (1, -1) * 256 / 6.4).astype(int).T
            return set(map(tuple, picture[rows, columns].tolist()))

        self.assertEqual(colours_at(states[:, :2]), {MARBLE})
        self.assertEqual(colours_at(level.goals), {GOAL})
        self.assertEqual(colours_at(level.walls().mean(axis=1)), {WALL})
        self.assertNotIn(WALL, colours_at(level.graph().centres[level.graph().passages].mean(axis=1)))

    def test_a_close_view_follows_the_marble_on_every_board(self):
        levels = [roulis.generate(**board) for board in BOARDS]
        batch = roulis.Batch(levels, observation="picture", pixels=32, view=4)
        first = batch.reset()
        last = [batch.step(action)[0] for action in wandering(24, len(levels), seed=1)][-1]
        self.assertEqual((last.shape, last.dtype), ((len(levels), 32, 32, 3), np.uint8))
        for pictures in (first, last):
            self.assertEqual(set(map(tuple, pictures[:, 16, 16].tolist())), {MARBLE})
        self.assertTrue((first != last).any(axis=(1, 2, 3)).all())
