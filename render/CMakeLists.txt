roulis_layer(render USES core/game)
target_link_libraries(roulis_render PUBLIC Qt6::Gui Qt6::OpenGL)
target_precompile_headers(roulis_render PRIVATE
    <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <vector>
    <QOpenGLContext> <QOpenGLExtraFunctions> <fmt/core.h> <glm/common.hpp> <glm/geometric.hpp> <glm/mat3x3.hpp>
    <glm/mat4x4.hpp> <glm/ext/quaternion_double.hpp> <tl/expected.hpp>)
