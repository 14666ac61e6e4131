stackwell_layer(stackwell_command_line FOLDER common
    USES stackwell_formats
    SOURCES
        command_line.cpp command_line.h
)
target_compile_definitions(stackwell_command_line PRIVATE STACKWELL_VERSION="${PROJECT_VERSION}")

stackwell_layer(stackwell_commands FOLDER cli
    USES stackwell_command_line stackwell_storage
    SOURCES
        commands.cpp commands.h
)

add_executable(stackwell-cli cli_main.cpp)
target_link_libraries(stackwell-cli PRIVATE stackwell_commands)
stackwell_configure(stackwell-cli)
