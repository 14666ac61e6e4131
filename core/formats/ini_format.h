#pragma once

#include "result.h"

#include <QList>
#include <QMap>
#include <QStringList>

namespace stackwell {

struct IniValue {
    QStringList items; ///< Split at the commas outside quotation marks.
    int line = 0;

    /// For a value that is no list: whoever typed a comma in it meant a comma.
    QString text() const { return items.join(u", "); }

    bool operator==(const IniValue& other) const { return items == other.items; }
};

/// Keys and section names are in lower case.
using IniSection = QMap<QString, IniValue>;

struct IniContents {
    QMap<QString, IniSection> sections;
    QList<Error> problems;
};

/// Where QSettings puts the keys that have no section.
constexpr QLatin1StringView kGeneralSection("general");

/// Reads what QSettings writes, and what people make of it. QSettings itself cannot: it knows no UTF-16, minds letter
/// case, lets one stray quotation mark swallow the rest of the file, and never says which line is wrong.
IniContents parseIni(const QString& text);

} // namespace stackwell
