set(widgets CONFIGURE MOC LIKE widget_code)

stackwell_layer(stackwell_kit FOLDER kit USES stackwell_profile Qt6::Widgets ${widgets})
stackwell_layer(stackwell_names FOLDER names USES stackwell_kit CONFIGURE LIKE widget_code)
stackwell_layer(stackwell_devices FOLDER devices USES stackwell_kit EXCEPT "(_layout|/plugins/[^/]*)[.]cpp$" ${widgets})
stackwell_layer(stackwell_well FOLDER well USES stackwell_devices stackwell_names ${widgets})
stackwell_layer(stackwell_screens FOLDER screens USES stackwell_well stackwell_activities ${widgets})
stackwell_layer(stackwell_dialogs FOLDER dialogs USES stackwell_well stackwell_activities ${widgets})

# Qt cannot say what is printed on a key. Under X11 the server can; elsewhere labels are learnt from key presses.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND QT_FEATURE_xcb)
    pkg_check_modules(XKB QUIET IMPORTED_TARGET xcb xkbcommon)
endif()
if(XKB_FOUND)
    target_sources(stackwell_devices PRIVATE devices/input/xkb_layout.cpp)
    target_link_libraries(stackwell_devices PRIVATE PkgConfig::XKB)
else()
    target_sources(stackwell_devices PRIVATE devices/input/no_layout.cpp)
endif()

# Qt Multimedia and SDL2 would slow every start if the game linked them, so each is a plug-in that it loads later.
# They lie at the same place beside the programs in the build folder and when installed.
set(STACKWELL_PLUGIN_FOLDER lib/stackwell CACHE STRING "Where the plug-ins go, under the prefix")
file(RELATIVE_PATH plugins_from_program /${CMAKE_INSTALL_BINDIR} /${STACKWELL_PLUGIN_FOLDER})
target_compile_definitions(stackwell_devices PRIVATE STACKWELL_PLUGINS_FROM_PROGRAM="${plugins_from_program}")

function(stackwell_plugin name library)
    if(NOT TARGET ${library})
        message(STATUS "Building without ${library}")
        return()
    endif()
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE Qt6::Core ${library})
    stackwell_configure(${name} MOC)
    cmake_path(ABSOLUTE_PATH plugins_from_program BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE)
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${plugins_from_program})
    set_property(GLOBAL APPEND PROPERTY STACKWELL_PLUGINS ${name})
endfunction()

stackwell_plugin(speaker Qt6::Multimedia devices/plugins/multimedia_speaker.cpp devices/plugins/speaker.h)
stackwell_plugin(pads SDL2::SDL2 devices/plugins/sdl_pad_driver.cpp devices/plugins/pad_driver.h)
