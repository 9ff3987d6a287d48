// The gmesh file, whose layout docs/gmesh.md gives.
#include "core/base/text.h"
#include "core/level/model/mesh.h"
#include "core/level/model/mesh_limits.h"

#include <bit>
#include <cmath>

namespace roulis {
namespace {

constexpr std::string_view magic = "GMSH";
constexpr std::size_t wordBytes = 4;
constexpr std::size_t tripleBytes = 3 * wordBytes;
constexpr std::size_t maxNameBytes = 256;

/// Names are padded, so that every number is aligned for a program that maps the file.
std::size_t padded(std::size_t bytes) {
    return (bytes + wordBytes - 1) / wordBytes * wordBytes;
}

void writeWord(std::string& bytes, std::size_t word) {
    for (std::size_t at = 0; at < wordBytes; ++at)
        bytes += static_cast<char>(word >> (8 * at) & 255);
}

void writeNumber(std::string& bytes, double number) {
    writeWord(bytes, std::bit_cast<std::uint32_t>(static_cast<float>(number)));
}

void writeVectors(std::string& bytes, std::span<const Vec3> vectors) {
    for (const Vec3& vector : vectors)
        for (int axis = 0; axis < 3; ++axis)
            writeNumber(bytes, vector[axis]);
}

void writePart(std::string& bytes, const MeshPart& part) {
    std::string name = part.name.substr(0, maxNameBytes);
    for (const std::size_t count :
         {name.size(), part.positions.size(), part.normals.size(), part.triangles.size()})
        writeWord(bytes, count);
    writeVectors(bytes, std::array{part.material.colour, part.material.emission});
    writeNumber(bytes, part.material.metallic);
    writeNumber(bytes, part.material.roughness);
    name.resize(padded(name.size()));
    bytes += name;
    writeVectors(bytes, part.positions);
    writeVectors(bytes, part.normals);
    for (const auto& corners : part.triangles)
        for (const std::uint32_t corner : corners)
            writeWord(bytes, corner);
}

/// Throws an Error that names the byte at which the file went wrong.
class MeshReader {
public:
    explicit MeshReader(std::string_view bytes) : bytes_(bytes) {}

    Mesh mesh() {
        if (!bytes_.starts_with(magic))
            throw toError(bytes_.empty() ? say("file.empty"_id, "the file is empty")
                                         : say("gmesh.foreign"_id,
                                               "this is not a gmesh file: it does not start with GMSH"));
        take(magic.size(), "the header");
        if (const std::uint32_t version = word("the header"); version != meshFormatVersion)
            refuse(say("gmesh.version"_id, "this is version {} of gmesh, and only version {} can be read",
                       version, meshFormatVersion));
        const std::size_t parts = word("the header");
        require(checkMeshSize(parts, 1));
        Mesh read;
        while (read.parts.size() < parts)
            read.parts.push_back(part());
        require(checkMeshSize(parts, triangles_));
        if (const std::size_t left = bytes_.size() - next_; left > 0)
            throw toError(
                say("gmesh.extra-bytes"_id, "{} bytes follow the last part", left).at(bytePlace(next_)));
        return read;
    }

private:
    [[noreturn]] void refuse(const Phrase& cause) const { throw toError(cause.at(bytePlace(last_))); }

    void require(const Result<void>& checked) const {
        if (!checked)
            refuse(checked.error());
    }

    void expect(std::size_t count, std::string_view what) {
        last_ = next_;
        if (count > bytes_.size() - next_)
            refuse(say("gmesh.cut-off"_id, "the file is cut off in {}: {} bytes are needed, and {} are left",
                       term(what), count, bytes_.size() - next_));
    }

    std::string_view take(std::size_t count, std::string_view what) {
        expect(count, what);
        next_ += count;
        return bytes_.substr(last_, count);
    }

    std::uint32_t word(std::string_view what) {
        const std::string_view bytes = take(wordBytes, what);
        std::uint32_t value = 0;
        for (std::size_t at = 0; at < wordBytes; ++at)
            value |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[at])) << (8 * at);
        return value;
    }

    double number(std::string_view what, double least, double most) {
        const auto value = std::bit_cast<float>(word(what));
        if (std::isnan(value) || value < least || value > most)
            refuse(say("gmesh.out-of-range"_id, "{} in {} is out of range: it must be from {} to {}", value,
                       term(what), least, most));
        return value;
    }

    Vec3 vector(std::string_view what, double least, double most) {
        return {number(what, least, most), number(what, least, most), number(what, least, most)};
    }

    std::vector<Vec3> vectors(std::size_t count, std::string_view what) {
        expect(count * tripleBytes, what);
        std::vector<Vec3> read(count);
        for (Vec3& each : read)
            each = vector(what, -maxMeshCoordinate, maxMeshCoordinate);
        return read;
    }

    std::uint32_t corner(std::size_t positions) {
        const std::uint32_t vertex = word("the triangles");
        if (vertex >= positions)
            refuse(say("mesh.no-vertex"_id, "there is no vertex {}: the part has {} positions", vertex,
                       positions));
        return vertex;
    }

    MeshPart part() {
        constexpr std::string_view header = "a part's header";
        const std::size_t nameBytes = word(header);
        if (nameBytes > maxNameBytes)
            refuse(say("mesh.long-name"_id, "the part's name has {} bytes, and the limit is {}", nameBytes,
                       maxNameBytes));
        const std::size_t positions = word(header);
        const std::size_t normals = word(header);
        if (normals != 0 && normals != positions)
            refuse(say("mesh.normals"_id, "there are {} normals for {} positions", normals, positions));
        const std::size_t triangles = word(header);
        triangles_ += triangles;
        if (triangles > 0)
            require(checkMeshSize(1, triangles_));

        MeshPart read;
        read.material.colour = vector("the colour", 0, 1);
        read.material.emission = vector("the emission", 0, maxMeshEmission);
        read.material.metallic = number("the material", 0, 1);
        read.material.roughness = number("the material", 0, 1);
        read.name = take(padded(nameBytes), "the name").substr(0, nameBytes);
        read.positions = vectors(positions, "the positions");
        read.normals = vectors(normals, "the normals");
        expect(triangles * tripleBytes, "the triangles");
        read.triangles.resize(triangles);
        for (auto& corners : read.triangles)
            corners = {corner(positions), corner(positions), corner(positions)};
        return read;
    }

    std::string_view bytes_;
    std::size_t next_ = 0;
    std::size_t last_ = 0; ///< Where the latest value began.
    std::size_t triangles_ = 0;
};

} // namespace

Result<std::string> meshFile(const Mesh& mesh) {
    if (const auto checked = checkMeshSize(mesh.parts.size(), mesh.triangleCount()); !checked)
        return checked.failure();
    std::string bytes(magic);
    writeWord(bytes, meshFormatVersion);
    writeWord(bytes, mesh.parts.size());
    for (const MeshPart& part : mesh.parts)
        writePart(bytes, part);
    return bytes;
}

Result<Mesh> parseMesh(std::string_view bytes) {
    try {
        return MeshReader(bytes).mesh();
    } catch (const Error& error) {
        return tl::unexpected(error);
    }
}

} // namespace roulis
