#pragma once

#include "well_index.h"

#include <QWidget>

#include <array>

class QGridLayout;

namespace stackwell {

class Caption;
class Chooser;
class GameChoices;

/// The attack rules, garbage, speed and handicaps of the next match. Each choice is remembered at once.
class VersusRulesPage : public QWidget {
    Q_OBJECT

public:
    explicit VersusRulesPage(GameChoices& choices);

private:
    struct Row {
        Chooser* chooser;
        Caption* explanation;
    };

    Row addRow(QGridLayout& grid) const;
    void describe();
    void choose();

    GameChoices& m_choices;
    Row m_attack{};
    Row m_messiness{};
    Row m_speedUp{};
    std::array<Row, kWellsInMatch.min> m_handicaps{};
};

} // namespace stackwell
