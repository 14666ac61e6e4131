stackwell_layer(stackwell_command_line FOLDER common USES stackwell_formats CONFIGURE MOC LIKE core_code)
target_compile_definitions(stackwell_command_line PRIVATE STACKWELL_VERSION="${PROJECT_VERSION}")

stackwell_layer(stackwell_commands FOLDER cli USES stackwell_command_line stackwell_activities CONFIGURE LIKE core_code)

if(WIN32)
    enable_language(RC)
    set(windows_resources ${PROJECT_SOURCE_DIR}/resources/windows/stackwell.rc)
endif()

add_executable(stackwell-cli cli_main.cpp ${windows_resources})
set_target_properties(stackwell-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${STACKWELL_PROGRAM_FOLDER})
target_link_libraries(stackwell-cli PRIVATE stackwell_commands)
stackwell_configure(stackwell-cli)
add_dependencies(stackwell-cli network)

if(NOT STACKWELL_GUI)
    return()
endif()

stackwell_layer(stackwell_window FOLDER gui USES stackwell_command_line stackwell_screens stackwell_dialogs
    CONFIGURE MOC LIKE widget_code)
target_compile_definitions(stackwell_window PRIVATE STACKWELL_APP_ID="${STACKWELL_APP_ID}")

set(icons 32 64 128)
list(TRANSFORM icons REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/icons/\\0.png")
qt_add_resources(stackwell_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# The target update_translations brings the catalogues in line with the source.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/stackwell_*.ts)
get_property(translated_sources GLOBAL PROPERTY STACKWELL_SOURCES)
include(${PROJECT_SOURCE_DIR}/cmake/TeachingTexts.cmake)
stackwell_list_teaching_texts(${CMAKE_CURRENT_BINARY_DIR}/teaching_texts.cpp)
list(APPEND translated_sources ${CMAKE_CURRENT_BINARY_DIR}/teaching_texts.cpp)
qt_add_translations(stackwell_window
    TS_FILES ${catalogues}
    SOURCES ${translated_sources}
    LUPDATE_OPTIONS -locations none -no-obsolete
    LRELEASE_OPTIONS -silent)

add_executable(stackwell WIN32 MACOSX_BUNDLE gui_main.cpp ${windows_resources})
if(APPLE)
    set(macos ${PROJECT_SOURCE_DIR}/resources/macos)
    target_sources(stackwell PRIVATE ${macos}/stackwell.icns)
    set_source_files_properties(${macos}/stackwell.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(stackwell PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${macos}/Info.plist.in
        MACOSX_BUNDLE_GUI_IDENTIFIER ${STACKWELL_APP_ID} MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()
target_link_libraries(stackwell PRIVATE stackwell_window)
stackwell_configure(stackwell)
get_property(plugins GLOBAL PROPERTY STACKWELL_PLUGINS)
if(plugins)
    add_dependencies(stackwell ${plugins})
endif()
