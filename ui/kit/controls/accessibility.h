#pragma once

#include <QString>
#include <QWidget>

namespace stackwell {

/// Has a screen reader say the text now, without moving the focus.
void announce(QWidget& source, const QString& text);

/// Makes Tab follow the reading order of a dialog's layouts. By default, Qt uses the order in which the controls were
/// created.
void orderTabsByLayout(QWidget& dialog);

} // namespace stackwell
