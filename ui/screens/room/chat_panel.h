#pragma once

#include "room_messages.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace stackwell {

/// A room's chat, with who has come and gone. Nothing in it is ever taken for markup.
class ChatPanel : public QWidget {
    Q_OBJECT

public:
    ChatPanel();

    /// A ChatLine, an Arrival or a Departure.
    void add(const Message& line);
    /// What the game itself has to say.
    void addNote(const QString& text);
    bool isTyping() const;
    /// What is typed meanwhile stays in the field.
    void setCanSend(bool canSend) { m_canSend = canSend; }

signals:
    void said(const QString& text);

private:
    void addLine(const QString& speaker, const QString& text);

    QPlainTextEdit* m_lines;
    QLineEdit* m_entry;
    bool m_canSend = false;
};

} // namespace stackwell
