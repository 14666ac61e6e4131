#pragma once

#include "scene.h"

#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <future>
#include <optional>

class QPainter;
class QWidget;

namespace stackwell {

/// The scene behind a widget and all its children. It is rendered once for each size, on another thread.
class Backdrop : public QObject {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { AtOnce, Gradually };

    explicit Backdrop(QWidget* owner);

    /// The one behind that widget, or null if it is in a dialog.
    static Backdrop* behind(const QWidget& widget);

    /// Nothing if the player has turned the scenes off, or asked for high contrast.
    std::optional<Scene> scene() const;
    /// Also gives the owner the scene's colours.
    void setScene(Scene scene, Change change);
    /// Starts rendering if the scene, the look or the owner's size has changed.
    void prepare();
    /// Starts rendering a coarse copy, so that a new window need not wait for the real one. It shows until
    /// replaceDraft().
    void prepareDraft();
    void replaceDraft();
    /// Waits for the present scene, and shows all of it.
    void finish();
    /// False if there is no scene to paint. `widget` is the owner or one of its children.
    bool paint(QPainter& painter, const QWidget& widget);

private:
    struct Order {
        Scene scene;
        Scheme scheme;
        QSize pixels;

        bool operator==(const Order&) const = default;
    };

    std::optional<Order> wanted() const;
    void render(const Order& order);
    void followChoices();
    void updateWithChildren(const QRect& area);
    void collect();
    void revealMore();

    QWidget* m_owner;
    Scene m_scene;
    Change m_change = Change::AtOnce;
    bool m_keepsDraft = false;
    std::optional<Order> m_shown;
    QImage m_image;
    Order m_ordered{};
    std::future<QImage> m_rendering;
    /// A new scene rolls down over the old one, so that a frame repaints only a strip of the window.
    QImage m_oldImage;
    int m_revealedPx = 0;
    QElapsedTimer m_revealTime;
    QTimer m_reveal;
    QThreadPool m_pool; ///< Last, because its destructor waits for the rendering.
};

/// Paints the widget's part of what lies behind the whole window, so that the widget can be opaque.
void paintBackdrop(QPainter& painter, const QWidget& widget);

} // namespace stackwell
