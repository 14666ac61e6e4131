// Compiled only by mingw-w64, and linked into each program so that it runs before main().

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
