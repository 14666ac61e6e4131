#pragma once

#include <QWidget>

class QPaintEvent;

namespace stackwell {

/// Rows of key caps, each with what it does.
class KeyList : public QWidget {
    Q_OBJECT

public:
    struct Hint {
        QStringList keys;
        QString meaning;
        QList<qsizetype> lit{}; ///< The indices of the keys that are shown pressed.

        bool operator==(const Hint&) const = default;
    };

    /// `edge` says whether the rows are aligned to the top or the bottom.
    explicit KeyList(Qt::Edge edge, QWidget* parent = nullptr);

    const QList<Hint>& hints() const { return m_hints; }
    void setHints(const QList<Hint>& hints);
    void setColumnCount(int count);

    QSize sizeHint() const override;

signals:
    void countChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintColumn(QPainter& painter, const QList<Hint>& hints, const QRectF& area, qreal rowHeight) const;

    Qt::Edge m_edge;
    QList<Hint> m_hints;
    int m_columnCount = 1;
};

} // namespace stackwell
