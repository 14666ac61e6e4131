# One folder with all that the game needs, as an installer and as a zip. It expects the libraries that
# tools/windows/build-libraries makes.

install(TARGETS stackwell stackwell-cli RUNTIME DESTINATION .)
get_property(plugins GLOBAL PROPERTY STACKWELL_PLUGINS)
install(TARGETS ${plugins} LIBRARY DESTINATION ${STACKWELL_PLUGIN_FOLDER})
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)

set(libraries ${QT6_INSTALL_PREFIX})
file(GLOB dlls ${libraries}/bin/*.dll)
list(FILTER dlls EXCLUDE REGEX "Qt6Test")
if(MINGW)
    foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        list(APPEND dlls ${path})
    endforeach()
endif()
install(FILES ${dlls} DESTINATION .)
foreach(plugin platforms/qwindows styles/qwindowsvistastyle tls/qopensslbackend)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${libraries}/plugins/${plugin}.dll DESTINATION plugins/${folder})
endforeach()
install(DIRECTORY ${libraries}/licenses ${libraries}/translations DESTINATION . OPTIONAL)
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION .)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME stackwell-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_VENDOR "The Stackwell project")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Stackwell)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Stackwell)
set(CPACK_PACKAGE_EXECUTABLES stackwell Stackwell)
set(CPACK_STRIP_FILES ON)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_DISPLAY_NAME Stackwell)
set(CPACK_NSIS_INSTALLED_ICON_NAME stackwell.exe)
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/windows/stackwell.ico)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# The -- keeps anything in a link from being read as a flag.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.stackwell" "" "Stackwell.Replay"
    WriteRegStr SHCTX "Software\Classes\Stackwell.Replay" "" "Stackwell replay"
    WriteRegStr SHCTX "Software\Classes\Stackwell.Replay\DefaultIcon" "" "$INSTDIR\stackwell.exe"
    WriteRegStr SHCTX "Software\Classes\Stackwell.Replay\shell\open\command" "" '"$INSTDIR\stackwell.exe" --show-errors -- "%1"'
    WriteRegStr SHCTX "Software\Classes\stackwell" "" "URL:Stackwell invite"
    WriteRegStr SHCTX "Software\Classes\stackwell" "URL Protocol" ""
    WriteRegStr SHCTX "Software\Classes\stackwell\shell\open\command" "" '"$INSTDIR\stackwell.exe" --show-errors -- "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.stackwell"
    DeleteRegKey SHCTX "Software\Classes\Stackwell.Replay"
    DeleteRegKey SHCTX "Software\Classes\stackwell"
]])
include(CPack)
