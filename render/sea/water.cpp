#include "render/sea/water.h"

#include "render/gl/versions.h"
#include "render/passes/marble_pass.h"

namespace roulis {
namespace {

constexpr int sprayDrops = 150;

} // namespace

Uniforms swellUniforms(const Swell& swell, double seconds) {
    std::vector<glm::vec4> waves;
    for (const GerstnerWave& wave : swell.waves())
        waves.emplace_back(wave.waveVector, wave.amplitude, wave.phaseAt(seconds));
    return {{"waves", waves}};
}

Water::Water(Device& device)
    : ripples_(device, hasComputeShaders()), wakes_(device), spray_(particles(sprayDrops)) {}

void Water::update(const Shot& shot, const SeaView& view, const SeaSurface& sea) {
    // At the low tier one moment of the ripples drifts across itself, which needs no transform a frame.
    ripples_.update(sea.spectrum, shot.tier == Tier::low ? 0 : sea.seconds);
    defines_ = sea.bedDefine + shot.byTier(" FROZEN", "", " SHAPED");

    const glm::ivec2 size = view.gridSize(shot);
    if (std::exchange(gridSize_, size) != size)
        grid_ = Geometry(unitGrid(size.x, size.y));

    const std::vector<glm::vec4> rows = view.rows(shot, size.y, sea.waveMetres() * 3);
    deepRows_ = static_cast<int>(std::count_if(rows.begin() + 1, rows.end(),
                                               [&](const glm::vec4& row) { return row.x < sea.deepUntil; }));

    const double patchMetres = ripplePatchMetres(sea.spectrum);
    uniforms_ = sea.bed;
    uniforms_.merge(view.uniforms());
    uniforms_.merge(swellUniforms(sea.swell.scaled(sea.swellShare), sea.seconds));
    uniforms_.merge(wakes_.update(shot, sea.wakes, sea.wind, sea.seconds));
    uniforms_.insert({{"rows", rows},
                      {"columnSpacing", 2.0 / size.x},
                      {"waveMetres", std::max(sea.waveMetres(), 0.01)},
                      {"chop", glm::mix(0.55, 1.0, sea.swellShare)},
                      {"wind", sea.wind},
                      {"downwind", sea.spectrum.downwind},
                      {"patchMetres", patchMetres},
                      {"detailMetres", std::min(patchMetres / 3.17, sea.detailMetres)},
                      {"rippleNormals", ripples_.normals()},
                      {"rippleDisplacements", ripples_.displacements()}});
}

void Water::draw(const Shot& shot) const {
    setLayering(Layering::opaque);
    shot.device.timed("ocean", [&] {
        const ClipDistances clip(1);
        const int indicesARow = 6 * (gridSize_.x - 1);
        const auto drawRows = [&](int from, int to, const std::string& defines) {
            if (from < to)
                shot.brush("ocean.vert ocean.frag", defines, uniforms_)
                    .drawPart(grid_, from * indicesARow, (to - from) * indicesARow);
        };
        drawRows(0, deepRows_, defines_ + " DEEP");
        drawRows(deepRows_, gridSize_.y - 1, defines_);
    });
}

void Water::drawSpray(const Shot& shot, const Splash& splash, double radiusMetres) const {
    setLayering(Layering::paint);
    shot.brush("spray.vert spray.frag", "", uniforms_)
        .draw(spray_, {{"source", splash.position}, {"age", splash.ageSeconds}, {"size", radiusMetres}});
}

} // namespace roulis
