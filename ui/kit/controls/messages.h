#pragma once

#include "result.h"

#include <QString>
#include <QWidget>

namespace stackwell {

// Both show their text as plain text, whatever a player has put in it.

/// Asks before a step that cannot be undone. Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& verb);
void showError(QWidget* parent, const Error& error);

} // namespace stackwell
