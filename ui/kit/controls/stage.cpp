#include "stage.h"

#include "accessibility.h"
#include "caption.h"
#include "clipping.h"
#include "game_button.h"
#include "language.h"
#include "notices.h"
#include "theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QScreen>
#include <QSizeF>
#include <QStackedLayout>

namespace stackwell {

namespace {

constexpr QSizeF kSmallestStageEms(46.6, 38.3);
constexpr qreal kEmsAcross = 60;
constexpr qreal kEmsDown = 52;
constexpr qreal kSmallestStageEmPx = 12;
constexpr qreal kNarrowestFlashEms = 14;
constexpr std::chrono::milliseconds kShortestFlash(2500);
constexpr std::chrono::milliseconds kFlashTimePerCharacter(80);

class Toast : public Caption {
public:
    explicit Toast(QWidget* parent)
        : Caption(TextStyle::Strong, role::kOnAccent, parent)
    {
        setAlignment(Qt::AlignCenter);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setWordWrap(true);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        paintCard(painter, rect(), 0.5 * emOf(*this), palette().color(role::kAccent), palette().color(role::kAccent));
        painter.end();
        Caption::paintEvent(event);
    }
};

QWidget* createNoticeBanner(Notices& notices, QWidget* parent)
{
    auto* banner = new QWidget(parent);
    banner->setObjectName("notice");
    banner->setAutoFillBackground(true);
    banner->setBackgroundRole(role::kLitCard);
    auto* text = new Caption(TextStyle::Small, role::kGold);
    text->setWordWrap(true);
    auto* dismiss = new GameButton(GameButton::Weight::Quiet);
    dismiss->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(banner);
    row->addWidget(text, 1);
    row->addWidget(dismiss);

    const auto refresh = [=, &notices] {
        text->setText(notices.unread().value(0));
        dismiss->setText(Stage::tr("Dismiss"));
        banner->setVisible(!notices.unread().isEmpty());
    };
    QObject::connect(&notices, &Notices::changed, banner, refresh);
    QObject::connect(dismiss, &GameButton::clicked, &notices, &Notices::dismissOldest);
    keepTranslated(banner, refresh);
    return banner;
}

} // namespace

Stage::Stage(Notices& notices, QWidget* parent)
    : QWidget(parent)
    , m_backdrop(new Backdrop(this))
    , m_screens(new QStackedLayout)
    , m_flash(new Toast(this))
{
    m_flashEnd.setSingleShot(true);
    connect(&m_flashEnd, &QTimer::timeout, m_flash, &QWidget::hide);

    setAttribute(Qt::WA_OpaquePaintEvent);
    scaleType();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createNoticeBanner(notices, this));
    column->addLayout(m_screens, 1);
}

void Stage::addScreen(QWidget* screen)
{
    m_screens->addWidget(screen);
}

void Stage::showScreen(QWidget* screen)
{
    m_flash->hide();
    m_screens->setCurrentWidget(screen);
    screen->setFocus();
}

QWidget* Stage::currentScreen() const
{
    return m_screens->currentWidget();
}

void Stage::flash(const QString& text, const QWidget* well)
{
    m_flash->setText(text);
    const int padding = ems(*this, 0.6);
    const int room = well != nullptr ? std::max(well->width(), ems(*this, kNarrowestFlashEms)) : width();
    const int textWidth = std::min(m_flash->sizeHint().width(), room - 3 * padding);
    m_flash->setContentsMargins(padding, padding, padding, padding);
    m_flash->resize(QSize(textWidth, m_flash->heightForWidth(textWidth)).grownBy(m_flash->contentsMargins()));
    const QPoint top = well != nullptr ? well->mapTo(this, QPoint(well->width() / 2, well->height() / 4))
                                       : QPoint(width() / 2, padding);
    m_flash->move(top - QPoint(m_flash->width() / 2, 0));
    m_flash->raise();
    m_flash->show();
    m_flashEnd.start(std::max(kShortestFlash, static_cast<int>(text.size()) * kFlashTimePerCharacter));
    announce(*this, text);
}

/// Fixed, because what the screens ask for grows with the window, and would keep it from shrinking again.
QSize Stage::minimumSizeHint() const
{
    return (kSmallestStageEms * smallestEm()).toSize();
}

void Stage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    paintEachRect(painter, event->region(), [&](const QRect& /*rect*/) { paintBackdrop(painter, *this); });
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    m_backdrop->prepare();
    scaleType();
}

/// The system's size of type, as far as the smallest window then still fits on the screen.
qreal Stage::smallestEm() const
{
    const QSizeF room = screen()->availableSize() * 0.9;
    return std::max(
        kSmallestStageEmPx,
        std::min({systemEm(), room.width() / kSmallestStageEms.width(), room.height() / kSmallestStageEms.height()}));
}

void Stage::scaleType()
{
    setMinimumSize(minimumSizeHint());
    setFont(withPixelSize({}, std::max(smallestEm(), std::min(width() / kEmsAcross, height() / kEmsDown))));
}

} // namespace stackwell
