stackwell_layer(stackwell_ui FOLDER .
    USES stackwell_storage Qt6::Widgets
    CONFIGURE MOC PRECOMPILE <QtWidgets>
    SOURCES
        board/board_effects.cpp board/board_effects.h
        board/board_image.cpp board/board_image.h
        board/board_picture.cpp board/board_picture.h
        board/board_view.cpp board/board_view.h
        board/cell_grid.cpp board/cell_grid.h
        controls/caption.cpp controls/caption.h
        controls/chooser.cpp controls/chooser.h
        controls/game_button.cpp controls/game_button.h
        controls/overlay.cpp controls/overlay.h
        controls/roomy_delegate.h
        controls/stage.cpp controls/stage.h
        dialogs/custom_game_dialog.cpp dialogs/custom_game_dialog.h
        dialogs/file_dialogs.cpp dialogs/file_dialogs.h
        dialogs/help_dialogs.cpp dialogs/help_dialogs.h
        dialogs/messages.cpp dialogs/messages.h
        home/card_list.cpp home/card_list.h
        home/game_card.cpp home/game_card.h
        home/home_screen.cpp home/home_screen.h
        home/mode_art.cpp home/mode_art.h
        home/options_bar.cpp home/options_bar.h
        input/key_events.cpp input/key_events.h
        input/key_labels.cpp input/key_labels.h
        input/keyboard_input.cpp input/keyboard_input.h
        input/keyboard_layout.h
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
        practice/pieces_dialog.cpp practice/pieces_dialog.h
        practice/practice_bar.cpp practice/practice_bar.h
        practice/practice_tools.cpp practice/practice_tools.h
        practice/trainer_screen.cpp practice/trainer_screen.h
        preferences/controls_page.cpp preferences/controls_page.h
        preferences/game_page.cpp preferences/game_page.h
        preferences/handling_page.cpp preferences/handling_page.h
        preferences/key_button.cpp preferences/key_button.h
        preferences/preference_controls.cpp preferences/preference_controls.h
        preferences/preferences_dialog.cpp preferences/preferences_dialog.h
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
        text/language.cpp text/language.h
        text/names.cpp text/names.h
        text/numbers.cpp text/numbers.h
        theme/block_art.cpp theme/block_art.h
        theme/cell_painter.cpp theme/cell_painter.h
        theme/colors.cpp theme/colors.h
        theme/lettering.cpp theme/lettering.h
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
