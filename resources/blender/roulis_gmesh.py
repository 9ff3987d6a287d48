"""Exports meshes as gmesh, the model format of Roulis. docs/gmesh.md gives the layout."""

from __future__ import annotations

import os
import struct
from dataclasses import dataclass, field
from typing import Any, Iterable

import bpy
from bpy_extras.io_utils import ExportHelper

bl_info = {
    "name": "Roulis mesh (.gmesh)",
    "description": "Exports models for use as props in Roulis",
    "version": (1, 0, 0),
    "blender": (3, 4, 0),
    "location": "File > Export",
    "category": "Import-Export",
}

FORMAT_VERSION = 1
MAX_NAME_BYTES = 256
MAX_PARTS = 1000
MAX_TRIANGLES = 4_000_000
MAX_EMISSION = 1000.0

Numbers = tuple[float, ...]


@dataclass
class Part:
    """The triangles of one material."""

    name: str
    material: Numbers
    vertices: dict[tuple[Numbers, Numbers], int] = field(default_factory=dict)
    corners: list[int] = field(default_factory=list)

    def add_corner(self, position: Iterable[float], normal: Iterable[float]) -> None:
        # Rounding lets neighbouring corners share a vertex in spite of noise in their normals.
        vertex = (tuple(position), tuple(round(value, 4) + 0.0 for value in normal))
        self.corners.append(self.vertices.setdefault(vertex, len(self.vertices)))

    def to_bytes(self) -> bytes:
        name = self.name.encode()[:MAX_NAME_BYTES]
        count = len(self.vertices)
        return b"".join([
            struct.pack("<4I8f", len(name), count, count, len(self.corners) // 3, *self.material),
            name + bytes(-len(name) % 4),
            *(struct.pack("<3f", *position) for position, _ in self.vertices),
            *(struct.pack("<3f", *normal) for _, normal in self.vertices),
            struct.pack(f"<{len(self.corners)}I", *self.corners),
        ])


def clamped(values: Iterable[float], most: float = 1.0) -> Numbers:
    return tuple(min(max(value, 0.0), most) for value in values)


def material_numbers(material: Any) -> Numbers:
    """Colour, emission, metallic and roughness: from the Principled BSDF, or else from the viewport."""
    if material is None:
        return (0.8, 0.8, 0.8, 0.0, 0.0, 0.0, 0.0, 0.5)
    nodes = material.node_tree.nodes if material.use_nodes else []
    inputs = next((node.inputs for node in nodes if node.type == "BSDF_PRINCIPLED"), None)
    if inputs is None:
        return clamped([*material.diffuse_color[:3], 0.0, 0.0, 0.0, material.metallic, material.roughness])
    emission = inputs.get("Emission Color") or inputs["Emission"]  # Blender 4 renamed it.
    strength = inputs["Emission Strength"].default_value
    return (
        clamped(inputs["Base Color"].default_value[:3])
        + clamped((value * strength for value in emission.default_value[:3]), MAX_EMISSION)
        + clamped([inputs["Metallic"].default_value, inputs["Roughness"].default_value])
    )


def add_object(parts: dict[str, Part], evaluated: Any, matrix: Any) -> None:
    mesh = evaluated.to_mesh()
    if mesh is None:
        return
    mesh.calc_loop_triangles()
    if hasattr(mesh, "calc_normals_split"):  # From Blender 4.1 they are always up to date.
        mesh.calc_normals_split()
    normal_matrix = matrix.to_3x3().inverted_safe().transposed()
    order = (2, 1, 0) if matrix.is_negative else (0, 1, 2)  # A mirror turns triangles inside out.
    materials = [slot.material for slot in evaluated.material_slots] or [None]
    for triangle in mesh.loop_triangles:
        material = materials[min(triangle.material_index, len(materials) - 1)]
        name = material.name if material else ""
        if name not in parts:
            parts[name] = Part(name, material_numbers(material))
        for corner in order:
            normal = normal_matrix @ mesh.loops[triangle.loops[corner]].normal
            parts[name].add_corner(matrix @ mesh.vertices[triangle.vertices[corner]].co, normal.normalized())
    evaluated.to_mesh_clear()


def gmesh_bytes(graph: Any, selection_only: bool) -> bytes:
    """What is visible, with modifiers, instances and transforms applied. Raises ValueError past a limit."""
    parts: dict[str, Part] = {}
    for instance in graph.object_instances:
        owner = instance.parent if instance.is_instance else instance.object
        # Curves and text appear again as instances of their meshes.
        if instance.object.type == "MESH" and (not selection_only or owner.original.select_get()):
            add_object(parts, instance.object, instance.matrix_world)
    triangles = sum(len(part.corners) // 3 for part in parts.values())
    if triangles == 0:
        raise ValueError("There are no faces to export")
    if triangles > MAX_TRIANGLES:
        raise ValueError(f"There are {triangles} triangles, and the limit is {MAX_TRIANGLES}")
    if len(parts) > MAX_PARTS:
        raise ValueError(f"There are {len(parts)} materials, and the limit is {MAX_PARTS}")
    header = b"GMSH" + struct.pack("<2I", FORMAT_VERSION, len(parts))
    return header + b"".join(parts[name].to_bytes() for name in sorted(parts))


def write_atomically(path: str, data: bytes) -> None:
    draft = path + ".part"
    with open(draft, "wb") as file:
        file.write(data)
    os.replace(draft, path)


class ExportGmesh(bpy.types.Operator, ExportHelper):
    """Export the scene as a model for Roulis"""

    bl_idname = "export_scene.gmesh"
    bl_label = "Export gmesh"
    filename_ext = ".gmesh"

    # Blender finds properties among the annotations. Written as such, they would not be valid types.
    __annotations__ = {
        "filter_glob": bpy.props.StringProperty(default="*.gmesh", options={"HIDDEN"}),
        "use_selection": bpy.props.BoolProperty(name="Selection Only", default=False),
    }

    def execute(self, context: Any) -> set[str]:
        try:
            data = gmesh_bytes(context.evaluated_depsgraph_get(), self.use_selection)
            write_atomically(self.filepath, data)
        except (OSError, ValueError) as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}


def draw_menu_entry(menu: Any, _context: Any) -> None:
    menu.layout.operator(ExportGmesh.bl_idname, text="Roulis mesh (.gmesh)")


def register() -> None:
    bpy.utils.register_class(ExportGmesh)
    bpy.types.TOPBAR_MT_file_export.append(draw_menu_entry)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_export.remove(draw_menu_entry)
    bpy.utils.unregister_class(ExportGmesh)
