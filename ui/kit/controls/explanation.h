#pragma once

#include <QLabel>

namespace stackwell {

/// Small print under a control of a dialog.
QLabel* explanation(const QString& text);

} // namespace stackwell
