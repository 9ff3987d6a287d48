# Every option that is given to a compiler or a linker. The other files ask for them by these names.

find_program(CCACHE ccache)
if(CCACHE AND CMAKE_HOST_UNIX AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let clones share the cache; the sloppiness is what precompiled headers need.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
# There are no modules to scan for.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Microsoft's compiler takes none of the options below, and fuses no multiply-add unless it is asked to.
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
    return()
endif()

if(NOT WIN32 AND NOT APPLE)
    # Qt needs -fPIC, and programs must match libraries to share their precompiled headers.
    add_compile_options(-fPIC -fno-semantic-interposition)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${ROULIS_WERROR}>:-Werror>)
# In a unity build g++ takes sources for headers, where a member of a type with no linkage would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# On Arm it would note, for each pair of doubles, that g++ 9 passed them differently.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_CROSSCOMPILING}>>:-Wno-psabi>)
# g++ would stop to collect garbage again and again in so large a file, which saves little memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

# A fused multiply-add rounds once instead of twice, so a run would differ from one processor to the next.
set(exact_arithmetic -ffp-contract=off)
# g++ 12's vectoriser fuses multiply-adds under -march=native whatever -ffp-contract says.
set(exact_loops -fno-tree-vectorize -fno-math-errno)

# For a shared library: calls between its layers are then direct, and none can clash with another library's.
set(hidden_layers $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

set(unoptimised $<$<CONFIG:Release>:-O0>)
set(barely_optimised $<$<CONFIG:Release>:-Og>)
set(lightly_optimised $<$<CONFIG:Release>:-O1>)
set(fully_optimised $<$<CONFIG:Release>:-O3>)

if(PROJECT_IS_TOP_LEVEL)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold ROULIS_MOLD)
    add_link_options($<$<BOOL:${ROULIS_MOLD}>:-fuse-ld=mold>)
endif()
