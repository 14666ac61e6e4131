#pragma once

#include <QString>
#include <QWidget>

namespace stackwell {

/// Has a screen reader say the text now, without moving the focus.
void announce(QWidget& source, const QString& text);

/// Makes Tab go through a dialog as its layouts read. Qt's own order is that in which the controls were made.
void orderTabsByLayout(QWidget& dialog);

} // namespace stackwell
