# What every target shares: warnings, the compiler cache, and the rule that a folder is a layer.

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let clones share the cache; the sloppiness is what precompiled headers need.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Qt needs -fPIC, and programs must match libraries to share their precompiled headers.
add_compile_options(-fPIC -fno-semantic-interposition)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${ROULIS_WERROR}>:-Werror>)

# roulis_layer(core/maze USES core/math) makes the library roulis_core_maze from that folder's files.
# It may include its own headers and those of the layers that it uses, directly or not, and no others.
function(roulis_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    string(REPLACE "/" "_" target roulis_${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
         ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    # No layer generates headers for another, so they all compile at once.
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON LINKER_LANGUAGE CXX)

    set(visible ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE "/" "_" used_target roulis_${used})
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(inherited ${used_target} ROULIS_VISIBLE_LAYERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES ROULIS_VISIBLE_LAYERS "${visible}")

    list(JOIN visible "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        if(includes)
            message(SEND_ERROR "${source} reaches outside the layers that ${folder} uses: ${includes}")
        endif()
    endforeach()
endfunction()
