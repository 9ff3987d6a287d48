// Khronos's reference compiler, which refuses much that Mesa lets pass and other drivers do not.
#pragma once

#include "render/gl/shader_library.h"

namespace roulis {

/// What it says against these programs, or nothing. A text that it has seen before is skipped.
std::string glslangComplaints(const std::vector<ShaderName>& programs);

} // namespace roulis
