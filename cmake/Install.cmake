set(resources ${PROJECT_SOURCE_DIR}/resources)

install(TARGETS stackwell stackwell-cli)
get_property(plugins GLOBAL PROPERTY STACKWELL_PLUGINS)
install(TARGETS ${plugins} LIBRARY DESTINATION ${STACKWELL_PLUGIN_FOLDER})
install(FILES ${resources}/${STACKWELL_APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/${STACKWELL_APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${resources}/${STACKWELL_APP_ID}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${resources}/stackwell-server.service DESTINATION lib/systemd/system)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/stackwell RENAME copyright)

set(icon_theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${resources}/icons/scalable.svg DESTINATION ${icon_theme}/scalable/apps RENAME ${STACKWELL_APP_ID}.svg)
foreach(side 16 24 32 48 64 128 256)
    install(FILES ${resources}/icons/${side}.png
        DESTINATION ${icon_theme}/${side}x${side}/apps RENAME ${STACKWELL_APP_ID}.png)
endforeach()

# Both manual pages take in the same set-up flags.
file(READ ${resources}/man/setup-flags.roff SETUP_FLAGS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/man/setup-flags.roff)
foreach(program stackwell stackwell-cli)
    set(page ${PROJECT_BINARY_DIR}/man/${program}.6)
    configure_file(${resources}/man/${program}.6.in ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stackwell)
set(CPACK_PACKAGE_CONTACT "The Stackwell project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Ten modes under modern, classic, console and arcade rules, Versus at home\nor over a network, lessons, replays, an engine's review, and a shape editor.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the linker cannot tell of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.7), \
qt6-translations-l10n, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-core")
include(CPack)
