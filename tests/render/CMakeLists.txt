file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(test-render ${sources})
roulis_compile_as_one(test-render)
target_link_libraries(test-render PRIVATE roulis_render roulis_tests_scenes)
set_target_properties(test-render PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Mesa gives the newest version that it has, whatever is asked for, unless it is told otherwise.
foreach(version IN ITEMS 3.3 4.5)
    string(REPLACE "." "" digits ${version})
    roulis_display_test(render/gl${digits} test-render --gtest_brief=1)
    set_tests_properties(render/gl${digits} PROPERTIES ENVIRONMENT
        "LIBGL_ALWAYS_SOFTWARE=1;MESA_GL_VERSION_OVERRIDE=${version};MESA_GLSL_VERSION_OVERRIDE=${digits}0")
endforeach()

add_test(NAME blender WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND blender --background --factory-startup --python-exit-code 1
                 --python tests/blender/export_test.py -- $<TARGET_FILE:roulis-cli>)
