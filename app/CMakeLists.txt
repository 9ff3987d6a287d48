# The work is done in core and render. What is here waits for the user, so it is built for a short compile.
add_compile_options($<$<CONFIG:Release>:-O1>)
add_compile_definitions(ROULIS_VERSION="${PROJECT_VERSION}")

roulis_layer(app/print USES core/formats)
target_link_libraries(roulis_app_print PUBLIC Qt6::Gui)

find_package(CLI11 REQUIRED)
roulis_layer(app/cli USES app/print core/game)
target_link_libraries(roulis_app_cli PRIVATE CLI11::CLI11)
add_executable(roulis-cli cli/main.cpp)
target_link_libraries(roulis-cli PRIVATE roulis_app_cli)

add_custom_target(programs DEPENDS roulis-cli)
