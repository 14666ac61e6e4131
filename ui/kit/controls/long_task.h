#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace stackwell {

/// Is told the share of the work that is done, from 0 to 1. Returns false once the player has cancelled it.
using ProgressReport = std::function<bool(double)>;

/// Does the work on another thread and waits for it. If that takes more than a moment, a dialog shows the progress.
/// Returns false if the player has cancelled.
bool runLongTask(QWidget* parent, const QString& text, const std::function<void(const ProgressReport&)>& work);

} // namespace stackwell
