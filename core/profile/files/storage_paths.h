#pragma once

#include "result.h"

#include <QString>

#include <cstdint>

namespace stackwell {

enum class Deletion : std::uint8_t { Outright, ToTrash };

/// Where a player's files are. Tests point it at a temporary folder.
struct StoragePaths {
    QString configFolder;
    QString dataFolder;
    /// Only the real folders use the system's trash, so that no test fills it.
    Deletion deletion = Deletion::Outright;

    static StoragePaths standard();

    QString preferencesFile() const { return configFolder + u"/stackwell.ini"_s; }
    QString scoresFile() const { return configFolder + u"/scores.ini"_s; }
    QString progressFile() const { return configFolder + u"/progress.ini"_s; }
    QString mistakesFile() const { return dataFolder + u"/mistakes.ini"_s; }
    QString packsFolder() const { return dataFolder + u"/packs"_s; }
    QString openersFolder() const { return dataFolder + u"/openers"_s; }
    QString savesFolder() const { return dataFolder + u"/saves"_s; }
    QString replaysFolder() const { return dataFolder + u"/replays"_s; }
    QString importsFolder() const { return dataFolder + u"/imports"_s; }
    QString insightsFile() const { return dataFolder + u"/insights.json"_s; }
    QString shapesFolder() const { return dataFolder + u"/shapes"_s; }
    QString stylesFolder() const { return dataFolder + u"/styles"_s; }
};

} // namespace stackwell
