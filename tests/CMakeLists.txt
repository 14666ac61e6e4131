find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC
    support/random_play.cpp support/random_play.h
    support/running_copy.h
    support/sandbox.cpp support/sandbox.h
    support/scenario.cpp support/scenario.h
    support/suite.cpp support/suite.h
)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC stackwell_storage Qt6::Test)
set(is_sanitized false)
if(STACKWELL_SANITIZERS)
    set(is_sanitized true)
endif()
target_compile_definitions(test_support PUBLIC
    SAMPLES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/samples" IS_SANITIZED=${is_sanitized})
stackwell_configure(test_support)

# stackwell_test_program(name FOLDER folder MAIN file USES target... SOURCES file...)
#
# One program holds a folder's suites, and CTest runs each `*_test.cpp` as a test of its own. They are compiled in
# batches, because reading Qt's headers takes longer than the tests themselves do.
function(stackwell_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;MAIN" "USES;SOURCES")
    list(TRANSFORM arg_SOURCES PREPEND ${arg_FOLDER}/)
    add_executable(${name} ${arg_MAIN} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE test_support ${arg_USES})
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    stackwell_configure(${name} MOC)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    list(FILTER arg_SOURCES INCLUDE REGEX "_test.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
    endforeach()
endfunction()

stackwell_test_program(core_tests FOLDER core
    MAIN support/core_main.cpp
    SOURCES
        cli/cli_test.cpp
        formats/fumen_test.cpp
        formats/recording_format_test.cpp
        formats/text_formats_test.cpp
        model/game_model_test.cpp
        model/practice_test.cpp
        model/versus_test.cpp
        rules/arcade_test.cpp
        rules/classic_test.cpp
        rules/finesse_test.cpp
        rules/modern_test.cpp
        rules/modes_test.cpp
        rules/properties_test.cpp
        rules/retro_test.cpp
        rules/rotation_test.cpp
        search/bot_test.cpp
        search/move_generator_test.cpp
        storage/game_keeper_test.cpp
        storage/preferences_test.cpp
        storage/processes_test.cpp
        storage/replay_library_test.cpp
        storage/scores_test.cpp
)
add_executable(score_writer support/score_writer_main.cpp)
target_link_libraries(score_writer PRIVATE test_support)
stackwell_configure(score_writer)
add_executable(faulty_bot support/faulty_bot_main.cpp)
stackwell_configure(faulty_bot)
add_dependencies(core_tests faulty_bot score_writer stackwell-cli)
target_compile_definitions(core_tests PRIVATE
    FAULTY_BOT="$<TARGET_FILE:faulty_bot>"
    SCORE_WRITER="$<TARGET_FILE:score_writer>" CLI_PROGRAM="$<TARGET_FILE:stackwell-cli>")

add_executable(tune EXCLUDE_FROM_ALL tune/tune_main.cpp)
target_link_libraries(tune PRIVATE stackwell_formats)
stackwell_configure(tune)

# Without libFuzzer they are declared all the same, so that clang-tidy reads them.
add_custom_target(fuzzers)
foreach(parser board fumen ini recording shapes)
    if(STACKWELL_FUZZERS)
        add_executable(fuzz_${parser} fuzz/${parser}.cpp fuzz/fuzz_input.cpp)
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${parser} OBJECT EXCLUDE_FROM_ALL fuzz/${parser}.cpp fuzz/fuzz_input.cpp)
    endif()
    target_link_libraries(fuzz_${parser} PRIVATE test_support)
    stackwell_configure(fuzz_${parser})
    add_dependencies(fuzzers fuzz_${parser})
endforeach()

if(NOT STACKWELL_GUI)
    return()
endif()

stackwell_test_program(window_tests FOLDER window
    MAIN support/window_main.cpp
    USES stackwell_window
    SOURCES
        accessibility_test.cpp
        engine_test.cpp
        gamepad_test.cpp
        keyboard_test.cpp
        language_test.cpp
        learning_test.cpp
        look_test.cpp
        monkey_test.cpp
        own_games_test.cpp
        play_test.cpp
        preferences_dialog_test.cpp
        program_test.cpp
        running_window.h
        scores_dialog_test.cpp
        sound_test.cpp
)
add_dependencies(window_tests stackwell)
target_compile_definitions(window_tests PRIVATE GAME_PROGRAM="$<TARGET_FILE:stackwell>")

if(TARGET pads)
    target_link_libraries(window_tests PRIVATE SDL2::SDL2)
    target_compile_definitions(window_tests PRIVATE HAS_SDL)
endif()

add_executable(bench EXCLUDE_FROM_ALL bench/bench_main.cpp)
target_link_libraries(bench PRIVATE stackwell_window test_support)
stackwell_configure(bench)
