// A model made of triangles, and its file, gmesh. Levels carry models, so the simulation reads them itself.
#pragma once

#include "core/base/json.h"
#include "core/math/vec.h"

#include <array>

namespace roulis {

constexpr int meshFormatVersion = 1;
constexpr std::size_t maxMeshTriangles = 4'000'000;
constexpr std::size_t maxMeshParts = 1000;
constexpr double maxMeshCoordinate = 1e7;

/// The metallic-roughness model of glTF and Blender. Colours are linear.
struct MeshMaterial {
    Vec3 colour{0.8};
    double metallic = 0;
    double roughness = 0.5;
    Vec3 emission{0};

    bool operator==(const MeshMaterial&) const = default;
};

/// Triangles of one material.
struct MeshPart {
    std::string name;
    MeshMaterial material;
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;                           ///< One for each position, or none for flat faces.
    std::vector<std::array<std::uint32_t, 3>> triangles; ///< Anticlockwise, seen from outside.

    bool operator==(const MeshPart&) const = default;
};

/// In board units, with z up.
struct Mesh {
    std::vector<MeshPart> parts;

    std::size_t triangleCount() const;
    bool operator==(const Mesh&) const = default;
};

/// The bytes of a gmesh file. Fails if the mesh is past the limits, since it could not be read back.
Result<std::string> meshFile(const Mesh& mesh);
Result<Mesh> parseMesh(std::string_view bytes);

/// For a mesh inside another document.
std::string meshJson(const Mesh& mesh);
Mesh readMesh(Json json);

std::string vectorJson(Vec3 vector);
/// Three numbers, each from `least` to `most`.
Vec3 readVector(Json json, double least, double most);
double readNumber(Json json, double least, double most);

} // namespace roulis
