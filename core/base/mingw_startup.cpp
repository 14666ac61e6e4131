// Every program that mingw-w64 builds has this file, and no other has.

#include <QByteArray>

namespace {

/// When a thread ends, mingw-w64 frees its thread_local objects before it runs their destructors. Qt keeps such an
/// object for compiled regular expressions, so any thread that had matched one would crash as it ends.
void interpretRegularExpressions()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
