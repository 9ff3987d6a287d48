roulis_layer(render USES core/game)
find_package(PkgConfig REQUIRED)
pkg_check_modules(kissfft REQUIRED IMPORTED_TARGET kissfft-float)
target_link_libraries(roulis_render PUBLIC Qt6::Gui Qt6::OpenGL PRIVATE PkgConfig::kissfft)

file(GLOB_RECURSE looks CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/resources/shaders/* ${PROJECT_SOURCE_DIR}/resources/themes/*.json
     ${PROJECT_SOURCE_DIR}/resources/models/*.gmesh)
qt_add_resources(roulis_render looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${looks})
