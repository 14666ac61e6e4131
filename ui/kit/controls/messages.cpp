#include "messages.h"

#include <QAbstractButton>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace stackwell {

bool confirm(QWidget* parent, const QString& question, const QString& verb)
{
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), question, QMessageBox::Cancel,
                    parent->window());
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* yes = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

void showError(QWidget* parent, const Error& error)
{
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), error.message(), QMessageBox::Ok,
                    parent->window());
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace stackwell
