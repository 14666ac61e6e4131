#include "backdrop.h"

#include "cell_painter.h"
#include "stage.h"
#include "theme.h"

#include <QLinearGradient>
#include <QPainter>
#include <QWidget>

#include <chrono>
#include <memory>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kRevealLength(600);
constexpr std::chrono::milliseconds kRevealFrame(16);
constexpr int kDraftCoarseness = 3;

} // namespace

Backdrop::Backdrop(QWidget* owner)
    : QObject(owner)
    , m_owner(owner)
    , m_reveal(this)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
    connect(&m_reveal, &QTimer::timeout, this, &Backdrop::revealMore);
    followLook(owner, [this] {
        m_change = Change::AtOnce;
        followChoices();
        updateWithChildren(m_owner->rect());
    });
}

Backdrop* Backdrop::behind(const QWidget& widget)
{
    for (const QWidget* above = &widget; !above->isWindow(); above = above->parentWidget()) {
        if (const auto* stage = qobject_cast<const Stage*>(above))
            return &stage->backdrop();
    }
    return nullptr;
}

std::optional<Scene> Backdrop::scene() const
{
    const Look::Choices& choices = lookOf(*m_owner).choices();
    return choices.showsScenes && choices.contrast == Contrast::Usual ? std::optional(m_scene) : std::nullopt;
}

void Backdrop::setScene(Scene scene, Change change)
{
    if (std::exchange(m_scene, scene) == scene)
        return;
    m_change = change;
    followChoices();
    if (change == Change::AtOnce)
        updateWithChildren(m_owner->rect());
    else
        prepare();
}

void Backdrop::prepare()
{
    if (const std::optional<Order> order = wanted(); order && order != m_shown && !m_rendering.valid() && !m_keepsDraft)
        render(*order);
}

void Backdrop::prepareDraft()
{
    const std::optional<Order> order = wanted();
    if (!order || m_shown || m_rendering.valid())
        return;
    m_keepsDraft = true;
    render({order->scene, order->scheme, order->pixels / kDraftCoarseness});
}

void Backdrop::replaceDraft()
{
    m_keepsDraft = false;
    prepare();
}

void Backdrop::render(const Order& order)
{
    m_ordered = order;
    const auto image = std::make_shared<std::promise<QImage>>();
    m_rendering = image->get_future();
    m_pool.start([this, image, order] {
        image->set_value(renderScene(order.scene, order.scheme, order.pixels));
        const auto showResult = [this] {
            if (m_rendering.valid() && m_rendering.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                collect();
            prepare();
        };
        QMetaObject::invokeMethod(this, showResult, Qt::QueuedConnection);
    });
}

void Backdrop::finish()
{
    m_keepsDraft = false;
    m_change = Change::AtOnce;
    for (prepare(); m_rendering.valid(); prepare())
        collect();
    m_reveal.stop();
    m_oldImage = {};
}

bool Backdrop::paint(QPainter& painter, const QWidget& widget)
{
    const std::optional<Order> order = wanted();
    if (!order)
        return false;
    if (!m_shown && m_rendering.valid())
        collect();
    if (!m_shown
        || (m_change == Change::AtOnce && (m_shown->scene != order->scene || m_shown->scheme != order->scheme)))
        finish();
    prepare();

    const QPoint corner = -(QPointF(widget.mapTo(m_owner, QPoint())) * widget.devicePixelRatio()).toPoint();
    painter.save();
    useDevicePixels(painter);
    // A draft is stretched, and so is the last image while the window is being resized.
    painter.drawImage(QRect(corner, order->pixels), m_image);
    if (const int top = qRound(m_revealedPx * widget.devicePixelRatio()); m_oldImage.size() == order->pixels)
        painter.drawImage(corner + QPoint(0, top), m_oldImage, m_oldImage.rect().adjusted(0, top, 0, 0));
    painter.restore();
    return true;
}

std::optional<Backdrop::Order> Backdrop::wanted() const
{
    if (!scene())
        return std::nullopt;
    // At a fractional scale the edge lies inside a pixel, which must be covered too.
    return Order{m_scene, lookOf(*m_owner).choices().scheme,
                 m_owner->size() * m_owner->devicePixelRatio() + QSize(1, 1)};
}

void Backdrop::followChoices()
{
    const QPalette& plain = lookOf(*m_owner).palette();
    if (const QPalette palette = scene() ? tintedFor(m_scene, plain) : plain; palette != m_owner->palette())
        m_owner->setPalette(palette);
    if (!scene()) {
        m_shown.reset();
        m_image = {};
    }
}

/// Qt leaves opaque children out of their parent's update, but here they paint the scene too.
void Backdrop::updateWithChildren(const QRect& area)
{
    m_owner->update(area);
    for (QWidget* child : m_owner->findChildren<QWidget*>()) {
        if (child->testAttribute(Qt::WA_OpaquePaintEvent) && child->window() == m_owner->window())
            child->update(area.translated(-child->mapTo(m_owner, QPoint())));
    }
}

void Backdrop::collect()
{
    const bool isGradual = m_change == Change::Gradually && m_shown && m_shown->pixels == m_ordered.pixels
        && lookOf(*m_owner).choices().effectsStrength > 0;
    const QImage before = std::exchange(m_image, m_rendering.get());
    m_oldImage = isGradual ? before : QImage();
    m_shown = m_ordered;
    if (!isGradual) {
        if (!m_owner->paintingActive())
            updateWithChildren(m_owner->rect());
        return;
    }
    m_revealedPx = 0;
    m_revealTime.start();
    m_reveal.start(kRevealFrame);
}

void Backdrop::revealMore()
{
    const auto reached = static_cast<int>(m_owner->height() * m_revealTime.elapsed() / kRevealLength.count());
    const int before = std::exchange(m_revealedPx, std::min(reached, m_owner->height()));
    updateWithChildren({0, before - 1, m_owner->width(), m_revealedPx - before + 2});
    if (reached >= m_owner->height()) {
        m_reveal.stop();
        m_oldImage = {};
    }
}

void paintBackdrop(QPainter& painter, const QWidget& widget)
{
    if (Backdrop* backdrop = Backdrop::behind(widget); backdrop != nullptr && backdrop->paint(painter, widget))
        return;
    const int top = -widget.mapTo(widget.window(), QPoint()).y();
    QLinearGradient gradient(0, top, 0, top + widget.window()->height());
    gradient.setColorAt(0, widget.palette().color(role::kBackdrop));
    gradient.setColorAt(1, widget.palette().color(role::kBackdropFoot));
    // At a fractional scale the widget's edge lies inside a pixel, which must be covered too.
    painter.fillRect(widget.rect().adjusted(-1, -1, 1, 1), gradient);
}

} // namespace stackwell
