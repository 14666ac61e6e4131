#pragma once

#include "cell_style.h"
#include "notices.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace stackwell {

/// The cell styles: those that come with the game, and the files in the player's folder. A style's key is the name of
/// its file, without the ending if it is bundled.
class StyleLibrary {
public:
    StyleLibrary(QString folder, Notices& notices);

    static QStringList bundledKeys();
    static CellStyle usual();
    QStringList keys() const;
    /// Tells the player what is wrong with a file that cannot be used.
    std::optional<CellStyle> find(const QString& key) const;

private:
    QString m_folder;
    Notices& m_notices;
};

} // namespace stackwell
