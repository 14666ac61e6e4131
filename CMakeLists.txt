cmake_minimum_required(VERSION 3.25)
project(Stackwell VERSION 0.1.0 DESCRIPTION "Falling-block game" LANGUAGES CXX)

set(STACKWELL_APP_ID org.stackwell.Stackwell)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(STACKWELL_GUI "Build the game's window; without it, only the core and stackwell-cli" ON)
option(STACKWELL_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(STACKWELL_PRECOMPILED_HEADERS "Precompile Qt's headers" OFF)
option(STACKWELL_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
set(STACKWELL_SANITIZERS "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
if(STACKWELL_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
endif()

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
