# find_package(Roulis) gives Roulis::core: the simulation, with no Qt.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(glm)
find_dependency(tl-expected)
include(${CMAKE_CURRENT_LIST_DIR}/RoulisTargets.cmake)
