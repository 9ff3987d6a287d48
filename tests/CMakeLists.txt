find_package(GTest REQUIRED)

# Tests spend their time in the code under test, so they are built for a short compile.
# Not at -O0, though: the linker would give that code the tests' slow copies of the templates that both use.
add_compile_options(${barely_optimised})

file(GLOB core_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*)
if(ROULIS_FORMATS)
    roulis_layer(tests/scenes USES core/net core/formats)
else()
    roulis_layer(tests/scenes USES core/net)
    list(REMOVE_ITEM core_folders core/formats core/shape)
endif()
target_link_libraries(roulis_tests_scenes PUBLIC GTest::gmock)
target_precompile_headers(roulis_tests_scenes PRIVATE
    <algorithm> <cmath> <span> <fmt/core.h> <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp> <glm/vec3.hpp>
    <gmock/gmock.h> <gtest/gtest.h> <tl/expected.hpp>)

# roulis_tests(core/maze) makes test-core-maze from that folder's files. It runs in the repository's root.
function(roulis_tests folder)
    string(REPLACE "/" "-" target test-${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} ${sources})
    roulis_compile_as_one(${target})
    target_link_libraries(${target} PRIVATE roulis_tests_scenes GTest::gmock_main ${ARGN})
    target_precompile_headers(${target} REUSE_FROM roulis_tests_scenes)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${folder} COMMAND ${target} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# A test with an X display of its own, so that tests can run side by side and each keep the keyboard's focus.
function(roulis_display_test name target)
    add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND xvfb-run -a -s "-screen 0 1600x1000x24 -noreset" $<TARGET_FILE:${target}> ${ARGN})
endfunction()

add_custom_target(core-tests)

foreach(folder IN LISTS core_folders)
    roulis_tests(${folder})
    string(REPLACE "/" "-" target test-${folder})
    add_dependencies(core-tests ${target})
endforeach()
target_link_libraries(test-core-compat PRIVATE Roulis::core)
if(ROULIS_FORMATS)
    add_subdirectory(fuzz)
endif()
# It plays every level several times, which is too slow to do again under the sanitizers.
roulis_tests(campaign)

add_executable(test-determinism ${CMAKE_CURRENT_SOURCE_DIR}/determinism/main.cpp
                                ${CMAKE_CURRENT_SOURCE_DIR}/scenes/sketches.cpp)
roulis_compile_as_one(test-determinism)
target_link_libraries(test-determinism PRIVATE Roulis::core)
set_target_properties(test-determinism PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME determinism COMMAND test-determinism WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_executable(test-released released/main.cpp)
target_link_libraries(test-released PRIVATE Roulis::core)
target_compile_options(test-released PRIVATE ${unoptimised})
set_target_properties(test-released PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME released COMMAND test-released)

if(ROULIS_APPS)
    roulis_tests(cli)
    add_dependencies(test-cli roulis-cli roulis-server)
    add_subdirectory(app)
    add_subdirectory(reading)
    add_subdirectory(render)
endif()

if(ROULIS_APPS AND ROULIS_PYTHON)
    add_subdirectory(python)
endif()

if(ROULIS_BENCHMARKS AND ROULIS_FORMATS)
    add_subdirectory(bench)
endif()
