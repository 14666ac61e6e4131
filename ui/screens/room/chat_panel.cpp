#include "chat_panel.h"

#include "accessibility.h"
#include "connection_text.h"
#include "language.h"
#include "slim_scroll_bar.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace stackwell {

namespace {

constexpr int kChatLinesKept = 300;

} // namespace

ChatPanel::ChatPanel()
    : m_lines(new QPlainTextEdit)
    , m_entry(new QLineEdit)
{
    m_lines->setReadOnly(true);
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->setMaximumBlockCount(kChatLinesKept);
    m_lines->setVerticalScrollBar(new SlimScrollBar);
    m_lines->setFocusPolicy(Qt::ClickFocus);
    m_lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_entry->setMaxLength(kMaxChatCharacters);
    m_entry->setTextMargins(6, 4, 6, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_lines, 1);
    column->addWidget(m_entry);

    connect(m_entry, &QLineEdit::returnPressed, this, [this] {
        if (!m_canSend || m_entry->text().trimmed().isEmpty())
            return;
        emit said(m_entry->text());
        m_entry->clear();
    });
    keepTranslated(this, [this] {
        // A line would otherwise run the way that its first name does.
        QTextOption option = m_lines->document()->defaultTextOption();
        option.setTextDirection(QGuiApplication::layoutDirection());
        m_lines->document()->setDefaultTextOption(option);
        m_lines->setAccessibleName(tr("Chat"));
        m_entry->setPlaceholderText(tr("Say something"));
        m_entry->setAccessibleName(m_entry->placeholderText());
    });
}

void ChatPanel::add(const Message& line)
{
    if (const auto* chat = std::get_if<ChatLine>(&line))
        addLine(chat->name, chat->text);
    else
        addNote(ConnectionText::ofAnnouncement(line));
}

void ChatPanel::addNote(const QString& text)
{
    addLine({}, text);
}

bool ChatPanel::isTyping() const
{
    return m_entry->hasFocus() && !m_entry->text().isEmpty();
}

void ChatPanel::addLine(const QString& speaker, const QString& text)
{
    QScrollBar& bar = *m_lines->verticalScrollBar();
    const bool followsEnd = bar.value() == bar.maximum() || !isVisible();
    QTextCursor cursor(m_lines->document());
    cursor.movePosition(QTextCursor::End);
    if (!m_lines->document()->isEmpty())
        cursor.insertBlock();
    // Without colours of their own, the lines follow a change of theme.
    QTextCharFormat ofSpeaker;
    ofSpeaker.setFontWeight(QFont::Bold);
    QTextCharFormat ofText;
    ofText.setFontItalic(speaker.isEmpty());
    const QString lead = speaker.isEmpty() ? QString() : speaker + u": "_s;
    cursor.insertText(lead, ofSpeaker);
    cursor.insertText(text, ofText);
    if (followsEnd)
        m_lines->moveCursor(QTextCursor::End);
    if (isVisible())
        announce(*this, lead + text);
}

} // namespace stackwell
