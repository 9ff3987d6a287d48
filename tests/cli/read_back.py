"""Prints what an outside library finds in an exported file: read_back.py FILE"""

import json
import struct
import sys
import zipfile
from collections import Counter
from xml.etree import ElementTree

SLICER_PARTS = "Metadata/Slic3r_PE_model.config"


def describe_dxf(path: str) -> None:
    import ezdxf

    document = ezdxf.readfile(path)
    audit = document.audit()
    print("faults", len(audit.errors) + len(audit.fixes))
    with open(path, encoding="utf-8") as file:  # The library would supply one that is missing.
        print("dimension style", "AcDbDimStyleTableRecord\n  2\nStandard" in file.read())
    print("units", ezdxf.units.decode(document.units))
    print("title", document.header["$PROJECTNAME"])
    polylines = list(document.modelspace())
    print("open", sum(not polyline.closed for polyline in polylines))
    for layer in sorted({polyline.dxf.layer for polyline in polylines}):
        spans = [[x for x, _ in p.vertices()] for p in polylines if p.dxf.layer == layer]
        print("layer", layer, round(max(max(xs) - min(xs) for xs in spans), 3))


def describe_slicer_parts(config: ElementTree.Element) -> None:
    def setting(owner: ElementTree.Element, key: str) -> str:
        return owner.findall(f"metadata[@key='{key}']")[0].attrib["value"]

    for piece in config.findall("object"):
        parts = (f"{setting(part, 'name')}={setting(part, 'extruder')}" for part in piece.findall("volume"))
        print(f"slicer {setting(piece, 'name')}:", *parts)


def describe_3mf(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        ElementTree.fromstring(archive.read("[Content_Types].xml"))
        target = ElementTree.fromstring(archive.read("_rels/.rels"))[0].attrib["Target"]
        model = ElementTree.fromstring(archive.read(target.lstrip("/")))
        if SLICER_PARTS in archive.namelist():
            describe_slicer_parts(ElementTree.fromstring(archive.read(SLICER_PARTS)))
            return
    print("unit", model.attrib["unit"])
    print("title", model.findtext("{*}metadata[@name='Title']"))
    for solid in model.findall(".//{*}object"):
        edges = Counter(
            (triangle.attrib[one], triangle.attrib[other])
            for triangle in solid.findall(".//{*}triangle")
            for one, other in (("v1", "v2"), ("v2", "v3"), ("v3", "v1"))
        )
        closed = all(count == 1 and edges[b, a] == 1 for (a, b), count in edges.items())
        print(solid.attrib["name"], "closed" if closed else "broken")


def describe_glb(path: str) -> None:
    with open(path, "rb") as file:
        data = file.read()
    magic, version, length, json_length = struct.unpack_from("<4sIII", data)
    assert (magic, version, length) == (b"glTF", 2, len(data))
    scene = json.loads(data[20:20 + json_length])
    assert scene["buffers"][0]["byteLength"] == len(data) - 28 - json_length
    print("title", scene["scenes"][0]["name"])
    for node in scene["nodes"]:
        print(node["name"], *(f"{round(metres, 4):g}" for metres in node["translation"]))
    for primitive in scene["meshes"][0]["primitives"]:
        top = scene["accessors"][primitive["attributes"]["POSITION"]]["max"][1]
        print(scene["materials"][primitive["material"]]["name"], "reach", round(top, 4))


def describe_svg(path: str) -> None:
    root = ElementTree.parse(path).getroot()
    print("size", root.attrib["width"], root.attrib["height"], root.attrib["viewBox"])
    print("title", root.findtext("{*}title"))
    print("layers", *(group.attrib["id"] for group in root.findall("{*}g")))


if __name__ == "__main__":
    readers = {"dxf": describe_dxf, "3mf": describe_3mf, "glb": describe_glb, "svg": describe_svg}
    readers[sys.argv[1].rsplit(".", 1)[1]](sys.argv[1])
