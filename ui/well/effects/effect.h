#pragma once

#include "game_time.h"

#include <QList>
#include <QRectF>

class QPainter;

namespace stackwell {

/// Something that moves for a moment on the EffectLayer. Where it is follows from its age alone, in seconds.
class Effect {
public:
    explicit Effect(Duration length)
        : m_length(length)
    {
    }
    virtual ~Effect() = default;
    Q_DISABLE_COPY_MOVE(Effect)

    Duration length() const { return m_length; }
    /// All that paint() may touch at that age.
    virtual QList<QRectF> areasAt(qreal age) const = 0;
    virtual void paint(QPainter& painter, qreal age) const = 0;

protected:
    /// Falls from 1 to 0 over the effect's life.
    qreal shareLeft(qreal age) const { return 1 - age / std::chrono::duration<qreal>(m_length).count(); }

private:
    Duration m_length;
};

} // namespace stackwell
