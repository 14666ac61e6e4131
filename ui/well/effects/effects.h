#pragma once

#include "effect.h"

#include <QColor>
#include <QPointF>

#include <vector>

namespace stackwell {

/// The streak that a dropped piece leaves above it.
class Trail : public Effect {
public:
    Trail(const QRectF& area, const QColor& color)
        : Effect(220ms)
        , m_area(area)
        , m_color(color)
    {
    }

    QList<QRectF> areasAt(qreal /*age*/) const override { return {m_area}; }
    void paint(QPainter& painter, qreal age) const override;

private:
    QRectF m_area;
    QColor m_color;
};

/// A bar of light that parts in the middle of a row and runs out through the walls. It counts as a flash.
class Beam : public Effect {
public:
    Beam(const QRectF& row, qreal reach, const QColor& color)
        : Effect(260ms)
        , m_row(row)
        , m_reach(reach)
        , m_color(color)
    {
    }

    QList<QRectF> areasAt(qreal age) const override;
    void paint(QPainter& painter, qreal age) const override;

private:
    QRectF m_row;
    qreal m_reach;
    QColor m_color;
};

/// Small things that are thrown, slow down, fall and shrink away.
class Sparks : public Effect {
public:
    enum class Kind : std::uint8_t { Chips, Streaks, Confetti };

    struct Spark {
        QPointF from;
        QPointF velocity; ///< In pixels a second.
        qreal size;
        QColor color;
    };

    /// `gravity` is in pixels a second squared.
    Sparks(Kind kind, std::vector<Spark> sparks, qreal gravity, Duration length)
        : Effect(length)
        , m_kind(kind)
        , m_sparks(std::move(sparks))
        , m_gravity(gravity)
    {
    }

    QList<QRectF> areasAt(qreal age) const override;
    void paint(QPainter& painter, qreal age) const override;

private:
    QPointF placeOf(const Spark& spark, qreal age) const;

    Kind m_kind;
    std::vector<Spark> m_sparks;
    qreal m_gravity;
};

/// An attack on its way, in an arc.
class Comet : public Effect {
public:
    static constexpr Duration kFlightTime = 330ms;

    Comet(QPointF from, QPointF to, qreal radius, const QColor& color)
        : Effect(kFlightTime)
        , m_from(from)
        , m_to(to)
        , m_radius(radius)
        , m_color(color)
    {
    }

    QList<QRectF> areasAt(qreal age) const override;
    void paint(QPainter& painter, qreal age) const override;

private:
    QPointF m_from;
    QPointF m_to;
    qreal m_radius;
    QColor m_color;
};

} // namespace stackwell
