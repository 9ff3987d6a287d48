find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)

roulis_layer(core/base)
target_compile_features(roulis_core_base PUBLIC cxx_std_20)
target_link_libraries(roulis_core_base PUBLIC fmt::fmt tl::expected
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(fmt_VERSION VERSION_GREATER_EQUAL 12.2) # From then on, <fmt/core.h> has fmt::format() only if it is asked to.
    target_compile_definitions(roulis_core_base PUBLIC FMT_DEPRECATED_HEAVY_CORE)
endif()
target_compile_options(roulis_core_base PUBLIC ${exact_arithmetic})

roulis_layer(core/math USES core/base)
target_link_libraries(roulis_core_math PUBLIC glm::glm)
roulis_layer(core/ecs USES core/math)
roulis_layer(core/maze USES core/math)
roulis_layer(core/level USES core/maze PARTS items model reach files pictures making)
roulis_layer(core/sea USES core/math)
roulis_layer(core/physics USES core/level core/sea PARTS contacts raft marble)
roulis_layer(core/game USES core/physics core/ecs PARTS isles world pilot records modes)
roulis_layer(core/net USES core/game PARTS wire server client)
# What only programs written against an earlier release need. No other layer uses it.
roulis_layer(core/compat USES core/net)

# A project that embeds the simulation needs neither these two nor their libraries.
if(ROULIS_FORMATS)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(containers REQUIRED IMPORTED_TARGET GLOBAL libzip zlib)
    roulis_layer(core/shape USES core/level)
    roulis_layer(core/formats USES core/shape)
    target_link_libraries(roulis_core_formats PRIVATE $<BUILD_INTERFACE:PkgConfig::containers>
                          $<INSTALL_INTERFACE:zip> $<INSTALL_INTERFACE:z>)
endif()

foreach(layer math sea maze level physics game)
    target_compile_options(roulis_core_${layer} PRIVATE ${exact_loops})
endforeach()

# The simulation alone: what a game engine or a server embeds.
add_library(roulis_core INTERFACE)
include(compat/forwarding.cmake)
target_include_directories(roulis_core INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/released>)
target_link_libraries(roulis_core INTERFACE roulis_core_compat)
set_target_properties(roulis_core PROPERTIES EXPORT_NAME core)
add_library(Roulis::core ALIAS roulis_core)

if(ROULIS_FORMATS)
    add_library(roulis_formats INTERFACE)
    target_link_libraries(roulis_formats INTERFACE roulis_core roulis_core_formats)
    set_target_properties(roulis_formats PROPERTIES EXPORT_NAME formats)
    add_library(Roulis::formats ALIAS roulis_formats)
endif()
