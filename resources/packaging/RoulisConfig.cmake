# find_package(Roulis) gives Roulis::core, the simulation, and Roulis::formats, the readers and exporters. Neither
# needs Qt.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(glm)
find_dependency(tl-expected)
include(${CMAKE_CURRENT_LIST_DIR}/RoulisTargets.cmake)
