#pragma once

#include "game_feed.h"
#include "lettering.h"
#include "preferences.h"

#include <QVariantAnimation>
#include <QWidget>

namespace stackwell {

/// Names what a lock achieved, for a moment. It stands beside the well, so that it never hides the stack.
class CalloutPanel : public QWidget {
    Q_OBJECT

public:
    CalloutPanel(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    QStringList texts() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString text;
        TextStyle style;
        QColor color;
    };

    void announceLock(const Lock& lock);
    void announceLevel(int level);
    void announce(QList<Line> lines);

    const GameFeed& m_model;
    QList<Line> m_lines;
    QVariantAnimation m_opacity;
};

} // namespace stackwell
