#pragma once

#include <QString>
#include <QWidget>

namespace stackwell {

// These give no path if the player cancels.

/// A name typed without an ending gets that of `suggestedName`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter);
QString askWhatToOpen(QWidget* parent, const QString& title, const QString& filter);

QStringList askWhichToOpen(QWidget* parent, const QString& title, const QString& filter);
QString replayFileFilter();

} // namespace stackwell
