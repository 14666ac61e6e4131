#pragma once

#include "overlay.h"

#include <functional>

namespace stackwell {

class Caption;
class GameButton;
class MatchFigures;

/// What shows between rounds, and in a pause: a heading, the standing, the figures, and a few buttons.
class RoundOverlay : public Overlay {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> action;
    };

    explicit RoundOverlay(QWidget* parent);

    MatchFigures& figures() const { return *m_figures; }
    /// The first choice is the usual one. There are at most four.
    void present(const QString& heading, const QString& standing, const QString& note, const QList<Choice>& choices,
                 bool celebrates = false);

protected:
    /// Esc takes the last choice of a result, which leads to Home.
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Caption* m_heading;
    Caption* m_standing;
    Caption* m_note;
    MatchFigures* m_figures;
    QList<GameButton*> m_buttons;
    QList<Choice> m_choices;
};

} // namespace stackwell
