# Each NAME_fuzz.cpp is a libFuzzer program, fuzz-NAME. They link only under the sanitize preset.
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_fuzz\\.cpp" "fuzz-\\1" target ${source})
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${target} PRIVATE Roulis::core roulis_core_formats -fsanitize=fuzzer)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(sanitized ${target})
endforeach()
