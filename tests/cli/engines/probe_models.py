"""Run in Blender: prints what it finds in maze.glb and maze.obj, in millimetres with z up."""

import bpy


def describe(label: str) -> None:
    bpy.context.view_layer.update()
    for thing in bpy.data.objects:
        print(label, thing.name, "is", thing.get("kind"), thing.get("name"))
        if thing.type != "MESH":
            continue
        points = [thing.matrix_world @ vertex.co * 1000 for vertex in thing.data.vertices]
        box = [round(pick(point[axis] for point in points)) for pick in (min, max) for axis in range(3)]
        print(label, thing.name, "spans", *box)
        print(label, thing.name, "wears", *(material.name for material in thing.data.materials if material))
        if thing.name == "board":
            print(label, "stretch", round(worst_stretch(thing.data), 2))


def worst_stretch(mesh: bpy.types.Mesh) -> float:
    """Of an edge in the texture against the same edge on the board, whose unit is 0.1 m."""
    uvs = mesh.uv_layers[0].data
    worst = 0.0
    for face in mesh.polygons:
        one, other = face.loop_indices[:2]
        ends = [mesh.vertices[mesh.loops[loop].vertex_index].co for loop in (one, other)]
        length = (ends[0] - ends[1]).length * 10
        worst = max(worst, abs((uvs[one].uv - uvs[other].uv).length - length))
    return worst


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath="maze.glb", import_shading="FLAT")
describe("glb")
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.obj_import(filepath="maze.obj")
describe("obj")
