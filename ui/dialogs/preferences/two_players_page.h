#pragma once

#include "physical_key.h"
#include "two_players.h"

#include <QWidget>

#include <optional>

namespace stackwell {

/// Keys and handling for two people at one keyboard.
class TwoPlayersPage : public QWidget {
    Q_OBJECT

public:
    explicit TwoPlayersPage(Preferences& preferences, QWidget* parent = nullptr);

private:
    QWidget* createKeyButton(TwoPlayerKeys::Place place);
    void offer(QWidget& button, TwoPlayerKeys::Place place, const PhysicalKey& key);
    void set(TwoPlayerKeys::Place place, const std::optional<PhysicalKey>& key);

    Preferences& m_preferences;
};

} // namespace stackwell
