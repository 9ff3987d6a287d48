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
# In a unity build g++ takes sources for headers, where a member of a type with no linkage would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# g++ would stop to collect garbage again and again in so large a file, which saves little memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

# roulis_layer(core/maze USES core/math) makes the library roulis_core_maze from that folder's files.
# It may include its own headers and those of the layers that it uses, directly or not, and no others.
# PARTS lists its subfolders, if they have an order: each may include only those before it.
# MOC runs Qt's moc on its headers.
function(roulis_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "USES;PARTS")
    string(REPLACE "/" "_" target roulis_${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
         ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    # No layer generates headers for another, so they all compile at once.
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON LINKER_LANGUAGE CXX)
    if(arg_MOC AND NOT ROULIS_LINTING)
        # AUTOMOC would hand moc the include path, and it would read much of Qt again for each header.
        set(headers ${sources})
        list(FILTER headers INCLUDE REGEX "\\.h$")
        qt_wrap_cpp(meta_objects ${headers} OPTIONS --no-notes)
        target_sources(${target} PRIVATE ${meta_objects})
    endif()
    roulis_compile_as_one(${target})

    set(visible ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE "/" "_" used_target roulis_${used})
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(inherited ${used_target} ROULIS_VISIBLE_LAYERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES ROULIS_VISIBLE_LAYERS "${visible}")

    if(NOT arg_PARTS)
        roulis_check_includes("${sources}" "${visible}")
        return()
    endif()
    list(REMOVE_ITEM visible ${folder})
    foreach(part IN LISTS arg_PARTS)
        list(APPEND visible ${folder}/${part})
        file(GLOB_RECURSE own ${PROJECT_SOURCE_DIR}/${folder}/${part}/*)
        list(FILTER own INCLUDE REGEX "\\.(cpp|h)$")
        roulis_check_includes("${own}" "${visible}")
        list(REMOVE_ITEM sources ${own})
    endforeach()
    if(sources)
        message(SEND_ERROR "These are in no part of ${folder}: ${sources}")
    endif()
endfunction()

function(roulis_check_includes sources folders)
    list(JOIN folders "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        if(includes)
            message(SEND_ERROR "${source} reaches outside the folders that it may use: ${includes}")
        endif()
    endforeach()
endfunction()

# Compiles the target's sources as one file, since most of a compile goes on headers and on the templates that
# files share. So the names in its unnamed namespaces must differ. The linter finds a file that leans on what
# another has included. CMake's own unity files hold absolute paths, which would keep clones from sharing the cache.
function(roulis_compile_as_one target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    if(NOT sources)
        return()
    endif()
    set(whole ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    set(includes "")
    foreach(source IN LISTS sources)
        get_source_file_property(generated ${source} GENERATED)
        if(generated)
            file(RELATIVE_PATH name ${CMAKE_CURRENT_BINARY_DIR} ${source})
            set_property(SOURCE ${whole} APPEND PROPERTY OBJECT_DEPENDS ${source})
        else()
            file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
        endif()
        string(APPEND includes "#include \"${name}\"\n")
    endforeach()
    file(CONFIGURE OUTPUT ${whole} CONTENT "${includes}")
    target_sources(${target} PRIVATE ${whole})
    if(NOT ROULIS_LINTING) # The linter can also be asked about one file, and needs its flags.
        set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()
