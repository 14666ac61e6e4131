stackwell_layer(stackwell_ui FOLDER .
    USES stackwell_storage Qt6::Widgets
    CONFIGURE MOC SMALL PRECOMPILE <QtWidgets>
    SOURCES
        board/board_effects.cpp board/board_effects.h
        board/board_image.cpp board/board_image.h
        board/board_picture.cpp board/board_picture.h
        board/board_view.cpp board/board_view.h
        board/cell_grid.cpp board/cell_grid.h
        board/flash_limit.h
        controls/accessibility.cpp controls/accessibility.h
        controls/caption.cpp controls/caption.h
        controls/chooser.cpp controls/chooser.h
        controls/explanation.cpp controls/explanation.h
        controls/game_button.cpp controls/game_button.h
        controls/hammer_guard.cpp controls/hammer_guard.h
        controls/overlay.cpp controls/overlay.h
        controls/roomy_delegate.h
        controls/stage.cpp controls/stage.h
        devices/device_thread.cpp devices/device_thread.h
        dialogs/custom_game_dialog.cpp dialogs/custom_game_dialog.h
        dialogs/file_dialogs.cpp dialogs/file_dialogs.h
        dialogs/help_dialogs.cpp dialogs/help_dialogs.h
        dialogs/messages.cpp dialogs/messages.h
        home/card_list.cpp home/card_list.h
        home/game_card.cpp home/game_card.h
        home/home_screen.cpp home/home_screen.h
        home/mode_art.cpp home/mode_art.h
        home/options_bar.cpp home/options_bar.h
        input/gamepads.cpp input/gamepads.h
        input/key_events.cpp input/key_events.h
        input/key_labels.cpp input/key_labels.h
        input/keyboard_input.cpp input/keyboard_input.h
        input/keyboard_layout.h
        input/pad_buttons.cpp input/pad_buttons.h
        input/pad_event.h
        input/pad_input.cpp input/pad_input.h
        input/pad_navigation.cpp input/pad_navigation.h
        input/player_input.cpp input/player_input.h
        panels/callout_panel.cpp panels/callout_panel.h
        panels/figures.cpp panels/figures.h
        panels/figures_panel.cpp panels/figures_panel.h
        panels/garbage_meter.cpp panels/garbage_meter.h
        panels/key_hints.cpp panels/key_hints.h
        panels/key_list.cpp panels/key_list.h
        panels/piece_panel.cpp panels/piece_panel.h
        play/game_view.cpp play/game_view.h
        play/pause_overlay.cpp play/pause_overlay.h
        play/play_screen.cpp play/play_screen.h
        play/results_overlay.cpp play/results_overlay.h
        play/trial_well.cpp play/trial_well.h
        practice/board_brush.cpp practice/board_brush.h
        practice/key_brush.cpp practice/key_brush.h
        practice/pieces_dialog.cpp practice/pieces_dialog.h
        practice/practice_bar.cpp practice/practice_bar.h
        practice/practice_tools.cpp practice/practice_tools.h
        practice/trainer_screen.cpp practice/trainer_screen.h
        preferences/controls_page.cpp preferences/controls_page.h
        preferences/game_page.cpp preferences/game_page.h
        preferences/handling_page.cpp preferences/handling_page.h
        preferences/key_button.cpp preferences/key_button.h
        preferences/look_page.cpp preferences/look_page.h
        preferences/preference_controls.cpp preferences/preference_controls.h
        preferences/preferences_dialog.cpp preferences/preferences_dialog.h
        preferences/sound_page.cpp preferences/sound_page.h
        preferences/two_players_page.cpp preferences/two_players_page.h
        replay/moves_dialog.cpp replay/moves_dialog.h
        replay/replay_screen.cpp replay/replay_screen.h
        replay/replays_dialog.cpp replay/replays_dialog.h
        replay/timeline_bar.cpp replay/timeline_bar.h
        review/move_comparison.cpp review/move_comparison.h
        review/quality_graph.cpp review/quality_graph.h
        review/review_dialog.cpp review/review_dialog.h
        scores/progress_plot.cpp scores/progress_plot.h
        scores/score_table_model.cpp scores/score_table_model.h
        scores/scores_dialog.cpp scores/scores_dialog.h
        shapes/draft_editor.cpp shapes/draft_editor.h
        shapes/shape_canvas.cpp shapes/shape_canvas.h
        shapes/shape_draft.cpp shapes/shape_draft.h
        shapes/shape_editor_dialog.cpp shapes/shape_editor_dialog.h
        shapes/turn_preview.cpp shapes/turn_preview.h
        sound/cues.cpp sound/cues.h
        sound/game_sounds.cpp sound/game_sounds.h
        sound/mixer.cpp sound/mixer.h
        sound/music.cpp sound/music.h
        sound/playback.cpp sound/playback.h
        sound/sound.cpp sound/sound.h
        sound/tone.h
        sound/voice.cpp sound/voice.h
        text/language.cpp text/language.h
        text/names.cpp text/names.h
        text/numbers.cpp text/numbers.h
        theme/block_art.cpp theme/block_art.h
        theme/cell_painter.cpp theme/cell_painter.h
        theme/cell_patterns.cpp theme/cell_patterns.h
        theme/colors.cpp theme/colors.h
        theme/dialog_style.cpp theme/dialog_style.h
        theme/lettering.cpp theme/lettering.h
        theme/look.cpp theme/look.h
        theme/theme.cpp theme/theme.h
        versus/round_overlay.cpp versus/round_overlay.h
        versus/versus_dialog.cpp versus/versus_dialog.h
        versus/versus_screen.cpp versus/versus_screen.h
)

# Qt cannot say what is printed on a key. Under X11 the server can; elsewhere labels are learnt from key presses.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND QT_FEATURE_xcb)
    pkg_check_modules(XKB QUIET IMPORTED_TARGET xcb xkbcommon)
endif()
if(XKB_FOUND)
    target_sources(stackwell_ui PRIVATE input/xkb_layout.cpp)
    target_link_libraries(stackwell_ui PRIVATE PkgConfig::XKB)
else()
    target_sources(stackwell_ui PRIVATE input/no_layout.cpp)
endif()

# Qt Multimedia and SDL2 would slow every start if the game linked them, so each is a plug-in that it loads later.
# They lie at the same place beside the programs in the build folder and when installed.
set(STACKWELL_PLUGIN_FOLDER lib/stackwell CACHE STRING "Where the plug-ins go, under the prefix")
file(RELATIVE_PATH plugins_from_program /${CMAKE_INSTALL_BINDIR} /${STACKWELL_PLUGIN_FOLDER})
target_compile_definitions(stackwell_ui PRIVATE STACKWELL_PLUGINS_FROM_PROGRAM="${plugins_from_program}")

function(stackwell_plugin name library)
    if(NOT TARGET ${library})
        message(STATUS "Building without ${library}")
        return()
    endif()
    add_library(${name} MODULE ${ARGN})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE Qt6::Core ${library})
    stackwell_configure(${name} MOC)
    cmake_path(ABSOLUTE_PATH plugins_from_program BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE)
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${plugins_from_program})
    set_property(GLOBAL APPEND PROPERTY STACKWELL_PLUGINS ${name})
endfunction()

stackwell_plugin(speaker Qt6::Multimedia plugins/multimedia_speaker.cpp plugins/speaker.h)
stackwell_plugin(pads SDL2::SDL2 plugins/sdl_pad_driver.cpp plugins/pad_driver.h)
