find_package(Qt6 REQUIRED COMPONENTS Test)

# The same flags as the widgets, so as to share their precompiled header.
add_compile_options($<$<CONFIG:Release>:-O1>)
add_compile_definitions(ROULIS_VERSION="${PROJECT_VERSION}")

roulis_widget_layer(tests/app/driver USES app/shell tests/scenes)
target_link_libraries(roulis_tests_app_driver PUBLIC Qt6::Test)

# Each NAME_test.cpp is a Qt Test program, test-app-NAME. They need a display.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" name ${source})
    set(target test-app-${name})
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE roulis_tests_app_driver)
    target_precompile_headers(${target} REUSE_FROM roulis_app_common)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(ROULIS_LINTING) # The lint configuration builds nothing, and moc's output is not ours.
        file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/include/${name}_test.moc "")
    endif()
    add_dependencies(${target} roulis)
    add_test(NAME app/${name} COMMAND ${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
add_dependencies(test-app-race roulis-cli roulis-server)

# Most desktops have Noto Sans, whose lines are a sixth taller than DejaVu's. The arguments choose among the tests.
function(roulis_tall_font_test name)
    add_test(NAME app/${name}-tall-font COMMAND test-app-${name} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(app/${name}-tall-font PROPERTIES ENVIRONMENT "ROULIS_TEST_FONT=Noto Sans")
endfunction()
roulis_tall_font_test(layout)
roulis_tall_font_test(french theEditorIsInFrench theDialogsAreInFrench theGameIsInFrench theSeaIsInFrench
                      aRaceIsInFrench)
roulis_tall_font_test(panels)
roulis_tall_font_test(race theLobbysButtonsAreWholeInAShortWindow)
roulis_tall_font_test(sea thePinPointsTheWayBackAndKeepsClearOfThePanels)
