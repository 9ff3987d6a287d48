find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)
find_package(box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(roulis-bench ${sources} ../scenes/seeded_link.cpp ../scenes/sea_network.cpp)
target_link_libraries(roulis-bench PRIVATE Roulis::core roulis_core_formats benchmark::benchmark Boost::headers box2d::box2d)
# Tests are built for a short compile, but a header-only peer must be at its fastest.
target_compile_options(roulis-bench PRIVATE -O3)
target_compile_definitions(roulis-bench PRIVATE NDEBUG)
if(TARGET programs)
    add_dependencies(programs roulis-bench)
endif()
