# What `cmake --install` copies, and the Debian package that holds the same files.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)

get_target_property(layers roulis_core_compat ROULIS_VISIBLE_LAYERS)
install(TARGETS roulis_core EXPORT Roulis)
if(ROULIS_FORMATS)
    list(APPEND layers core/shape core/formats)
    install(TARGETS roulis_formats EXPORT Roulis)
endif()
foreach(layer IN LISTS layers)
    string(REPLACE "/" "_" target roulis_${layer})
    install(TARGETS ${target} EXPORT Roulis INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/roulis)
endforeach()
install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])
              set(binary [[${PROJECT_BINARY_DIR}]])
              set(with_formats ${ROULIS_FORMATS})
              cmake_path(APPEND CMAKE_INSTALL_PREFIX [[${CMAKE_INSTALL_INCLUDEDIR}]] roulis OUTPUT_VARIABLE destination)")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/install_headers.cmake)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Roulis)
install(EXPORT Roulis NAMESPACE Roulis:: FILE RoulisTargets.cmake DESTINATION ${cmake_folder})
# Every release keeps the interfaces of those before it.
write_basic_package_version_file(RoulisConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/RoulisConfig.cmake ${PROJECT_BINARY_DIR}/RoulisConfigVersion.cmake
        DESTINATION ${cmake_folder})

if(NOT ROULIS_APPS)
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS roulis roulis-cli roulis-server)
install(FILES ${packaging}/org.roulis.Roulis.desktop DESTINATION ${data}/applications)
install(FILES ${packaging}/org.roulis.Roulis.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${packaging}/org.roulis.Roulis.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/roulis.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME org.roulis.Roulis.svg)
install(FILES ${packaging}/roulis.6 ${packaging}/roulis-server.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${packaging}/roulis-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/roulis-server.service DESTINATION lib/systemd/system)
install(DIRECTORY resources/blender DESTINATION ${data}/roulis FILES_MATCHING PATTERN *.py PATTERN __pycache__ EXCLUDE)
install(FILES README.md DESTINATION ${data}/doc/roulis)
install(FILES LICENSE DESTINATION ${data}/doc/roulis RENAME copyright)
install(FILES ${packaging}/changelog DESTINATION ${data}/doc/roulis)
install(DIRECTORY docs DESTINATION ${data}/doc/roulis)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Roulis developers <maintainers@roulis.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio and game for tilting-board marble mazes")
set(CPACK_PACKAGE_DESCRIPTION
    "Design a maze on any tiling, play it against the clock or against others,
on a table or on a raft at sea, and export it for paper, a laser cutter,
a 3D printer or a game engine.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress_docs.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" is for packages whose programs are in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads while it runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-comic-neue, fonts-dejavu-core, fonts-ebgaramond, fonts-inter, libgl1-mesa-dri, libqt6svg6, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, poppler-utils, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "blender, libexpected-dev, libfmt-dev, libglm-dev, libzip-dev, zlib1g-dev")
# Otherwise CPack would first build the tests and benchmarks.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
include(CPack)
