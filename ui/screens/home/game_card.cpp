#include "game_card.h"

#include "colors.h"
#include "lettering.h"
#include "theme.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QSizePolicy>
#include <QStyle>

#include <cmath>
#include <utility>

namespace stackwell {

namespace {

constexpr qreal kCardHeightEm = 4.9;
constexpr qreal kCardArtEm = 3;
constexpr qreal kCardPaddingEm = 0.85;

} // namespace

GameCard::GameCard(BlockArt art, Opens opens, QWidget* parent)
    : QAbstractButton(parent)
    , m_art(std::move(art))
    , m_opens(opens)
{
    setCheckable(true);
    // This makes it a radio button to screen readers.
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &GameCard::clicked, this, [this] {
        if (std::exchange(m_startsOnClick, true))
            emit started();
    });
}

void GameCard::setCardText(const CardText& text)
{
    m_text = text;
    setAccessibleName(text.title);
    setAccessibleDescription(text.description + u'\n' + text.note);
    update();
}

QSize GameCard::sizeHint() const
{
    return {ems(*this, 16), ems(*this, kCardHeightEm)};
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    const QColor fill = palette().color(isChecked() || underMouse() ? role::kLitCard : role::kCard);
    const QColor edge = palette().color(hasFocus() ? role::kAccent : role::kQuietText);
    paintCard(painter, rect(), 0.7 * em, fill, isChecked() ? edge : outlineIn(palette()),
              isChecked() ? std::max(2.0, std::round(em / 6)) : 1);

    const auto mirrored = [this](const QRectF& area) {
        return QStyle::visualRect(layoutDirection(), rect(), area.toRect());
    };
    const qreal padding = kCardPaddingEm * em;
    m_art.paint(painter, mirrored({padding, 0, kCardArtEm * em, static_cast<qreal>(height())}), lookOf(*this));

    const qreal left = 2 * padding + kCardArtEm * em;
    const qreal textWidth = width() - left - padding;
    painter.setFont(styledFont(*this, TextStyle::Small));
    const QFontMetricsF small(painter.font());
    const qreal titleWidth = QFontMetricsF(styledFont(*this, TextStyle::Heading)).horizontalAdvance(m_text.title);
    const qreal noteWidth = small.horizontalAdvance(m_text.note) + 2;
    // The title comes first; a note that has no room beside it takes the description's second line.
    const bool isNoteBelow = !m_text.note.isEmpty() && titleWidth + noteWidth + em / 2 > textWidth;
    const bool wraps = !isNoteBelow && small.horizontalAdvance(m_text.description) > textWidth - 2;
    const bool dropsDescription = isNoteBelow && m_text.need == CardText::Description::Spare
        && small.horizontalAdvance(m_text.description) > textWidth;
    const qreal lineHeight = std::ceil(small.lineSpacing());
    const qreal descriptionHeight = (wraps || (isNoteBelow && !dropsDescription) ? 2 : 1) * lineHeight;
    const qreal titleHeight = 1.6 * em;
    const QRectF titleLine(left, (height() - titleHeight - descriptionHeight) / 2 - 0.1 * em, textWidth, titleHeight);

    painter.setPen(palette().color(role::kQuietText));
    const QRectF firstLine(left, titleLine.bottom(), textWidth, lineHeight);
    if (wraps) {
        // The text is shortened enough that it cannot wrap onto a third line.
        painter.drawText(mirrored(firstLine.adjusted(0, 0, 0, lineHeight + 2)), Qt::TextWordWrap,
                         small.elidedText(m_text.description, Qt::ElideRight, 1.8 * textWidth));
    } else if (!dropsDescription) {
        drawFitted(painter, mirrored(firstLine), Qt::AlignLeft, m_text.description);
    }
    painter.setPen(palette().color(role::kGold));
    drawFitted(painter, mirrored(isNoteBelow ? firstLine.translated(0, descriptionHeight - lineHeight) : titleLine),
               isNoteBelow ? Qt::AlignLeft : Qt::AlignRight, m_text.note);
    painter.setFont(styledFont(*this, TextStyle::Heading));
    painter.setPen(palette().color(role::kText));
    drawFitted(painter, mirrored(titleLine), Qt::AlignLeft, m_text.title);
}

void GameCard::keyPressEvent(QKeyEvent* event)
{
    // The arrows are for the list, which knows where the cards lie.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
        event->ignore();
    else if (!event->isAutoRepeat())
        emit started();
}

void GameCard::mousePressEvent(QMouseEvent* event)
{
    m_startsOnClick = isChecked() || m_opens == Opens::AtOnce;
    setFocus(Qt::MouseFocusReason);
    QAbstractButton::mousePressEvent(event);
}

void GameCard::focusInEvent(QFocusEvent* event)
{
    setChecked(true);
    QAbstractButton::focusInEvent(event);
}

} // namespace stackwell
