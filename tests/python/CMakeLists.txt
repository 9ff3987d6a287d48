# gymnasium_test needs a package that Debian lacks, so ./run check-python runs it.
find_package(Python REQUIRED COMPONENTS Interpreter)
add_test(NAME python WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
         COMMAND Python::Interpreter -B -m unittest level_test batch_test senses_test manual_test)
set_tests_properties(python PROPERTIES ENVIRONMENT_MODIFICATION
    "PYTHONPATH=set:${PROJECT_BINARY_DIR}/python;PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin")
