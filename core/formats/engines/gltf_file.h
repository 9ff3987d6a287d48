// A binary glTF file. Its geometry is traced straight into the file's bytes, where a library would hold a
// large board three times over.
#pragma once

#include "core/formats/engines/surface.h"

#include <optional>
#include <span>

namespace roulis {

/// glTF refers to everything by its position in a list, which these functions return.
class GltfFile {
public:
    /// None if there is not a triangle in them.
    std::optional<std::size_t> addMesh(std::string_view name, std::span<const Surface> surfaces);
    /// Positions alone, with no material.
    std::size_t addBareMesh(std::string_view name, Surface surface);
    std::size_t addNode(const std::vector<JsonMember>& members);

    std::string bytes(std::string_view sceneName, std::span<const std::size_t> roots) const;

private:
    struct Primitive {
        Surface surface;
        bool isBare;
        std::size_t verticesAt;
        std::size_t trianglesAt;
    };

    /// Its JSON, or nothing if it is empty.
    std::string addPrimitive(Surface surface, bool isBare);

    std::vector<Primitive> primitives_;
    std::size_t bufferBytes_ = 0;
    std::vector<std::string> views_;
    std::vector<std::string> accessors_;
    std::vector<std::string> materials_;
    std::vector<std::string> meshes_;
    std::vector<std::string> nodes_;
};

} // namespace roulis
