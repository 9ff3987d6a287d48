"""Levels from Python, against the command line's."""
import json
import pickle
from pathlib import Path

import numpy as np

import roulis
from support import BOARDS, ScratchTest, cli


class Making(ScratchTest):
    def test_generate_makes_what_the_command_line_makes(self):
        for options, flags in [
            ({}, ""),
            (dict(tiling="hex", size=(9, 7), seed=21), "--tiling hex --size 9x7 --seed 21"),
            (dict(algorithm="kruskal", braid=0.5, seed=2**64 - 1),
             f"--algorithm kruskal --braid 0.5 --seed {2**64 - 1}"),
            (dict(shape="heart", ends="border"), "--shape heart --ends border"),
            (dict(size=(6, 4), surface="cylinder"), "--size 6x4 --surface cylinder"),
            (dict(size=4, floors=2), "--size 4x4 --floors 2"),
            (dict(weave=1, bias=0.5), "--weave 1 --bias 0.5"),
            (dict(items={"holes": 1, "ice": 0.5}, seed=3), "--items holes=1,ice=0.5 --seed 3"),
            (dict(items=0.5, parameters={"ball.radius": 0.2, "scene": "sea"}),
             "--items 0.5 --set ball.radius=0.2 --set scene=sea"),
        ]:
            with self.subTest(flags):
                made = cli("generate", *flags.split(), "--format", "roulis", "-o", "-")
                self.assertEqual(roulis.generate(**options).export("roulis"), made.stdout)

    def test_a_mask_has_its_top_row_first(self):
        centres = roulis.generate(mask=[[1, 0], [1, 1]]).graph().centres
        self.assertEqual(centres.tolist(), [[0.5, 0.5], [1.5, 0.5], [0.5, 1.5]])

    def test_a_picture_has_more_wall_where_it_is_dark(self):
        picture = np.full((32, 32), 255)
        picture[:16] = 0
        heights = roulis.generate(picture=picture, size=16).walls().mean(axis=1)[:, 1]
        self.assertGreater(np.median(heights), (heights.min() + heights.max()) / 2)

    def test_errors_are_those_of_the_command_line(self):
        Path("empty.roulis").touch()
        roulis.generate().save("m.roulis")
        for attempt, command in [
            (lambda: roulis.generate(tiling="hexx"), "generate --tiling hexx -o m.svg"),
            (lambda: roulis.generate(size=5000), "generate --size 5000x5000 -o m.svg"),
            (lambda: roulis.generate(braid=2), "generate --braid 2 -o m.svg"),
            (lambda: roulis.generate(items={"hols": 1}), "generate --items hols=1 -o m.svg"),
            (lambda: roulis.generate(parameters={"ball.mass": 0}), "generate --set ball.mass=0 -o m.svg"),
            (lambda: roulis.load("absent.roulis"), "info absent.roulis"),
            (lambda: roulis.load("empty.roulis"), "info empty.roulis"),
            (lambda: roulis.from_code("AAAA"), "redeem AAAA -o m.svg"),
            (lambda: roulis.generate().save("no/m.svg"), "convert m.roulis -o no/m.svg"),
            (lambda: roulis.generate().save("m.svg", cell_mm=-1), "convert m.roulis --cell-mm=-1 -o m.svg"),
        ]:
            with self.subTest(command), self.assertRaises(roulis.Error) as raised:
                attempt()
            self.assertGreater(len(str(raised.exception)), 10)
            self.assertIn(str(raised.exception), cli(*command.split(), text=True).stderr)

    def test_a_bad_argument_is_named(self):
        for name, value in [("seed", -1), ("seed", 1.5), ("size", (1, 2, 3)), ("size", "8x8"), ("mask", [1]),
                            ("tiling", 6), ("mask", [["#", "."]]), ("picture", [[np.nan]])]:
            with self.subTest(name), self.assertRaisesRegex((roulis.Error, TypeError), f"^{name}: "):
                roulis.generate(**{name: value})

    def test_a_mistaken_map_or_path_is_named(self):
        for name, options in [("tiles", dict(tiles=[[1, "r", "g", 1]])), ("tiles", dict(tiles=[])),
                              ("start", dict(start=(1, 2, 3))), ("goals", dict(goals=(1.5, 0.5)))]:
            with self.subTest(options), self.assertRaisesRegex((roulis.Error, TypeError), f"^{name}: "):
                roulis.from_tiles(**{"tiles": [[0, 0]], **options})
        with self.assertRaisesRegex(roulis.Error, "^path: "):
            roulis.generate().save("m\0.svg")
        with self.assertRaisesRegex(TypeError, "load"):
            roulis.Level("m.roulis")

    def test_greys_from_0_to_1_are_a_warning(self):
        with self.assertWarnsRegex(roulis.LevelWarning, "0 to 255") as warned:
            roulis.generate(picture=np.eye(8), size=8)
        self.assertEqual(warned.filename, __file__)

    def test_levels_and_errors_survive_files_codes_and_pickles(self):
        for board in BOARDS:
            with self.subTest(board):
                level = roulis.generate(**board, seed=4)
                level.save(Path("é.roulis"))
                self.assertEqual(roulis.load(Path("é.roulis")), level)
                self.assertEqual(pickle.loads(pickle.dumps(level)), level)
                self.assertEqual(roulis.from_code(level.code()).hash, level.hash)
                self.assertNotEqual(level.reseeded(5), level)
        self.assertIsInstance(pickle.loads(pickle.dumps(roulis.Error("lost"))), roulis.Error)

    def test_it_loads_no_qt(self):
        self.assertNotIn("libQt", Path("/proc/self/maps").read_text())


class Exporting(ScratchTest):
    def test_options_are_those_of_the_command_line(self):
        level = roulis.generate(size=4)
        level.save("m.roulis")
        for name, options, flags in [
            ("svg", dict(solution=True, heat_map=False, cell_mm=12.5), "--solution --cell-mm 12.5"),
            ("dxf", dict(sheet_mm=(300, 200)), "--sheet-mm 300x200"),
            ("svg", dict(solution=0, heat_map=np.False_, closed_border=np.True_), "--closed-border"),
            ("dxf", dict(sheet_mm=[300, 200], kerf_mm=0), "--sheet-mm 300x200"),
            ("stl", dict(preset="pocket"), "--preset pocket"),
        ]:
            with self.subTest(name):
                level.save(f"m.{name}", **options)
                made = cli("convert", "m.roulis", *flags.split(), "--format", name, "-o", "-")
                self.assertEqual(Path(f"m.{name}").read_bytes(), made.stdout)

    def test_a_switch_is_true_or_false(self):
        level = roulis.generate(size=4)
        with_lid, without = (level.export("stl", preset="pocket", lid=lid) for lid in (True, False))
        self.assertLess(len(without), len(with_lid))
        with self.assertRaisesRegex(roulis.Error, "^solution: "):
            level.export("svg", solution="no")

    def test_what_needs_qt_is_left_to_the_command_line(self):
        level = roulis.generate()
        for attempt in (lambda: level.save("m.PDF"), lambda: level.export("png")):
            with self.assertRaisesRegex(roulis.Error, "roulis-cli convert"):
                attempt()

    def test_a_map_brings_its_tiles(self):
        roulis.generate().save("m.tmx")
        companions = {path.name for path in Path().iterdir()} - {"m.tmx"}
        self.assertTrue(companions)
        self.assertTrue(all(name in Path("m.tmx").read_text() for name in companions))

    def test_a_useless_option_is_a_warning(self):
        with self.assertWarnsRegex(roulis.LevelWarning, "kerf-mm has no effect") as warned:
            roulis.generate().export("svg", kerf_mm=0.1)
        self.assertEqual(warned.filename, __file__)


class Arrays(ScratchTest):
    def test_the_graph_and_the_figures_are_those_of_info(self):
        for board in BOARDS:
            with self.subTest(board):
                level = roulis.generate(**board)
                level.save("m.roulis")
                info = json.loads(cli("info", "m.roulis", "--json").stdout)
                graph = level.graph()
                self.assertEqual((len(graph.centres), len(graph.passages), graph.start, graph.goals.tolist()),
                                 (info["cells"], info["passages"], info["start"], info["goals"]))
                self.assertEqual(level.statistics(), {name: info[name] for name in level.statistics()})

    def test_tiles_walls_and_passages_agree(self):
        level = roulis.generate(size=(6, 4), seed=2)
        tiles, graph = level.tiles(), level.graph()
        self.assertEqual(tiles.shape, (9, 13))

        def tiles_at(points):
            columns, rows = np.rint(2 * points).astype(int).T
            return tiles[8 - rows, columns]

        self.assertTrue(tiles_at(level.walls().mean(axis=1)).all())
        self.assertFalse(tiles_at(graph.centres[graph.passages].mean(axis=1)).any())
        self.assertEqual(len(level.walls()) + len(graph.passages), 7 * 4 + 6 * 5)
        self.assertEqual(level.way()[[0, -1]].tolist(), [level.start.tolist(), level.goals[0].tolist()])
        again = roulis.from_tiles(tiles, start=level.start, goals=level.goals)
        self.assertEqual(again.hash, level.hash)


class Proving(ScratchTest):
    def test_a_proof_is_a_replay_and_a_demonstration(self):
        for board in BOARDS[:6]:
            with self.subTest(board):
                level = roulis.generate(**board)
                proof = level.prove()
                self.assertTrue(proof)
                proof.save("run.replay")
                self.assertEqual(cli("verify", "run.replay").returncode, 0)
                batch = roulis.Batch([level], ticks=1)
                for action in proof.actions:
                    batch.step([action])
                batch.save_replay(0, "again.replay")
                self.assertEqual(Path("again.replay").read_text(), Path("run.replay").read_text())
                self.assertEqual(batch.info()["seconds"][0], proof.seconds)

    def test_a_marble_that_is_too_big_cannot_finish(self):
        level = roulis.generate().with_parameters({"ball.radius": 0.6})
        proof = level.prove()
        self.assertEqual((bool(proof), proof.verdict, proof.actions.shape), (False, "impossible", (0, 3)))
        self.assertTrue(level.problems())
        with self.assertRaisesRegex(roulis.Error, "^impossible: "):
            proof.save("run.replay")
