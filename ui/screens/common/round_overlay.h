#pragma once

#include "overlay.h"

#include <chrono>
#include <functional>

namespace stackwell {

class Caption;
class GameButton;
class MatchFigures;

/// Long enough to see the last move, and for hands to leave the keys.
constexpr std::chrono::milliseconds kRoundResultDelay(1200);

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
    /// Leaves the focus and the figures as they are.
    void reword(const QString& note, const QString& firstChoice);

protected:
    /// Esc takes the last choice of a result, which leads away from it.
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
