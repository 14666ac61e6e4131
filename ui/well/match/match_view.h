#pragma once

#include "game_feed.h"
#include "well_label.h"

#include <QMap>
#include <QWidget>

#include <functional>

namespace stackwell {

class EffectLayer;
class GameButton;
class GameView;
class Preferences;
class SmallWell;

/// All the wells of a round. Two stand side by side. Of more, one can be large, and the others are small beside it.
class MatchView : public QWidget {
    Q_OBJECT

public:
    using TargetOf = std::function<std::optional<WellIndex>(WellIndex sender)>;

    /// `foremost` is the large one of many wells, and the left one of two.
    MatchView(const QList<const GameFeed*>& wells, std::optional<WellIndex> foremost, Preferences& preferences,
              QWidget* parent = nullptr);

    /// Null if that well is shown small.
    GameView* largeView(WellIndex well) const { return m_large.value(well); }
    void setLabel(WellIndex well, const WellLabel& label);
    /// `layer` must lie over an ancestor of this.
    void showEffectsOn(EffectLayer& layer);
    /// Among many wells, it then shows whom each attacks. The foremost one is the player's, who gets a button for the
    /// targeting.
    void showTargets(TargetOf targetOf);
    void refreshTargets();
    /// For the command that the button stands for.
    void chooseNextTargeting();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void arrangeSmallWells(const QRect& area);
    std::optional<WellIndex> targetOf(WellIndex sender) const;
    /// In the coordinates of `ancestor`.
    std::optional<QPointF> meterTopOfTarget(WellIndex sender, const QWidget& ancestor) const;
    void nameTargeting();

    QList<const GameFeed*> m_wells;
    std::optional<WellIndex> m_foremost;
    Preferences& m_preferences;
    QMap<WellIndex, GameView*> m_large;
    QMap<WellIndex, SmallWell*> m_small;
    QMap<WellIndex, WellLabel> m_labels;
    TargetOf m_targetOf;
    GameButton* m_targeting = nullptr;
};

} // namespace stackwell
