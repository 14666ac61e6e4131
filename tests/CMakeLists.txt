find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# A program finds the plug-ins from its own folder.
if(WIN32 OR APPLE)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${STACKWELL_PROGRAM_FOLDER})
else()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

# The test programs are large, and are linked again after every change.
find_program(STACKWELL_MOLD mold)
if(STACKWELL_MOLD AND NOT CMAKE_CROSSCOMPILING)
    check_linker_flag(CXX -fuse-ld=mold STACKWELL_LINKS_WITH_MOLD)
    if(STACKWELL_LINKS_WITH_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

stackwell_kind(core_test_code USES Qt6::Test HEADERS ${STACKWELL_CORE_HEADERS} <QProcess> <QTest>
    OPTIONS $<${gcc_or_clang}:-O0>)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
list(FILTER support EXCLUDE REGEX "_main[.]cpp$")
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC stackwell_activities Qt6::Test)
set(is_sanitized false)
if(STACKWELL_SANITIZERS)
    set(is_sanitized true)
endif()
target_compile_definitions(test_support PUBLIC
    SAMPLES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/samples" IS_SANITIZED=${is_sanitized})
stackwell_configure(test_support)

# stackwell_test_program(name FOLDER folder MAIN file LIKE kind [USES target...])
#
# One program holds a folder's suites, and CTest runs each `*_test.cpp` as a test of its own. The suites are an object
# library because some compilers cannot share precompiled headers between a library and a program.
function(stackwell_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;MAIN;LIKE" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDER}/*.cpp ${arg_FOLDER}/*.h)
    add_library(${name}_suites OBJECT ${arg_MAIN} ${sources})
    target_link_libraries(${name}_suites PUBLIC test_support ${arg_USES})
    stackwell_configure(${name}_suites MOC LIKE ${arg_LIKE})
    set_target_properties(${name}_suites PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${name}_suites)
    list(FILTER sources INCLUDE REGEX "_test[.]cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
    endforeach()
endfunction()

stackwell_test_program(core_tests FOLDER core MAIN support/core_main.cpp LIKE core_test_code)
# The longest goes first, so that the others run beside it.
set_tests_properties(properties_test PROPERTIES COST 100)
add_executable(score_writer support/score_writer_main.cpp)
target_link_libraries(score_writer PRIVATE test_support)
stackwell_configure(score_writer)
add_executable(faulty_bot support/faulty_bot_main.cpp)
stackwell_configure(faulty_bot)
add_dependencies(core_tests faulty_bot score_writer stackwell-cli)
target_compile_definitions(core_tests_suites PRIVATE
    FAULTY_BOT="$<TARGET_FILE:faulty_bot>"
    SCORE_WRITER="$<TARGET_FILE:score_writer>" CLI_PROGRAM="$<TARGET_FILE:stackwell-cli>")

add_executable(tune EXCLUDE_FROM_ALL tune/tune_main.cpp)
target_link_libraries(tune PRIVATE stackwell_formats)
stackwell_configure(tune)

add_executable(audit EXCLUDE_FROM_ALL audit/audit_main.cpp audit/play_on.cpp)
target_link_libraries(audit PRIVATE stackwell_activities)
stackwell_configure(audit)

if(STACKWELL_FUZZERS)
    add_custom_target(fuzzers)
    foreach(parser board bot_protocol fumen ini jstris pack recording room shapes tetrio)
        add_executable(fuzz_${parser} fuzz/${parser}.cpp fuzz/fuzz_input.cpp)
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
        target_link_libraries(fuzz_${parser} PRIVATE test_support)
        stackwell_configure(fuzz_${parser})
        add_dependencies(fuzzers fuzz_${parser})
    endforeach()
endif()

if(NOT STACKWELL_GUI)
    return()
endif()

stackwell_kind(window_test_code USES Qt6::Test Qt6::Widgets ${dbus} HEADERS ${STACKWELL_WIDGET_HEADERS} <QProcess> <QTest>
    DEFINITIONS $<$<BOOL:${dbus}>:STACKWELL_HAS_DBUS> OPTIONS $<${gcc_or_clang}:-O0>)
stackwell_test_program(window_tests FOLDER window MAIN support/window_main.cpp LIKE window_test_code USES stackwell_window)
add_dependencies(window_tests stackwell network)
target_compile_definitions(window_tests_suites PRIVATE GAME_PROGRAM="$<TARGET_FILE:stackwell>")

# SDL 2.26 does not free some of the requests that it makes of PulseAudio.
set_tests_properties(sound_server_test PROPERTIES ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::detect_leaks=0)

if(TARGET devices AND STACKWELL_SOUND AND STACKWELL_GAMEPADS)
    target_link_libraries(window_tests_suites PUBLIC SDL2::SDL2)
    target_compile_definitions(window_tests_suites PRIVATE HAS_SDL)
endif()

foreach(tool bench pictures)
    add_executable(${tool} EXCLUDE_FROM_ALL ${tool}/${tool}_main.cpp)
    target_include_directories(${tool} PRIVATE window)
    target_link_libraries(${tool} PRIVATE stackwell_window test_support)
    stackwell_configure(${tool})
endforeach()
