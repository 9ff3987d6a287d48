# The Python package. It is built into build/python, or by pip into a wheel, and needs no Qt.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

if(NOT TARGET roulis_app_files)
    roulis_layer(app/files USES core/base)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
Python_add_library(roulis_python MODULE WITH_SOABI ${sources})
roulis_compile_as_one(roulis_python)
target_link_libraries(roulis_python PRIVATE roulis_app_learning roulis_app_files roulis_core_formats pybind11::headers)
target_compile_definitions(roulis_python PRIVATE ROULIS_VERSION="${PROJECT_VERSION}")
# The work is done in the layers below.
target_compile_options(roulis_python PRIVATE ${lightly_optimised})
target_link_options(roulis_python PRIVATE ${hidden_layers})
set(package ${PROJECT_BINARY_DIR}/python/roulis)
set_target_properties(roulis_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package}
                                               CXX_VISIBILITY_PRESET hidden)

file(GLOB scripts CONFIGURE_DEPENDS roulis/*.py roulis/*.pyi roulis/py.typed)
add_custom_target(python-package ALL COMMAND ${CMAKE_COMMAND} -E copy_if_different ${scripts} ${package})
add_dependencies(python-package roulis_python)
if(TARGET programs)
    add_dependencies(programs python-package)
endif()

if(SKBUILD)
    install(TARGETS roulis_python LIBRARY DESTINATION roulis COMPONENT python)
endif()
