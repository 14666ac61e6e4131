#include "overlay.h"

#include "accessibility.h"
#include "colors.h"
#include "lettering.h"

#include <QEvent>
#include <QLabel>
#include <QMetaObject>
#include <QPainter>
#include <QStringList>
#include <QVBoxLayout>

namespace stackwell {

Overlay::Overlay(qreal widthEm, QWidget* parent)
    : QWidget(parent)
    , m_widthEm(widthEm)
    , m_card(new QWidget(this))
    , m_content(new QVBoxLayout(m_card))
    , m_edgeColor(role::kEdge)
{
    m_content->setSizeConstraint(QLayout::SetNoConstraint);
    parent->installEventFilter(this);
    hide();
}

void Overlay::setEdgeColor(QPalette::ColorRole color)
{
    m_edgeColor = color;
    update();
}

bool Overlay::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (isVisible()
        && (type == QEvent::Show || type == QEvent::Resize || type == QEvent::FontChange
            || type == QEvent::LayoutRequest))
        placeCard();
    // Announce the card later, when all its texts have been set.
    if (type == QEvent::Show)
        QMetaObject::invokeMethod(this, &Overlay::introduce, Qt::QueuedConnection);
    return QWidget::event(event);
}

bool Overlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Overlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), faded(palette().color(role::kBackdropFoot), 0.45));
    paintCard(painter, m_card->geometry(), emOf(*this), palette().color(role::kCard), palette().color(m_edgeColor),
              m_edgeColor == role::kEdge ? 1 : 2);
}

bool Overlay::focusNextPrevChild(bool next)
{
    QWidget* const first = focusWidget() != nullptr ? focusWidget() : this;
    const auto step = [next](QWidget* from) { return next ? from->nextInFocusChain() : from->previousInFocusChain(); };
    for (QWidget* widget = step(first); widget != first; widget = step(widget)) {
        if (m_card->isAncestorOf(widget) && widget->isVisible() && widget->isEnabled()
            && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

/// Has a screen reader read the card's texts. The focus goes to a button, so they would otherwise not be read.
void Overlay::introduce()
{
    QStringList texts;
    for (const QLabel* label : findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty())
            texts.append(label->text());
    }
    setAccessibleName(texts.value(0));
    setAccessibleDescription(texts.join(u'\n'));
    announce(*this, accessibleDescription());
}

void Overlay::placeCard()
{
    const int margin = ems(*this, 1.4);
    // Set these only on a change: even the same spacing requests another layout, which would call this again endlessly.
    if (m_content->contentsMargins().left() != margin) {
        m_content->setContentsMargins(margin, margin, margin, margin);
        m_content->setSpacing(ems(*this, 0.35));
    }
    const int cardWidth = std::min(width() - margin, ems(*this, m_widthEm));
    const int wanted = m_content->hasHeightForWidth() ? m_content->totalHeightForWidth(cardWidth)
                                                      : m_content->totalSizeHint().height();
    QRect card(0, 0, cardWidth, std::min(wanted, height()));
    card.moveCenter(rect().center());
    m_card->setGeometry(card);
    update();
}

} // namespace stackwell
