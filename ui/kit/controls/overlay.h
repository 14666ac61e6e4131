#pragma once

#include <QWidget>
class QVBoxLayout;

namespace stackwell {

/// Dims its parent, and shows a card of widgets in the middle of it.
class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(qreal widthEm, QWidget* parent);

protected:
    QVBoxLayout& content() const { return *m_content; }
    void setEdgeColor(QPalette::ColorRole color);

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Tab and the arrows stay within the card.
    bool focusNextPrevChild(bool next) override;

private:
    void placeCard();
    void introduce();

    qreal m_widthEm;
    QWidget* m_card;
    QVBoxLayout* m_content;
    QPalette::ColorRole m_edgeColor;
};

} // namespace stackwell
