#include "render/passes/rain.h"

#include "render/passes/marble_pass.h"

namespace roulis {
namespace {

constexpr int dropsInDownpour = 520;

} // namespace

Rain::Rain() : drops_(particles(dropsInDownpour)) {}

void Rain::draw(const Shot& shot, const Viewport& display) const {
    if (!shot.weather || shot.weather->rain == 0)
        return;
    display.bind();
    setLayering(Layering::over);
    shot.device.timed("rain", [&] {
        shot.brush("rain.vert rain.frag", "")
            .draw(drops_, {{"count", shot.weather->rain * dropsInDownpour},
                           {"slant", 0.06 + shot.weather->wind * 0.018},
                           {"pixels", display.size},
                           {"dropColour", shot.lighting.horizon + shot.lighting.key * 0.3}});
    });
}

} // namespace roulis
