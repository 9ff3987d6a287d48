# Apart from the programs, since the Python package and the benchmarks use it where there is no Qt.
find_package(Threads REQUIRED)
roulis_layer(app/learning USES core/game)
target_link_libraries(roulis_app_learning PUBLIC Threads::Threads)
# Observations and rewards are then as repeatable as runs.
target_compile_options(roulis_app_learning PRIVATE ${exact_loops})
