stackwell_layer(stackwell_rules FOLDER rules)

find_package(Threads REQUIRED)
stackwell_layer(stackwell_search FOLDER search USES stackwell_rules Threads::Threads)
# A seed gives the same puzzle everywhere only if each sum and product is rounded the same way.
target_compile_options(stackwell_search PRIVATE $<${gcc_or_clang}:-ffp-contract=off>)
# Each builds the same inner loops for its own kind of processor.
set_source_files_properties(search/kernels.cpp search/kernels_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The tests spend their time in these two, and would take minutes without optimisation.
if(STACKWELL_SANITIZERS)
    target_compile_options(stackwell_rules PRIVATE -O2)
    target_compile_options(stackwell_search PRIVATE -O1)
endif()

stackwell_layer(stackwell_base FOLDER base USES Qt6::Core EXCEPT "/mingw_startup[.]cpp$" CONFIGURE LIKE core_code)
if(MINGW)
    # Nothing calls it, so the linker would not take it from a library.
    target_sources(stackwell_base INTERFACE
        $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${CMAKE_CURRENT_SOURCE_DIR}/base/mingw_startup.cpp>)
endif()
set_source_files_properties(base/plugin_path.cpp PROPERTIES
    COMPILE_DEFINITIONS STACKWELL_PLUGINS_FROM_PROGRAM="${plugins_from_program}")
stackwell_layer(stackwell_formats FOLDER formats USES stackwell_base stackwell_search CONFIGURE LIKE core_code)

stackwell_layer(stackwell_input FOLDER input USES stackwell_formats CONFIGURE LIKE core_code)
stackwell_layer(stackwell_model FOLDER model USES stackwell_formats CONFIGURE MOC LIKE core_code)
stackwell_layer(stackwell_players FOLDER players USES stackwell_model CONFIGURE MOC LIKE core_code)
stackwell_layer(stackwell_profile FOLDER profile USES stackwell_input stackwell_players CONFIGURE MOC LIKE core_code)
stackwell_layer(stackwell_net FOLDER net USES stackwell_profile EXCEPT "/sockets/[^/]*$" CONFIGURE MOC LIKE core_code)
stackwell_layer(stackwell_activities FOLDER activities USES stackwell_net CONFIGURE MOC LIKE core_code)

# Qt Network would slow every start if the programs linked it, so it is in a plug-in that only a room loads.
stackwell_plugin(network FOLDER net/sockets USES stackwell_base Qt6::Network)
target_include_directories(network PRIVATE net)
if(STACKWELL_UPNP AND MINIUPNPC_LIBRARY AND MINIUPNPC_INCLUDE_DIR)
    target_link_libraries(network PRIVATE ${MINIUPNPC_LIBRARY} "$<$<BOOL:${WIN32}>:ws2_32;iphlpapi>")
    target_include_directories(network SYSTEM PRIVATE ${MINIUPNPC_INCLUDE_DIR})
    target_compile_definitions(network PRIVATE STACKWELL_HAS_UPNP $<$<BOOL:${MINGW}>:MINIUPNP_STATICLIB>)
else()
    message(STATUS "Building without UPnP")
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shape_sets CONFIGURE_DEPENDS ${resources}/shapes/*.shapes)
qt_add_resources(stackwell_formats shapes PREFIX / BASE ${resources} FILES ${shape_sets})
qt_add_resources(stackwell_formats openers PREFIX / BASE ${resources} FILES ${resources}/openers.book)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.pack)
qt_add_resources(stackwell_formats lessons PREFIX / BASE ${resources} FILES ${lessons})
file(GLOB styles CONFIGURE_DEPENDS ${resources}/styles/*.ini)
qt_add_resources(stackwell_profile styles PREFIX / BASE ${resources} FILES ${styles})
