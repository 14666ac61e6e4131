#pragma once

#include "result.h"

#include <QList>
#include <QMap>
#include <QStringList>

namespace stackwell {

struct IniValue {
    QStringList items; ///< Split at the commas outside quotation marks.
    int line = 0;

    /// Returns the value as one text, with its commas put back, for a key that does not take a list.
    QString text() const { return items.join(u", "); }

    bool operator==(const IniValue& other) const { return items == other.items; }
};

/// Keys and section names are in lower case.
using IniSection = QMap<QString, IniValue>;

struct IniContents {
    QMap<QString, IniSection> sections;
    QList<Error> problems;
};

/// The section that holds the keys before any heading, as in QSettings.
constexpr QLatin1StringView kGeneralSection("general");

/// Parses what QSettings writes, also after it was edited by hand. QSettings itself is not used for reading: it cannot
/// read UTF-16, is case-sensitive, lets one stray quotation mark swallow the rest of the file, and never says which
/// line is wrong.
IniContents parseIni(const QString& text);

} // namespace stackwell
