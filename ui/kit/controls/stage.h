#pragma once

#include "backdrop.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>
class QStackedLayout;

namespace stackwell {

class Caption;
class Notices;

/// The inside of the main window: paints the backdrop, shows one screen, and sets the size of type for all of them.
/// Notices appear along its top, and never take the keyboard.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Notices& notices, QWidget* parent = nullptr);

    void addScreen(QWidget* screen);
    void showScreen(QWidget* screen);
    QWidget* currentScreen() const;

    Backdrop& backdrop() const { return *m_backdrop; }
    /// Confirms for a moment something that would otherwise show no effect: along the top, or else within
    /// `well`, below where its pieces appear.
    void flash(const QString& text, const QWidget* well = nullptr);
    /// Call when the system's font has changed.
    void scaleType();

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    qreal smallestEm() const;

    Backdrop* m_backdrop;
    QStackedLayout* m_screens;
    Caption* m_flash;
    QTimer m_flashEnd;
};

} // namespace stackwell
