#pragma once

#include "trial_activity.h"

#include <QWidget>

namespace stackwell {

class Preferences;

/// A game to try something out in, inside a dialog. It runs while it has the focus, and is never saved or scored.
class TrialWell : public QWidget {
    Q_OBJECT

public:
    enum class Panels : std::uint8_t { None, All };

    TrialWell(Setup setup, Panels panels, Preferences& preferences, QWidget* parent = nullptr);
    ~TrialWell() override;

    const GameModel& model() const { return m_model; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    TrialActivity m_trial;
    GameModel& m_model;
};

} // namespace stackwell
