#pragma once

#include "replay_file.h"

#include <QCoreApplication>
#include <QStringList>

namespace stackwell {

class Navigator;
struct ImportReport;

/// Opens replays from outside the profile. Those of other programs are kept among the imports.
class ReplayOpener {
    Q_DECLARE_TR_FUNCTIONS(ReplayOpener)

public:
    explicit ReplayOpener(Navigator& navigator)
        : m_navigator(navigator)
    {
    }

    /// A pack of exercises is played. One replay is watched at once. Several files, or a folder, are imported and then
    /// listed.
    void openFiles(const QStringList& paths) const;
    void openText(const QString& text) const;
    /// Shows the error if that is what it gets.
    void watch(Result<OpenedReplay> replay) const;

private:
    void readAndWatch(const std::function<Result<OpenedReplay>(const ReplayReading&)>& read) const;
    void importAll(const QStringList& paths) const;
    void tell(const ImportReport& report, bool isComplete) const;

    Navigator& m_navigator;
};

} // namespace stackwell
