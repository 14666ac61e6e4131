#include "page_screen.h"

#include "accessibility.h"
#include "caption.h"
#include "language.h"
#include "lettering.h"
#include "navigator.h"
#include "plate.h"

#include <QEvent>
#include <QStyle>

namespace stackwell {

PageScreen::PageScreen(Navigator& navigator, QSizeF largestEms)
    : Screen(navigator)
    , m_largestEms(largestEms)
    , m_card(new Plate(this))
    , m_title(new Caption(TextStyle::Title, role::kText))
    , m_header(new QHBoxLayout)
    , m_body(new QVBoxLayout)
    , m_foot(new QHBoxLayout)
{
    auto* column = new QVBoxLayout(m_card);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(m_header);
    column->addLayout(m_body, 1);
    column->addLayout(m_foot);
    m_header->addWidget(m_title, 1);
    m_back = addButton(GameButton::Weight::Normal, [&navigator] { navigator.run(Command::Back); });
    m_foot->addStretch();
    keepTranslated(this, [this] { m_back->setText(tr("Back")); });
}

void PageScreen::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

GameButton* PageScreen::addButton(GameButton::Weight weight, const std::function<void()>& action)
{
    auto* button = new GameButton(weight);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_foot->addWidget(button);
    connect(button, &GameButton::clicked, this, action);
    return button;
}

void PageScreen::showEvent(QShowEvent* /*event*/)
{
    orderTabsByLayout(*m_card);
}

void PageScreen::resizeEvent(QResizeEvent* /*event*/)
{
    spaceOut();
}

void PageScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        spaceOut();
    Screen::changeEvent(event);
}

void PageScreen::spaceOut()
{
    const int margin = ems(*this, 1);
    const QRect room = rect().adjusted(margin, margin, -margin, -margin);
    m_card->setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                            (m_largestEms * emOf(*this)).toSize().boundedTo(room.size()), room));
    m_card->layout()->setContentsMargins(margin, margin, margin, margin);
    m_card->layout()->setSpacing(ems(*this, 0.5));
}

} // namespace stackwell
