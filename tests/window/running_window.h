#pragma once

#include "card_list.h"
#include "game_card.h"
#include "home_activity.h"
#include "main_window.h"
#include "running_copy.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QApplication>
#include <QCoreApplication>
#include <QDropEvent>
#include <QEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QObject>
#include <QPushButton>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <memory>

class QPushButton;

namespace stackwell {

/// The real window on the offscreen platform, with a clock that the test moves.
struct RunningWindow : RunningCopy {
    explicit RunningWindow(const Sandbox& sandbox)
        : RunningCopy(sandbox)
        , window(context, std::make_unique<HomeActivity>(context))
    {
        window.show();
        activate(window);
    }

    static void activate(QWidget& widget)
    {
        QCoreApplication::processEvents();
        widget.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &widget);
    }

    bool open(std::unique_ptr<Activity> next) override { return window.navigator().open(std::move(next)); }
    Activity& activity() const override { return window.navigator().activity(); }

    QString facts(const QString& questions) { return factsOf(model().game(), questions); }

    /// To whatever has the focus, as a keyboard would.
    static void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        // A release and a press within one millisecond would be taken for the desktop's key repeat.
        QThread::msleep(2);
        QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
        QCoreApplication::processEvents();
    }

    /// As X11 sends it: with a scan code and a timestamp, and never flagged as a repeat.
    static void send(QEvent::Type type, Qt::Key key, quint32 scanCode, ulong timestampMs,
                     Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent event(type, key, modifiers, scanCode, 0, 0);
        event.setTimestamp(timestampMs);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    /// As a file manager does.
    void drop(const QStringList& paths)
    {
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls.append(QUrl::fromLocalFile(path));
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter(QPoint(9, 99), Qt::CopyAction, &data, {}, {});
        QDropEvent release({9, 99}, Qt::CopyAction, &data, {}, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &release})
            QCoreApplication::sendEvent(&window, event);
    }

    /// Opened by the last key or click.
    template<typename Dialog>
    Dialog& dialog()
    {
        auto* found = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        if (found == nullptr)
            qFatal("%s is not open", Dialog::staticMetaObject.className());
        activate(*found);
        return *found;
    }

    template<typename Widget>
    Widget& part() const
    {
        // Screens that were left wait for the event loop to delete them.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* found = window.findChild<Widget*>();
        if (found == nullptr)
            qFatal("There is no %s", Widget::staticMetaObject.className());
        return *found;
    }

    /// Starts the card of Home that has this title, as Enter on it would.
    void openCard(const QString& title) const
    {
        for (GameCard* card : part<CardList>().cards()) {
            if (card->cardText().title == title) {
                card->setFocus();
                return type(Qt::Key_Return);
            }
        }
        qFatal("There is no card called %s", qPrintable(title));
    }

    MainWindow window;
};

inline QPushButton* buttonNamed(const QWidget& parent, const QString& text)
{
    for (QPushButton* button : parent.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text)
            return button;
    }
    qFatal("no button says %s", qPrintable(text));
}

inline void clickButton(const QWidget& parent, const QString& text)
{
    QTest::mouseClick(buttonNamed(parent, text), Qt::LeftButton);
}

/// Clicks that button in the message box that is about to open.
inline void answerWith(const QString& text)
{
    QTimer::singleShot(0, qApp, [text] { clickButton(*QApplication::activeModalWidget(), text); });
}

/// All that the visible labels say.
inline QString textsIn(const QWidget& parent)
{
    QStringList texts;
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts.append(label->text());
    }
    return texts.join('\n');
}

} // namespace stackwell
