// The land, in square chunks that grow with their distance from the camera. Each hangs a skirt from its
// edges, which closes the cracks between two levels of detail.
#pragma once

#include "core/sea/terrain.h"
#include "render/sea/sea_view.h"

namespace roulis {

/// Two nodes: one shapes noise into heights, and the next makes normals of them.
class GroundMaps {
public:
    /// The heights have one texel more on each side than `samples`, which span the square from edge to edge.
    GroundMaps(Device& device, const Terrain& terrain, Vec2 corner, double sideMetres, int samples);

    const Texture& heights() { return graph_.texture(heights_); }
    const Texture& normals() { return graph_.texture(normals_); }

private:
    ShaderGraph graph_;
    NodeId heights_;
    NodeId normals_;
};

class Islands {
public:
    void update(const Stage& stage, const SeaView& view, const Terrain& terrain);
    void draw(const Stage& stage, const SeaView& view) const;

private:
    /// A square's size in metres, and its place counted in squares of that size.
    using Square = std::array<int, 3>;
    struct Chunk {
        Geometry land;
        std::optional<GroundMaps> maps; ///< None where it is all under water.
    };
    struct Seen {
        glm::dvec3 square; ///< Its corner and its side.
        const Geometry* land;
        const Texture* heights;
        const Texture* normals;
    };

    void gather(const Stage& stage, const SeaView& view, const Square& square);

    Terrain terrain_;
    int gridSteps_ = 0;
    std::map<Square, Chunk> chunks_;
    std::vector<Seen> seen_;
};

} // namespace roulis
