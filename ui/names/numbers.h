#pragma once

#include "score_book.h"

#include <QDateTime>
#include <QString>

namespace stackwell {

// All in the user's locale.

/// The value is the number of decimals.
enum class TimePrecision : std::uint8_t { Seconds = 0, Tenths = 1, Hundredths = 2, Milliseconds = 3 };

/// Each number of the range, to offer as choices.
QList<int> numbersIn(Range range);
QString formatCount(qint64 count);
/// "1:07.250", and with hours once there are any. Rounds down, as a stopwatch does.
QString formatTime(Duration time, TimePrecision precision = TimePrecision::Seconds);
/// In seconds, with its sign.
QString formatTimeDifference(Duration difference, TimePrecision precision);
/// The rounds that each well has won, as "2 : 1". They run from left to right in every language, as the wells do.
QString formatStanding(const QList<int>& wins);
/// The rounds that one well has won, as "1/2".
QString formatWins(int wins, int roundsToWin);
/// In local time.
QString formatDate(const QDateTime& when);
QString formatDateAndTime(const QDateTime& when);
QString formatPerSecond(int count, Duration time);
/// The figure that the entry is ranked by.
QString formatResult(const ScoreEntry& entry, Ranking ranking);

} // namespace stackwell
