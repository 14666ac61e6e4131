#pragma once

namespace stackwell {

class Preferences;

/// Matches against one level of the built-in bot.
struct VersusRecord {
    int won = 0;
    int lost = 0;
};

VersusRecord versusRecordAt(int level, const Preferences& preferences);
void countMatch(int level, bool isWon, Preferences& preferences);

} // namespace stackwell
