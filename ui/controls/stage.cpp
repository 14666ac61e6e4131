#include "controls/stage.h"

#include "controls/caption.h"
#include "controls/game_button.h"
#include "notices.h"
#include "text/language.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QStackedLayout>

namespace stackwell {

namespace {

constexpr QSize kSmallestStage(560, 460);
constexpr qreal kEmsAcross = 60;
constexpr qreal kEmsDown = 52;
constexpr qreal kSmallestStageEmPx = 12;
constexpr std::chrono::milliseconds kFlashShownFor(2500);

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
    , m_screens(new QStackedLayout)
    , m_flash(new Caption(TextStyle::Strong, role::kOnAccent, this))
{
    m_flash->setAlignment(Qt::AlignCenter);
    m_flash->setAutoFillBackground(true);
    m_flash->setBackgroundRole(role::kAccent);
    m_flash->hide();
    m_flashEnd.setSingleShot(true);
    connect(&m_flashEnd, &QTimer::timeout, m_flash, &QWidget::hide);
    setPalette(gamePalette());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(kSmallestStage);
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
    m_screens->setCurrentWidget(screen);
    screen->setFocus();
}

QWidget* Stage::currentScreen() const
{
    return m_screens->currentWidget();
}

void Stage::flash(const QString& text)
{
    m_flash->setText(text);
    m_flash->resize(m_flash->sizeHint() + QSize(ems(*this, 2), ems(*this, 1)));
    m_flash->move((width() - m_flash->width()) / 2, ems(*this, 0.6));
    m_flash->raise();
    m_flash->show();
    m_flashEnd.start(kFlashShownFor);
}

/// Fixed, because what the screens ask for grows with the window, and would keep it from shrinking again.
QSize Stage::minimumSizeHint() const
{
    return kSmallestStage;
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBackdrop(painter, *this);
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    setFont(withPixelSize({}, std::max(kSmallestStageEmPx, std::min(width() / kEmsAcross, height() / kEmsDown))));
}

} // namespace stackwell
