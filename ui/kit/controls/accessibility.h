#pragma once

#include <QStringList>
#include <QWidget>

namespace stackwell {

/// Passes a window's announcements to the screen reader. Those of one moment go as one, or the last would cut off the
/// others.
class Announcer : public QObject {
    Q_OBJECT

public:
    static Announcer& of(const QWidget& widget);

    void add(const QString& text);

signals:
    void announced(const QString& text);
    void focusPassed(QWidget* control);

private:
    explicit Announcer(QWidget& window);

    QStringList m_texts;
};

/// Has a screen reader say the text, without moving the focus. It does nothing while `source` is hidden.
void announce(const QWidget& source, const QString& text);

/// Use this in `focusInEvent()`, in place of `setFocus()`. After that event, Qt tells the screen reader that its
/// receiver has the focus, even if it no longer does.
void passFocusTo(QWidget& control);

/// Makes Tab follow the reading order of a dialog's layouts. By default, Qt uses the order in which the controls were
/// created.
void orderTabsByLayout(QWidget& dialog);

} // namespace stackwell
