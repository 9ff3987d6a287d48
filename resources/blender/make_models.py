"""Builds the game's own models, and exports them through the add-on.

    blender --background --factory-startup --python resources/blender/make_models.py -- resources/models

Units are metres, with z up and the bow towards +y. The renderer scales the hull and the mast from the sizes
below to those that the simulation collides with. It gives parts named "wood..." a grain, and paints the one
named "colours" for each player.
"""

from __future__ import annotations

import math
import os
import sys
from typing import Callable, Sequence

import bpy
from mathutils import Matrix, Vector

HULL_HALF_SIZE = (5.4, 6.5, 0.6)
MAST_RADIUS = 0.15
MAST_HEIGHT = 6.0
LOGS = 9

Point = Sequence[float]

# The colour in sRGB, the roughness, and the strength of the glow.
PAINTS = {
    "wood dark": (0x8F7A5E, 0.8, 0.0),
    "wood light": (0xAB9470, 0.8, 0.0),
    "wood spar": (0xB08850, 0.5, 0.0),
    "wood plank": (0xB99566, 0.7, 0.0),
    "cut end": (0xE6C48E, 0.9, 0.0),
    "rope": (0xD8C69A, 0.9, 0.0),
    "iron": (0x2B2D33, 0.5, 0.0),
    "canvas": (0xF2E8D0, 0.9, 0.0),
    "colours": (0xD0342C, 0.9, 0.0),
    "white": (0xF0EDE6, 0.7, 0.0),
    "red": (0xC62F28, 0.6, 0.0),
    "stone": (0x8C867C, 0.9, 0.0),
    "lamp": (0xFFD58A, 0.3, 5.0),
    "trunk": (0x7C6448, 0.9, 0.0),
    "frond": (0x47782A, 0.8, 0.0),
}


def material(name: str) -> bpy.types.Material:
    if name not in bpy.data.materials:
        rgb, roughness, glow = PAINTS[name]
        colour = [(rgb >> shift & 255) / 255 for shift in (16, 8, 0)]
        made = bpy.data.materials.new(name)
        made.use_nodes = True
        inputs = made.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = [value ** 2.2 for value in colour] + [1]
        inputs["Roughness"].default_value = roughness
        emission = inputs.get("Emission Color") or inputs["Emission"]
        emission.default_value = inputs["Base Color"].default_value
        inputs["Emission Strength"].default_value = glow
    return bpy.data.materials[name]


def sheet(paint: str, rows: Sequence[Sequence[Point]], closed: bool = False) -> None:
    """Joins rows of points with quads, which are smooth except across a sharp fold."""
    width = len(rows[0])
    faces = [
        [row * width + at, row * width + (at + 1) % width, (row + 1) * width + (at + 1) % width,
         (row + 1) * width + at]
        for row in range(len(rows) - 1) for at in range(width if closed else width - 1)
    ]
    mesh = bpy.data.meshes.new(paint)
    mesh.from_pydata([tuple(point) for row in rows for point in row], [], faces)
    mesh.materials.append(material(paint))
    for polygon in mesh.polygons:
        polygon.use_smooth = True
    made = bpy.data.objects.new(paint, mesh)
    made.modifiers.new("weld", "WELD")
    made.modifiers.new("folds", "EDGE_SPLIT").split_angle = math.radians(62)
    bpy.context.collection.objects.link(made)


def lathe(paint: str, profile: Sequence[Point], sides: int, foot: Point = (0, 0, 0),
          axis: Point = (0, 0, 1)) -> None:
    """Turns (radius, height) points, listed from the foot upwards, about an axis."""
    turn = Vector(axis).to_track_quat("Z", "Y")
    angles = [2 * math.pi * side / sides for side in range(sides)]
    sheet(paint, [
        [Vector(foot) + turn @ Vector((radius * math.cos(a), radius * math.sin(a), height)) for a in angles]
        for radius, height in profile
    ], closed=True)


def rod(paint: str, start: Point, end: Point, radius: float, sides: int = 6) -> None:
    axis = Vector(end) - Vector(start)
    lathe(paint, [(0, 0), (radius, 0), (radius, axis.length), (0, axis.length)], sides, start, axis)


def block(paint: str, least: Point, most: Point) -> None:
    (x0, y0, z0), (x1, y1, z1) = least, most
    ring = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
    sheet(paint, [[(x, y, z) for x, y in ring] for z in (z0, z1)], closed=True)
    sheet(paint, [[(x0, y, z1), (x1, y, z1)] for y in (y0, y1)])


def ring(paints: Sequence[str], centre: Point, radius: float, thickness: float) -> None:
    """A torus that lies flat, in as many arcs as there are paints."""
    steps = 16 // len(paints)
    tube = [(radius + thickness * math.cos(a), thickness * math.sin(a))
            for a in (-0.6, 0.4, 1.2, 1.9, 2.7, 3.7)]
    for arc, paint in enumerate(paints):
        angles = [2 * math.pi * (arc * steps + step) / 16 for step in range(steps + 1)]
        sheet(paint, [[Vector(centre) + Vector((out * math.cos(a), out * math.sin(a), up)) for a in angles]
                      for out, up in tube])


def hull() -> None:
    half_width, half_length, half_depth = HULL_HALF_SIZE
    radius = half_width / LOGS
    beams = (-half_length + 1.15, 0.0, half_length - 2.1)
    for log in range(LOGS):
        place = log - LOGS // 2
        x, z = place * 2 * radius, radius - half_depth
        stern = -half_length + 0.14 * (log * 5 % 3)
        length = half_length - 0.022 * place * place - stern
        foot = (x, stern, z)
        lathe("wood dark" if log % 2 else "wood light",
              [(radius * 0.86, 0), (radius, 0.12), (radius, length - 0.5), (radius * 0.7, length)], 10, foot,
              (0, 1, 0))
        lathe("cut end", [(0, 0), (radius * 0.86, 0)], 10, foot, (0, 1, 0))
        lathe("cut end", [(radius * 0.7, length), (0, length)], 10, foot, (0, 1, 0))
        for y in (beams[0], beams[2]):
            for lean in (-0.16, 0.16):
                sheet("rope", [
                    [(x + lean * along + edge, y + along * 0.36, half_depth + rise) for edge in (-0.04, 0.04)]
                    for along, rise in ((-1, -0.03), (-0.45, 0.13), (0.45, 0.13), (1, -0.03))
                ])
    for y in beams:
        rod("wood spar", (-half_width, y, half_depth - 0.1), (half_width, y, half_depth - 0.1), 0.21, 8)
    for plank in range(3):
        y = half_length - 1.75 + plank * 0.44
        reach = 3.1 - plank * 0.55
        block("wood plank", (-reach, y, half_depth - 0.1), (reach, y + 0.4, half_depth + 0.04))
    ring(["white", "red"] * 4, (3.95, half_length - 1.25, half_depth), 0.4, 0.14)
    for turn in range(2):
        ring(["rope"], (-3.9, half_length - 1.25, half_depth), 0.2 + 0.15 * turn, 0.075)


def mast() -> None:
    lathe("wood spar", [(MAST_RADIUS, 0), (MAST_RADIUS, MAST_HEIGHT - 0.35), (0, MAST_HEIGHT - 0.35)], 10)
    for height in (0.1, 1.3, MAST_HEIGHT - 0.85):
        lathe("rope", [(MAST_RADIUS, height), (MAST_RADIUS * 1.2, height + 0.04),
                       (MAST_RADIUS * 1.2, height + 0.2), (MAST_RADIUS, height + 0.24)], 10)
    lathe("lamp", [(MAST_RADIUS * 0.7, MAST_HEIGHT - 0.35), (MAST_RADIUS, MAST_HEIGHT - 0.1)], 8)
    lathe("iron", [(MAST_RADIUS * 1.15, MAST_HEIGHT - 0.1), (0, MAST_HEIGHT)], 8)


def sail() -> None:
    """It hangs from its yard, which is at the origin, and bellies towards +y."""
    panels, half_width, drop = 7, 2.9, 3.7

    def cloth(across: float, down: float) -> Point:
        fullness = math.sin(math.pi * down * 0.8) * (1 - 0.6 * across * across)
        foot_arch = 0.5 * down ** 3 * (1 - across * across)
        return (across * half_width * (1 + 0.1 * down), 0.22 + 1.15 * fullness, foot_arch - drop * down)

    rod("wood spar", (-half_width - 0.3, 0.22, 0), (half_width + 0.3, 0.22, 0), 0.09, 8)
    for panel in range(panels):
        columns = [(panel + step / 2) / panels * 2 - 1 for step in range(3)]
        sheet("colours" if panel % 2 else "canvas",
              [[cloth(across, 1 - row / 6) for across in columns] for row in range(7)])


def oar() -> None:
    """The steering oar turns about the origin, which is on the stern."""
    rod("wood spar", (0, 0.5, 0.5), (0, -1.7, -0.7), 0.08)
    rod("iron", (0, 0, -0.1), (0, 0, 0.3), 0.06)
    block("wood plank", (-0.04, -2.2, -1.25), (0.04, -1.2, -0.45))


def lighthouse() -> None:
    """Its lamp is 20 m above the origin. The footings go below that, to stand on a slope."""
    lathe("stone", [(4.2, -6), (3.7, 1.2), (0, 1.2)], 12)
    for band in range(5):
        heights = [1.2 + 16.6 * (band + step) / 5 for step in (0, 1)]
        lathe("red" if band % 2 else "white", [(2.9 - height * 0.062, height) for height in heights], 16)
    lathe("iron", [(1.8, 17.4), (2.7, 18.1), (2.7, 18.4), (0, 18.4)], 16)
    lathe("iron", [(2.65, 19.25), (2.65, 19.4)], 16)
    lathe("lamp", [(1.25, 19.1), (1.25, 21)], 8)
    lathe("white", [(1.45, 18.4), (1.45, 19.1), (0, 19.1)], 8)
    lathe("red", [(0, 21), (1.9, 21), (1.1, 22.2), (0.15, 22.8), (0, 24)], 8)
    for post in range(8):
        out = Vector((math.cos(post * math.pi / 4), math.sin(post * math.pi / 4), 0))
        rod("iron", out * 2.65 + Vector((0, 0, 18.4)), out * 2.65 + Vector((0, 0, 19.3)), 0.07, 4)
        rod("iron", out * 1.3 + Vector((0, 0, 19.1)), out * 1.3 + Vector((0, 0, 21)), 0.08, 4)
    for height in (2.3, 8.6, 15.2):
        block("iron", (-0.35, -2.95 + height * 0.062, height), (0.35, -1, height + 1.3))
    block("white", (2.5, -2, -6), (9.5, 2.5, 3.6))
    sheet("red", [[(x, y, z) for x in (2, 9.9)] for y, z in ((-2.5, 3.3), (0.25, 5.8), (3, 3.3))])
    sheet("white", [[(9.5, -2, 3.6), (9.5, 2.5, 3.6)], [(9.5, 0.25, 5.7), (9.5, 0.25, 5.7)]])
    for x in (4.6, 7.2):
        block("lamp", (x, -2.05, 1.6), (x + 0.9, -1.9, 2.6))


def palm() -> None:
    def spine(share: float) -> Vector:
        return Vector((1.5 * share * share, 0, 8 * share - 1))

    angles = [2 * math.pi * side / 5 for side in range(5)]
    sheet("trunk", [[spine(share) + Vector((math.cos(a), math.sin(a), 0)) * (0.26 - 0.12 * share)
                     for a in angles] for share in (0, 0.4, 0.75, 1)], closed=True)
    for frond in range(9):
        turn = Matrix.Rotation(frond * 2.4, 3, "Z")
        lift = 1.0 + 0.75 * (frond % 3)
        sheet("frond", [
            [spine(1) + turn @ Vector((3.3 * share, side * width, (lift * 1.6 - 3.6 * share) * share))
             for side in (1, -1)]
            for share, width in ((0, 0.08), (0.35, 0.5), (0.7, 0.42), (1, 0))
        ])


MODELS: list[Callable[[], None]] = [hull, mast, sail, oar, lighthouse, palm]


def export_all(folder: str) -> None:
    bpy.ops.preferences.addon_enable(module="roulis_gmesh")
    for build in MODELS:
        for old in list(bpy.data.objects):
            bpy.data.objects.remove(old)
        build()
        bpy.ops.export_scene.gmesh(filepath=os.path.join(folder, build.__name__ + ".gmesh"))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    export_all(sys.argv[sys.argv.index("--") + 1])
