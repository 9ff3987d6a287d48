# The work is done in core and render. What is here waits for the user, so it is built for a short compile.
add_compile_options(${lightly_optimised})
add_compile_definitions(ROULIS_VERSION="${PROJECT_VERSION}")

roulis_layer(app/files USES core/base)

# OpenCV's own CMake files come only with all of its modules.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv5 opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
roulis_layer(app/reading USES core/formats)
target_include_directories(roulis_app_reading SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(roulis_app_reading PUBLIC Qt6::Gui PRIVATE Qt6::Svg ${OPENCV_IMGPROC} ${OPENCV_CORE})
if(EXISTS ${OPENCV_INCLUDE_DIR}/opencv2/geometry.hpp) # OpenCV 5 has split this from imgproc.
    find_library(OPENCV_GEOMETRY opencv_geometry REQUIRED)
    target_link_libraries(roulis_app_reading PRIVATE ${OPENCV_GEOMETRY})
endif()

roulis_layer(app/print USES app/files app/reading core/game)
target_link_libraries(roulis_app_print PUBLIC Qt6::Gui)

roulis_layer(app/masks USES app/print)

find_package(Threads REQUIRED)
roulis_layer(app/books USES app/print PARTS settings art project pages)
target_link_libraries(roulis_app_books PRIVATE Threads::Threads)
file(GLOB book_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/books/*.svg)
qt_add_resources(roulis_app_books book_pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${book_pictures})

find_package(PkgConfig REQUIRED)
pkg_check_modules(network REQUIRED IMPORTED_TARGET GLOBAL libenet libsodium)
roulis_layer(app/net USES app/files core/net)
target_link_libraries(roulis_app_net PRIVATE PkgConfig::network Threads::Threads)

find_package(CLI11 REQUIRED)
roulis_layer(app/server USES app/net core/formats)
target_link_libraries(roulis_app_server PRIVATE CLI11::CLI11)
add_executable(roulis-server server/main.cpp)
target_link_libraries(roulis-server PRIVATE roulis_app_server)

roulis_layer(app/cli USES app/books app/masks app/net)
target_link_libraries(roulis_app_cli PRIVATE CLI11::CLI11)
add_executable(roulis-cli cli/main.cpp)
target_link_libraries(roulis-cli PRIVATE roulis_app_cli)

find_package(Qt6 REQUIRED COMPONENTS DBus)
roulis_layer(app/desktop)
target_link_libraries(roulis_app_desktop PRIVATE Qt6::DBus Qt6::Gui)
pkg_check_modules(display IMPORTED_TARGET GLOBAL wayland-client xcb xkbcommon-x11)
if(display_FOUND)
    target_compile_definitions(roulis_app_desktop PRIVATE ROULIS_X11_AND_WAYLAND)
    target_link_libraries(roulis_app_desktop PRIVATE PkgConfig::display)
endif()

# Widget code is little but calls to Qt, so optimising it any further buys nothing.
set(widget_options ${barely_optimised})

# It shares one precompiled header, which belongs to app/common.
function(roulis_widget_layer folder)
    roulis_layer(${ARGV} MOC)
    string(REPLACE "/" "_" target roulis_${folder})
    target_compile_options(${target} PRIVATE ${widget_options})
    if(NOT folder STREQUAL "app/common")
        target_precompile_headers(${target} REUSE_FROM roulis_app_common)
    endif()
endfunction()

roulis_widget_layer(app/common USES app/desktop app/files core/game)
target_link_libraries(roulis_app_common PUBLIC Qt6::Concurrent Qt6::OpenGLWidgets Qt6::Widgets)
target_precompile_headers(roulis_app_common PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDockWidget> <QElapsedTimer>
    <QFileDialog> <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMainWindow> <QMenu>
    <QMessageBox> <QPainter> <QPushButton> <QSettings> <QSpinBox> <QTimer> <QToolButton> <QUndoStack>
    <span> <fmt/core.h> <glm/common.hpp> <glm/geometric.hpp> <glm/mat4x4.hpp> <glm/ext/quaternion_double.hpp>
    <tl/expected.hpp>)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(roulis_app_common studio PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/studio.qss)

# Qt's own commands for this would need all of qt6-tools-dev.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
                       COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled})
    set_source_files_properties(${compiled} PROPERTIES QT_RESOURCE_ALIAS ${name}.qm)
    qt_add_resources(roulis_app_common ${name} PREFIX /translations FILES ${compiled})
endforeach()

roulis_widget_layer(app/viewport USES app/common render)
roulis_widget_layer(app/editor USES app/viewport app/masks)
roulis_widget_layer(app/workshop USES app/common app/books)
roulis_widget_layer(app/importing USES app/workshop)

find_package(SDL2 REQUIRED)
roulis_layer(app/sound USES core/game)
target_link_libraries(roulis_app_sound PRIVATE SDL2::SDL2)
roulis_widget_layer(app/play USES app/viewport app/print app/sound)
# Only its headers: SDL's own compile flags would keep the precompiled header from being shared.
target_include_directories(roulis_app_play SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.roulis*)
qt_add_resources(roulis_app_play game PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${packs} ${PROJECT_SOURCE_DIR}/resources/play.qss)

roulis_widget_layer(app/race USES app/play app/net)

roulis_widget_layer(app/shell USES app/editor app/importing app/race)
add_executable(roulis shell/main.cpp)
target_link_libraries(roulis PRIVATE roulis_app_shell)
target_compile_options(roulis PRIVATE ${widget_options})
target_precompile_headers(roulis REUSE_FROM roulis_app_common)

# The manual lies beside the programs as it does when they are installed.
set(manual ${PROJECT_BINARY_DIR}/share/doc/roulis)
file(MAKE_DIRECTORY ${manual})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/README.md ${manual}/README.md SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/LICENSE ${manual}/copyright SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${manual}/docs SYMBOLIC COPY_ON_ERROR)

add_custom_target(programs)
add_dependencies(programs roulis roulis-cli roulis-server roulis_core_compat) # All that is installed.
