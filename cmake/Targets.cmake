# What every target of the project has in common.

if(STACKWELL_SANITIZERS)
    add_compile_options(-fsanitize=${STACKWELL_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${STACKWELL_SANITIZERS})
endif()
if(STACKWELL_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Nothing is exported but the plug-ins' entry points, so each program can drop the code that only the other one calls.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include(CheckLinkerFlag)
check_linker_flag(CXX LINKER:--gc-sections STACKWELL_HAS_GC_SECTIONS)
if(STACKWELL_HAS_GC_SECTIONS AND NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-ffunction-sections>)
    add_link_options($<$<CONFIG:Release>:LINKER:--gc-sections>)
endif()

# CMake hands these folders to moc, which needs nothing from the standard library. Reading it takes most of moc's time,
# and the moc of Qt 6.4 stumbles over libstdc++'s namespace attribute.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c[+][+](/|$)")

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

set(gcc_or_clang $<CXX_COMPILER_ID:GNU,Clang,AppleClang>)

# stackwell_configure(target [MOC] [LIKE kind])
#
# A kind, made by stackwell_kind(), gives the target its compiler options and its precompiled headers.
function(stackwell_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "LIKE" "")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ${arg_MOC}
        COMPILE_WARNING_AS_ERROR "${STACKWELL_WARNINGS_AS_ERRORS}")
    target_compile_options(${target} PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/W4;/utf-8,-Wall;-Wextra;-Wconversion>")
    # Clang's -Wconversion includes this one and GCC's does not; without it both ask for the same.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-sign-conversion>)
    if(arg_LIKE)
        target_link_libraries(${target} PRIVATE ${arg_LIKE})
        if(STACKWELL_PRECOMPILED_HEADERS)
            target_precompile_headers(${target} REUSE_FROM ${arg_LIKE}_headers)
        endif()
    endif()
endfunction()

# stackwell_kind(name USES target... HEADERS header... [OPTIONS option...] [DEFINITIONS definition...])
#
# Targets can share precompiled headers only if they are compiled with the same options, so one name stands for both.
function(stackwell_kind name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HEADERS;OPTIONS;DEFINITIONS")
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${arg_USES})
    target_compile_options(${name} INTERFACE ${arg_OPTIONS})
    target_compile_definitions(${name} INTERFACE ${arg_DEFINITIONS})
    if(STACKWELL_PRECOMPILED_HEADERS)
        set(empty ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
        file(CONFIGURE OUTPUT ${empty} CONTENT "")
        add_library(${name}_headers OBJECT EXCLUDE_FROM_ALL ${empty})
        target_link_libraries(${name}_headers PRIVATE ${name})
        target_precompile_headers(${name}_headers PRIVATE ${arg_HEADERS})
        set_target_properties(${name}_headers PROPERTIES UNITY_BUILD OFF)
        stackwell_configure(${name}_headers)
    endif()
endfunction()

set(STACKWELL_CORE_HEADERS <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QSet>
    <QThreadPool> <QTimer> <algorithm> <bitset> <functional> <set> <span> <variant>)
set(STACKWELL_WIDGET_HEADERS ${STACKWELL_CORE_HEADERS} <QApplication> <QComboBox> <QDialog> <QFormLayout> <QKeyEvent>
    <QLabel> <QLineEdit> <QPainter> <QPushButton>)

# With these, a literal cannot reach a player without tr() or a deliberate conversion.
set(no_casts QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
# An imported game goes the same way only if each sum and product is rounded as its own program rounded it.
stackwell_kind(core_code USES Qt6::Core HEADERS ${STACKWELL_CORE_HEADERS} DEFINITIONS ${no_casts}
    OPTIONS $<${gcc_or_clang}:-ffp-contract=off>)
if(STACKWELL_GUI)
    # Widgets spend their time inside Qt, so optimising them for size saves memory and costs no speed.
    stackwell_kind(widget_code USES Qt6::Widgets ${dbus} HEADERS ${STACKWELL_WIDGET_HEADERS}
        DEFINITIONS ${no_casts} $<$<BOOL:${dbus}>:STACKWELL_HAS_DBUS>
        OPTIONS $<$<AND:$<CONFIG:Release>,${gcc_or_clang}>:-Os>)
endif()

# stackwell_layer(name FOLDER folder [USES target...] [EXCEPT regex] [CONFIGURE argument...])
#
# A library of every source in the folder and below it, so that a new file needs no line here. A layer sees the headers
# of those that it uses and no others, so an include that points the wrong way does not compile.
function(stackwell_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;EXCEPT" "USES;CONFIGURE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDER}/*.cpp ${arg_FOLDER}/*.h)
    set_property(GLOBAL APPEND PROPERTY STACKWELL_SOURCES ${sources})
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    add_library(${name} STATIC ${sources})
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    target_include_directories(${name} PUBLIC ${folders})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    stackwell_configure(${name} ${arg_CONFIGURE})
endfunction()

# Plug-ins lie at the same place beside the programs in the build folder and when installed.
if(WIN32)
    set(STACKWELL_PLUGIN_FOLDER plugins)
    set(plugins_from_program plugins)
elseif(APPLE)
    set(plugins_from_program ../PlugIns)
else()
    set(STACKWELL_PLUGIN_FOLDER lib/stackwell CACHE STRING "Where the plug-ins go, under the prefix")
    file(RELATIVE_PATH plugins_from_program /${CMAKE_INSTALL_BINDIR} /${STACKWELL_PLUGIN_FOLDER})
endif()

# stackwell_plugin(name FOLDER folder USES target...)
function(stackwell_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "USES")
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDER}/*.cpp ${arg_FOLDER}/*.h)
    add_library(${name} MODULE ${sources})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    stackwell_configure(${name} MOC)
    cmake_path(ABSOLUTE_PATH plugins_from_program BASE_DIRECTORY ${STACKWELL_PROGRAM_FOLDER} NORMALIZE OUTPUT_VARIABLE folder)
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${folder})
    set_property(GLOBAL APPEND PROPERTY STACKWELL_PLUGINS ${name})
endfunction()
