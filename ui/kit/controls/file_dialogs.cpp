#include "file_dialogs.h"

#include "result.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>

namespace stackwell {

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
    return QFileDialog::getOpenFileName(parent, title, {},
                                        filter + u";;"_s + QCoreApplication::translate("FileDialogs", "All files (*)"));
}

} // namespace stackwell
