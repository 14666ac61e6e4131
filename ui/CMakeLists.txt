set(widgets CONFIGURE MOC LIKE widget_code)

stackwell_layer(stackwell_kit FOLDER kit USES stackwell_profile Qt6::Widgets ${widgets})
stackwell_layer(stackwell_names FOLDER names USES stackwell_kit CONFIGURE LIKE widget_code)
stackwell_layer(stackwell_devices FOLDER devices USES stackwell_kit
    EXCEPT "(_window_system|/plugins/[^/]*)[.]cpp$|/wayland_keymap[.]" ${widgets})
stackwell_layer(stackwell_well FOLDER well USES stackwell_devices stackwell_names ${widgets})
stackwell_layer(stackwell_screen_common FOLDER screens/common USES stackwell_well stackwell_activities ${widgets})

# Each other folder there is a screen with a target of its own, so none can include another. The program sees them all,
# through screen_headers.h, which includes NAME/NAME_screen.h for each.
add_library(stackwell_screens INTERFACE)
file(GLOB screen_headers CONFIGURE_DEPENDS screens/*/*_screen.h)
list(FILTER screen_headers EXCLUDE REGEX "/screens/common/[^/]*$")
set(screen_includes "")
foreach(header IN LISTS screen_headers)
    cmake_path(GET header PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    stackwell_layer(stackwell_${name}_screen FOLDER screens/${name} USES stackwell_screen_common ${widgets})
    target_link_libraries(stackwell_screens INTERFACE stackwell_${name}_screen)
    string(APPEND screen_includes "#include \"${name}_screen.h\"\n")
endforeach()
file(CONFIGURE OUTPUT generated/screen_headers.h CONTENT "${screen_includes}")
target_include_directories(stackwell_screens INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)

stackwell_layer(stackwell_dialogs FOLDER dialogs USES stackwell_well stackwell_activities ${widgets})

# Qt cannot say what is printed on a key. Under X11, Wayland and Windows the system can; elsewhere labels are learnt from key presses.
if(PkgConfig_FOUND AND QT_FEATURE_xcb)
    pkg_check_modules(XKB QUIET IMPORTED_TARGET xcb xkbcommon wayland-client)
endif()
if(XKB_FOUND)
    target_sources(stackwell_devices PRIVATE
        devices/input/unix_window_system.cpp devices/input/wayland_keymap.cpp devices/input/wayland_keymap.h)
    target_link_libraries(stackwell_devices PRIVATE PkgConfig::XKB)
elseif(WIN32)
    target_sources(stackwell_devices PRIVATE devices/input/windows_window_system.cpp)
else()
    target_sources(stackwell_devices PRIVATE devices/input/other_window_system.cpp)
endif()

# SDL2 would slow every start if the game linked it, so sound and pads are a plug-in that it loads later.
if(TARGET SDL2::SDL2)
    stackwell_plugin(devices FOLDER devices/plugins USES Qt6::Core SDL2::SDL2)
    target_compile_definitions(devices PRIVATE
        STACKWELL_SOUND=$<IF:$<BOOL:${STACKWELL_SOUND}>,true,false> STACKWELL_GAMEPADS=$<IF:$<BOOL:${STACKWELL_GAMEPADS}>,true,false>)
else()
    message(STATUS "Building without sound and gamepads")
endif()
