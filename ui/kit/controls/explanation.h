#pragma once

#include <QLabel>

namespace stackwell {

/// Returns a label of subdued text that explains a control in a dialog.
QLabel* explanation(const QString& text);

} // namespace stackwell
