#include "file_dialogs.h"

#include "result.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>

namespace stackwell {

namespace {

QString orAllFiles(const QString& filter)
{
    return filter + u";;"_s + QCoreApplication::translate("FileDialogs", "All files (*)");
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString replayFileFilter()
{
    return QCoreApplication::translate("FileDialogs", "Stackwell replays (*.stackwell)");
}

QString askWhatToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileName(parent, title, {}, orAllFiles(filter));
}

QStringList askWhichToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileNames(parent, title, {}, orAllFiles(filter));
}

} // namespace stackwell
