# Writes a header at each released path that has moved, so that programs written against a release still compile.
set(table ${CMAKE_CURRENT_LIST_DIR}/released_headers.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows REGEX "^[a-z_/]+:")
foreach(row IN LISTS rows)
    string(REGEX MATCHALL "[a-z_/]+" headers ${row})
    list(POP_FRONT headers released)
    list(APPEND headers compat/bindings)
    list(TRANSFORM headers REPLACE ".+" "#include \"core/\\0.h\"")
    list(JOIN headers "\n" includes)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/released/core/${released}.h
         CONTENT "// A header of an earlier release.\n#pragma once\n\n${includes}\n")
endforeach()
