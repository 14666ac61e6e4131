#pragma once

#include "setup_format.h"

#include <QCommandLineParser>

#include <variant>

namespace stackwell {

enum class ExitCode : std::uint8_t { Done = 0, BadFile = 1, WrongCall = 2 };

/// What a program says when it ends without doing its work: an error, or its help.
struct Exit {
    ExitCode code = ExitCode::Done;
    QString text;

    /// Prints the text, to standard error unless all is well, and gives the status for main().
    int report() const;
};

Exit wrongCall(const Error& error);
Exit badFile(const Error& error);

/// Names the program, and gives it the project's version.
void describeProgram(const QString& name);

/// Adds --help and --version, and parses. Unlike QCommandLineParser::process(), it never ends the process, and it
/// keeps to our exit codes.
std::optional<Exit> parseCommandLine(QCommandLineParser& parser, const QStringList& arguments);

void addSetupOptions(QCommandLineParser& parser);

/// The set-up flags that were given.
SetupFields setupFieldsOf(const QCommandLineParser& parser);

/// Checks the flags, handling included, and reads the files that they name.
std::variant<Setup, Exit> loadSetup(const SetupFields& fields);

} // namespace stackwell
