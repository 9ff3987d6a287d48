find_package(Qt6 REQUIRED COMPONENTS Test)

# Window tests spend their time waiting, and optimising them would take longer than it saves.
add_compile_options(${unoptimised})
add_compile_definitions(ROULIS_VERSION="${PROJECT_VERSION}")

# Each NAME_test.cpp is a Qt Test class, which `test-app NAME` runs.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(test-app ${sources})
roulis_compile_as_one(test-app)
target_link_libraries(test-app PRIVATE roulis_app_shell roulis_tests_scenes Qt6::DBus Qt6::Test)
target_include_directories(test-app PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(test-app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test-app roulis roulis-cli roulis-server)

list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" name ${source})
    set(meta_object ${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc)
    if(ROULIS_LINTING) # The lint configuration builds nothing, and moc's output is not ours.
        file(WRITE ${meta_object} "")
    else()
        qt_generate_moc(${source} ${meta_object})
        target_sources(test-app PRIVATE ${meta_object})
    endif()
    roulis_display_test(app/${name} test-app ${name})
endforeach()

# Most desktops have Noto Sans, whose lines are a sixth taller than DejaVu's. The arguments choose among the tests.
function(roulis_tall_font_test name)
    roulis_display_test(app/${name}-tall-font test-app ${name} ${ARGN})
    set_tests_properties(app/${name}-tall-font PROPERTIES ENVIRONMENT "ROULIS_TEST_FONT=Noto Sans")
endfunction()
roulis_tall_font_test(layout)
roulis_tall_font_test(french theEditorIsInFrench theDialogsAreInFrench theGameIsInFrench theSeaIsInFrench
                      theOpenSeaIsInFrench aRaceIsInFrench)
roulis_tall_font_test(panels)
roulis_tall_font_test(race theLobbysButtonsAreWholeInAShortWindow)
roulis_tall_font_test(sea theMarkerPointsTheWayBackAndKeepsClearOfThePanels)
