#pragma once

#include "versus_rules.h"

#include <QWidget>

#include <vector>

class QGridLayout;

namespace stackwell {

class Caption;
class Chooser;

/// The attack rules, garbage, speed and handicaps of the next match.
class VersusRulesPage : public QWidget {
    Q_OBJECT

public:
    /// In a room, each member has a handicap instead.
    enum class Handicaps : std::uint8_t { LeftAndRight, None };

    explicit VersusRulesPage(Handicaps handicaps);

    static QList<int> usualHandicapsPercent() { return {25, 50, 75, 100, 150, 200}; }
    static QString percentText(int percent) { return tr("%L1%").arg(percent); }

    void setRules(const VersusRules& rules);

signals:
    void chosen(const stackwell::VersusRules& rules);

private:
    struct Row {
        Chooser* chooser;
        Caption* explanation;
    };

    Row addRow(QGridLayout& grid) const;
    void describe();
    void choose();

    VersusRules m_rules;
    Row m_attack{};
    Row m_messiness{};
    Row m_speedUp{};
    std::vector<Row> m_handicaps;
};

} // namespace stackwell
