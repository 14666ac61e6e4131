#pragma once

#include "figures.h"
#include "game_feed.h"
#include "preferences.h"

#include <QTimer>
#include <QWidget>

namespace stackwell {

/// Shows the score, the clock and similar figures beside the well.
class FiguresPanel : public QWidget {
    Q_OBJECT

public:
    FiguresPanel(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    /// Sets the run that the game's time is compared with, until the next game starts.
    void setBestRun(Splits splits);
    /// Shows every figure, whatever the preferences say, as a replay does.
    void showAll();
    const Splits& bestRun() const { return m_bestRun; }
    const QList<Figure>& figures() const { return m_figures; }
    int heightForWidth(int width) const override;

signals:
    void countChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool isNarrowAt(int width) const;
    QRect rectOf(qsizetype index) const;
    void compareWithBestRun();
    void refresh();

    const GameFeed& m_model;
    const Preferences& m_preferences;
    QList<Figure> m_figures;
    Splits m_bestRun;
    bool m_showsAll = false;
    int m_goalDone = 0;
    std::optional<Duration> m_lead;
    QTimer m_tick;
};

} // namespace stackwell
