stackwell_layer(stackwell_rules FOLDER rules
    SOURCES
        action.h
        arcade_machine.cpp arcade_machine.h
        board.cpp board.h
        edit.h
        events.h
        finesse.cpp finesse.h
        frame_motion.h
        game.cpp game.h
        game_time.h
        garbage_pit.cpp garbage_pit.h
        geometry.cpp geometry.h
        handling.h
        incoming_garbage.cpp incoming_garbage.h
        lock_timer.h
        metronome.h
        mode.cpp mode.h
        modern_rotation.cpp
        moment.h
        piece.cpp piece.h
        playfield.cpp playfield.h
        playfield_edits.cpp
        random.h
        randomizer.cpp randomizer.h
        range.h
        recording.cpp recording.h
        retro_machine.cpp retro_machine.h
        rotation.cpp rotation.h
        rule_set.cpp rule_set.h
        rulebook.cpp rulebook.h
        scoring.cpp scoring.h
        setup.cpp setup.h
        shape.cpp shape.h
        speed.cpp speed.h
        srs_kicks.cpp srs_kicks.h
        tally.cpp tally.h
        timed_motion.cpp timed_motion.h
        timeline.cpp timeline.h
        vintage_rotation.cpp
)

find_package(Threads REQUIRED)
stackwell_layer(stackwell_search FOLDER search
    USES stackwell_rules Threads::Threads
    SOURCES
        beam_search.cpp beam_search.h
        bot.cpp bot.h
        evaluation.h
        kernels.cpp kernels.h
        kernels_avx2.cpp
        perfect_clear.cpp perfect_clear.h
        pilot.cpp pilot.h
        placements.cpp placements.h
        plain_lanes.h
        plain_search.cpp plain_search.h
        position.cpp position.h
        reach.h
        review.cpp review.h
        stack.cpp stack.h
        weights.cpp weights.h
)
# Each builds the same inner loops for its own kind of processor.
set_source_files_properties(search/kernels.cpp search/kernels_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

stackwell_layer(stackwell_formats FOLDER formats
    USES stackwell_search Qt6::Core
    CONFIGURE PRECOMPILE <QtCore>
    SOURCES
        board_format.cpp board_format.h
        bot_protocol.cpp bot_protocol.h
        bundled_shapes.cpp bundled_shapes.h
        byte_stream.h
        cell_style.cpp cell_style.h
        fumen.cpp fumen.h
        fumen_comment.cpp fumen_comment.h
        fumen_games.cpp fumen_games.h
        fumen_json.cpp fumen_json.h
        ini_format.cpp ini_format.h
        key_script.cpp key_script.h
        packed_recording.cpp packed_recording.h
        queue_pattern.cpp queue_pattern.h
        record_codec.cpp record_codec.h
        recording_format.cpp recording_format.h
        replay_file.cpp replay_file.h
        result.cpp result.h
        review_text.cpp review_text.h
        setup_format.cpp setup_format.h
        shape_set_format.cpp shape_set_format.h
        state_json.cpp state_json.h
        table_id.cpp table_id.h
        text_input.cpp text_input.h
)
set(shape_sets all pentominoes starter tetrominoes)
list(TRANSFORM shape_sets REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/shapes/\\0.shapes")
qt_add_resources(stackwell_formats shapes PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shape_sets})

stackwell_layer(stackwell_model FOLDER model
    USES stackwell_formats
    CONFIGURE MOC
    SOURCES
        background_job.h
        bot_player.cpp bot_player.h
        clock.h
        duel.cpp duel.h
        external_bot.cpp external_bot.h
        finesse_trainer.cpp finesse_trainer.h
        fresh_numbers.h
        game_feed.cpp game_feed.h
        game_model.cpp game_model.h
        hints.cpp hints.h
        opponent.cpp opponent.h
        replay_player.cpp replay_player.h
        undo_history.cpp undo_history.h
)

stackwell_layer(stackwell_storage FOLDER storage
    USES stackwell_formats stackwell_model
    CONFIGURE MOC PRECOMPILE <QtCore>
    SOURCES
        background_writer.h
        bindings.h
        command.cpp command.h
        game_choices.cpp game_choices.h
        game_keeper.cpp game_keeper.h
        high_scores.cpp high_scores.h
        ini_file.cpp ini_file.h
        key_bindings.cpp key_bindings.h
        notices.cpp notices.h
        pad_bindings.cpp pad_bindings.h
        physical_key.cpp physical_key.h
        play_style.cpp play_style.h
        player_name.cpp player_name.h
        preference_list.cpp preference_list.h
        preferences.cpp preferences.h
        profile.cpp profile.h
        replay_library.cpp replay_library.h
        safe_files.cpp safe_files.h
        saved_games.cpp saved_games.h
        score_book.cpp score_book.h
        score_book_ini.cpp
        score_export.cpp score_export.h
        shape_library.cpp shape_library.h
        storage_paths.cpp storage_paths.h
        style_library.cpp style_library.h
        two_players.cpp two_players.h
        versus_record.cpp versus_record.h
)
set(styles candy flat gem neon pixel tile)
list(TRANSFORM styles REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/styles/\\0.ini")
qt_add_resources(stackwell_storage styles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${styles})
