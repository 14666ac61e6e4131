#pragma once

#include "result.h"

#include <QString>
#include <QWidget>

#include <functional>

namespace stackwell {

// All show their text as plain text, whatever a player has put in it.

/// Asks before a step that cannot be undone. Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& verb);
/// Asks in a small pop-up at the control, where the player is looking, and returns at once.
void askAt(QWidget& control, const QString& question, const QString& verb, const std::function<void()>& action);
void showError(QWidget* parent, const Error& error);
/// The details, if there are any, are behind a button.
void showWarning(QWidget* parent, const QString& text, const QString& details);

} // namespace stackwell
