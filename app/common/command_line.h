#pragma once

#include "setup_format.h"

#include <QCommandLineParser>

#include <variant>

namespace stackwell {

enum class ExitCode : std::uint8_t { Done = 0, BadFile = 1, WrongCall = 2 };

/// How a program ends: its exit code, and the text to print, such as a result, an error or its help.
struct Exit {
    ExitCode code = ExitCode::Done;
    QString text;

    /// Prints the text, to standard error if it is a failure, and returns the status for main().
    int report() const;
};

Exit wrongCall(const Error& error);
Exit badFile(const Error& error);

/// Sets the application's name, and sets its version to the project's.
void describeProgram(const QString& name);

/// Adds --help and --version, and parses. Unlike QCommandLineParser::process(), it never ends the process, and it
/// keeps to our exit codes.
std::optional<Exit> parseCommandLine(QCommandLineParser& parser, const QStringList& arguments);

/// Adds the flags with those names, or else all of them.
void addSetupOptions(QCommandLineParser& parser, const QStringList& names = {});

/// Returns the set-up flags that were given on the command line.
SetupFields setupFieldsOf(const QCommandLineParser& parser);

/// Checks the flags, handling included, and reads the files that they name.
std::variant<Setup, Exit> loadSetup(const SetupFields& fields);

} // namespace stackwell
