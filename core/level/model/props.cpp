#include "core/level/model/props.h"

#include "core/level/model/mesh.h"

namespace roulis {

bool Prop::operator==(const Prop& other) const {
    return name == other.name && position == other.position && rotationDegrees == other.rotationDegrees &&
           scale == other.scale && (mesh == other.mesh || *mesh == *other.mesh);
}

} // namespace roulis
