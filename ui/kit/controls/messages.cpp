#include "messages.h"

#include "theme.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFrame>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

#include <algorithm>

namespace stackwell {

bool confirm(QWidget* parent, const QString& question, const QString& verb)
{
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), question, QMessageBox::Cancel,
                    parent->window());
    useDialogLook(&box);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* yes = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

void askAt(QWidget& control, const QString& question, const QString& verb, const std::function<void()>& action)
{
    auto* popup = new QDialog(&control, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAccessibleName(question);
    auto* frame = new QFrame;
    frame->setFrameStyle(QFrame::Box | QFrame::Plain);
    auto* text = new QLabel(question);
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* yes = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, popup, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, popup, &QDialog::reject);
    QObject::connect(popup, &QDialog::accepted, &control, action);

    auto* column = new QVBoxLayout(frame);
    column->addWidget(text);
    column->addWidget(buttons);
    auto* outer = new QVBoxLayout(popup);
    outer->setContentsMargins({});
    outer->addWidget(frame);

    popup->setPalette(control.palette());
    popup->adjustSize();
    const QRect room = control.screen()->availableGeometry();
    QRect place(control.mapToGlobal(QPoint(0, control.height())), popup->size());
    if (place.bottom() > room.bottom())
        place.translate(0, -control.height() - place.height());
    place.moveRight(std::min(place.right(), room.right()));
    popup->move(place.topLeft());
    popup->show();
    yes->setDefault(true);
    yes->setFocus();
}

void showWarning(QWidget* parent, const QString& text, const QString& details)
{
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), text, QMessageBox::Ok,
                    parent->window());
    useDialogLook(&box);
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(details);
    box.setDefaultButton(QMessageBox::Ok);
    box.setEscapeButton(QMessageBox::Ok);
    box.exec();
}

void showError(QWidget* parent, const Error& error)
{
    showWarning(parent, error.message(), {});
}

} // namespace stackwell
