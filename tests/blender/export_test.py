"""Runs in headless Blender, with the path of roulis-cli after "--", which reads back what is exported."""

import json
import math
import os
import subprocess
import sys
import tempfile
import unittest

import bpy
from mathutils import Vector

CLI = sys.argv[sys.argv.index("--") + 1]
sys.dont_write_bytecode = True
sys.path.insert(0, os.path.abspath("resources/blender"))


def triples(numbers):
    return [numbers[at:at + 3] for at in range(0, len(numbers), 3)]


def triangles(part):
    positions = [Vector(position) for position in triples(part["positions"])]
    return [[positions[corner] for corner in corners] for corners in triples(part["triangles"])]


def volume(part):
    return sum(a.dot(b.cross(c)) for a, b, c in triangles(part)) / 6


def area(part):
    return sum((b - a).cross(c - a).length for a, b, c in triangles(part)) / 2


class Export(unittest.TestCase):
    def setUp(self):
        bpy.ops.preferences.addon_enable(module="roulis_gmesh")
        for old in list(bpy.data.objects):
            bpy.data.objects.remove(old)
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        self.path = os.path.join(self.folder, "model.gmesh")

    def read(self, path):
        level = os.path.join(self.folder, "level.roulis")
        subprocess.run([CLI, "generate", "-o", level], check=True)
        subprocess.run([CLI, "prop", level, path, "-o", level], check=True)
        with open(level, encoding="utf-8") as file:
            return json.load(file)["props"]["models"][0]["parts"]

    def export(self, **options):
        self.assertEqual(bpy.ops.export_scene.gmesh(filepath=self.path, **options), {"FINISHED"})
        return self.read(self.path)

    def test_transforms_and_modifiers_are_applied(self):
        bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 5))
        bpy.context.object.scale = (2, 3, 1)
        bpy.context.object.modifiers.new("twice", "ARRAY").relative_offset_displace = (2, 0, 0)
        [part] = self.export()
        self.assertAlmostEqual(volume(part), 12, 4)
        self.assertAlmostEqual(max(part["positions"][2::3]), 5.5, 5)
        self.assertEqual(len(triples(part["positions"])), 2 * 24)

    def test_a_mirrored_object_still_faces_outwards(self):
        bpy.ops.mesh.primitive_uv_sphere_add()
        bpy.ops.object.shade_smooth()
        bpy.context.object.scale = (-1, 1, 1)
        [part] = self.export()
        self.assertAlmostEqual(volume(part), 4 * math.pi / 3, delta=0.1)
        for position, normal in zip(triples(part["positions"]), triples(part["normals"])):
            self.assertGreater(Vector(position).dot(Vector(normal)), 0.99)

    def test_each_material_is_a_part(self):
        bpy.ops.mesh.primitive_cube_add()
        mesh = bpy.context.object.data
        for name in ("brass", "émail"):
            mesh.materials.append(bpy.data.materials.new(name))
        mesh.polygons[0].material_index = 1
        mesh.materials[1].diffuse_color = (0, 0, 1, 1)
        mesh.materials[0].use_nodes = True
        inputs = mesh.materials[0].node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (1, 0.5, 0, 1)
        inputs["Metallic"].default_value = 1
        brass, enamel = self.export()
        self.assertEqual((brass["colour"], brass["metallic"], area(brass)), ([1, 0.5, 0], 1, 20))
        self.assertEqual((enamel["name"], enamel["colour"], area(enamel)), ("émail", [0, 0, 1], 4))

    def test_only_the_selection_can_be_exported_and_text_counts_once(self):
        bpy.ops.object.text_add()
        text = area(self.export()[0])
        mesh = bpy.context.object.to_mesh()
        self.assertAlmostEqual(text, sum(polygon.area for polygon in mesh.polygons), 4)
        bpy.ops.mesh.primitive_plane_add(size=3)
        self.assertAlmostEqual(area(self.export()[0]), 9 + text, 4)
        self.assertAlmostEqual(area(self.export(use_selection=True)[0]), 9, 4)

    def test_an_empty_scene_is_refused_and_the_old_file_kept(self):
        with open(self.path, "w", encoding="utf-8") as file:
            file.write("old")
        with self.assertRaisesRegex(RuntimeError, "no faces"):
            bpy.ops.export_scene.gmesh(filepath=self.path)
        with open(self.path, encoding="utf-8") as file:
            self.assertEqual(file.read(), "old")

    def test_the_games_models_are_what_their_script_makes(self):
        import make_models
        make_models.export_all(self.folder)
        for name in os.listdir("resources/models"):
            made = self.read(os.path.join(self.folder, name))
            kept = self.read(os.path.join("resources/models", name))
            self.assertEqual([part["name"] for part in made], [part["name"] for part in kept], name)
            for new, old in zip(made, kept):
                self.assertAlmostEqual(area(new), area(old), 2, name)
                self.assertAlmostEqual(math.dist(new["colour"], old["colour"]), 0, 5, name)


sys.exit(not unittest.main(argv=["export_test"], exit=False).result.wasSuccessful())
