roulis_layer(render USES core/game)
target_link_libraries(roulis_render PUBLIC Qt6::Gui Qt6::OpenGL)
