cmake_minimum_required(VERSION 3.25)
project(Stackwell VERSION 0.1.0 DESCRIPTION "Falling-block game" LANGUAGES CXX)

set(STACKWELL_APP_ID org.stackwell.Stackwell)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(STACKWELL_GUI "Build the game's window; without it, only the core and stackwell-cli" ON)
option(STACKWELL_SOUND "Build sound, if SDL2 is found" ON)
option(STACKWELL_GAMEPADS "Build gamepad support, if SDL2 is found" ON)
option(STACKWELL_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(STACKWELL_PRECOMPILED_HEADERS "Precompile the headers of Qt that most sources use" ON)
option(STACKWELL_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
set(STACKWELL_SANITIZERS "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# A batch instantiates the common templates once. A larger one would make a change to one file slower to build.
option(CMAKE_UNITY_BUILD "Compile the sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources in a batch")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
if(STACKWELL_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets DBus LinguistTools)
    if(STACKWELL_SOUND OR STACKWELL_GAMEPADS)
        find_package(SDL2 2.0.16 CONFIG)
    endif()
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(core)
if(STACKWELL_GUI)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(STACKWELL_GUI)
    include(cmake/Install.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
