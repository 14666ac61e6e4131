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

# The moc of Qt 6.4 stumbles over libstdc++'s namespace attribute in a header that includes none of Qt's first.
# By its full path, or moc reports a file that is not there, and so runs again in every build.
get_target_property(qt_include_folders Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_file(STACKWELL_QGLOBAL qglobal.h PATHS ${qt_include_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
set(CMAKE_AUTOMOC_MOC_OPTIONS --include ${STACKWELL_QGLOBAL})

# stackwell_configure(target [MOC] [SMALL] [PRECOMPILE header...])
#
# SMALL is for widgets, whose time is spent inside Qt: optimising them for size saves memory and costs no speed.
function(stackwell_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;SMALL" "" "PRECOMPILE")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ${arg_MOC}
        COMPILE_WARNING_AS_ERROR ${STACKWELL_WARNINGS_AS_ERRORS})
    target_compile_options(${target} PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/W4;/utf-8,-Wall;-Wextra;-Wconversion>")
    # Clang's -Wconversion includes this one and GCC's does not; without it both ask for the same.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-sign-conversion>)
    if(arg_SMALL)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-Os>)
    endif()
    if(STACKWELL_PRECOMPILED_HEADERS AND arg_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()

# stackwell_layer(name FOLDER folder [USES target...] [CONFIGURE argument...] SOURCES file...)
#
# A layer sees the headers of those that it uses and no others, so an include that points the wrong way does not compile.
function(stackwell_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "USES;SOURCES;CONFIGURE")
    list(TRANSFORM arg_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/)
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC ${arg_FOLDER})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    # A literal cannot then reach a player without tr() or a deliberate conversion.
    target_compile_definitions(${name} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    stackwell_configure(${name} ${arg_CONFIGURE})
    set_property(GLOBAL APPEND PROPERTY STACKWELL_SOURCES ${arg_SOURCES})
endfunction()
