#include "core/level/model/mesh.h"

#include "core/level/model/mesh_limits.h"

namespace roulis {
namespace {

std::string numbersJson(Vec3 vector) {
    return jsonNumber(vector.x) + ',' + jsonNumber(vector.y) + ',' + jsonNumber(vector.z);
}

std::string partJson(const MeshPart& part) {
    std::vector<JsonMember> members{{"name", jsonText(part.name)},
                                    {"colour", vectorJson(part.material.colour)},
                                    {"metallic", jsonNumber(part.material.metallic)},
                                    {"roughness", jsonNumber(part.material.roughness)},
                                    {"emission", vectorJson(part.material.emission)},
                                    {"positions", jsonArrayOf(part.positions, numbersJson)}};
    if (!part.normals.empty())
        members.push_back({"normals", jsonArrayOf(part.normals, numbersJson)});
    members.push_back({"triangles", jsonArrayOf(part.triangles, [](const auto& corners) {
                           return fmt::format("{},{},{}", corners[0], corners[1], corners[2]);
                       })});
    return jsonObject(members, JsonLayout::indented);
}

std::size_t countTriples(Json json) {
    if (json.size() % 3 != 0)
        json.refuse("mesh.triples"_id, "there are {} numbers, which is not a multiple of 3", json.size());
    return json.size() / 3;
}

Vec3 readTriple(Json json, std::size_t first, double least, double most) {
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = readNumber(json.at(first + axis), least, most);
    return vector;
}

std::vector<Vec3> readVectors(Json json, double limit) {
    std::vector<Vec3> vectors(countTriples(json));
    for (std::size_t at = 0; at < vectors.size(); ++at)
        vectors[at] = readTriple(json, at * 3, -limit, limit);
    return vectors;
}

MeshMaterial readMaterial(Json json) {
    MeshMaterial material;
    if (const auto colour = json.find("colour"))
        material.colour = readVector(*colour, 0, 1);
    if (const auto metallic = json.find("metallic"))
        material.metallic = readNumber(*metallic, 0, 1);
    if (const auto roughness = json.find("roughness"))
        material.roughness = readNumber(*roughness, 0, 1);
    if (const auto emission = json.find("emission"))
        material.emission = readVector(*emission, 0, maxMeshEmission);
    return material;
}

MeshPart readPart(Json json) {
    MeshPart part{.material = readMaterial(json),
                  .positions = readVectors(json["positions"], maxMeshCoordinate)};
    if (const auto name = json.find("name"))
        part.name = name->text();
    if (const auto normals = json.find("normals")) {
        part.normals = readVectors(*normals, maxMeshCoordinate);
        if (part.normals.size() != part.positions.size())
            normals->refuse("mesh.normals"_id, "there are {} normals for {} positions", part.normals.size(),
                            part.positions.size());
    }
    const Json triangles = json["triangles"];
    part.triangles.resize(countTriples(triangles));
    for (std::size_t at = 0; at < triangles.size(); ++at) {
        const std::int64_t vertex = triangles.at(at).integer(0, UINT32_MAX);
        if (std::cmp_greater_equal(vertex, part.positions.size()))
            triangles.at(at).refuse("mesh.no-vertex"_id, "there is no vertex {}: the part has {} positions",
                                    vertex, part.positions.size());
        part.triangles[at / 3][at % 3] = static_cast<std::uint32_t>(vertex);
    }
    return part;
}

} // namespace

Result<void> checkMeshSize(std::size_t parts, std::size_t triangles) {
    if (parts > maxMeshParts)
        return fail("mesh.parts"_id, "the mesh has {} parts, and the limit is {}", parts, maxMeshParts);
    if (triangles > maxMeshTriangles)
        return fail("mesh.triangles"_id, "the mesh has {} triangles, and the limit is {}", triangles,
                    maxMeshTriangles);
    if (triangles == 0)
        return fail("mesh.empty"_id, "the mesh has no triangles");
    return {};
}

std::size_t Mesh::triangleCount() const {
    std::size_t count = 0;
    for (const MeshPart& part : parts)
        count += part.triangles.size();
    return count;
}

std::string vectorJson(Vec3 vector) {
    return '[' + numbersJson(vector) + ']';
}

double readNumber(Json json, double least, double most) {
    const double number = json.number();
    if (number < least || number > most)
        json.refuse("number.out-of-range"_id, "{} is out of range: it must be from {} to {}", number, least,
                    most);
    return number;
}

Vec3 readVector(Json json, double least, double most) {
    if (json.size() != 3)
        json.refuse("mesh.vector"_id, "expected 3 numbers, found {}", json.size());
    return readTriple(json, 0, least, most);
}

std::string meshJson(const Mesh& mesh) {
    std::vector<std::string> parts;
    for (const MeshPart& part : mesh.parts)
        parts.push_back(partJson(part));
    return jsonObject({{"format", jsonText("gmesh")},
                       {"version", jsonNumber(meshFormatVersion)},
                       {"parts", jsonArray(parts, JsonLayout::indented)}},
                      JsonLayout::indented);
}

Mesh readMesh(Json json) {
    json.formatVersion("gmesh", meshFormatVersion);
    const std::vector<Json> parts = json["parts"].elements();
    std::size_t triangles = 0;
    for (const Json part : parts)
        triangles += countTriples(part["triangles"]);
    json["parts"].require(checkMeshSize(parts.size(), triangles));
    Mesh mesh;
    for (const Json part : parts)
        mesh.parts.push_back(readPart(part));
    return mesh;
}

} // namespace roulis
