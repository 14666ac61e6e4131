#include "numbers.h"

#include <QGuiApplication>
#include <QLocale>

namespace stackwell {

namespace {

/// A date of a left-to-right locale is marked as such, or a right-to-left language would shuffle its parts.
QString keptInOrder(const QString& date)
{
    const bool differs = QLocale().textDirection() == Qt::LeftToRight && QGuiApplication::isRightToLeft();
    return differs ? u'\u202a' + date + u'\u202c' : date;
}

QString padded(qint64 value, int digits)
{
    const QLocale locale;
    return locale.toString(value).rightJustified(digits, locale.zeroDigit().front());
}

QString decimalsOf(Duration time, TimePrecision precision)
{
    const int digits = static_cast<int>(precision);
    return digits == 0 ? QString() : QLocale().decimalPoint() + padded(wholeMilliseconds(time % 1s), 3).left(digits);
}

} // namespace

QList<int> numbersIn(Range range)
{
    QList<int> numbers;
    for (int number = range.min; number <= range.max; ++number)
        numbers.append(number);
    return numbers;
}

QString formatCount(qint64 count)
{
    return QLocale().toString(count);
}

QString formatTime(Duration time, TimePrecision precision)
{
    const QString minutes =
        time < 1h ? formatCount(time / 1min) : formatCount(time / 1h) + u':' + padded(time % 1h / 1min, 2);
    return minutes + u':' + padded(time % 1min / 1s, 2) + decimalsOf(time, precision);
}

QString formatTimeDifference(Duration difference, TimePrecision precision)
{
    const Duration amount = std::chrono::abs(difference);
    return QChar(difference < 0s ? u'−' : u'+') + formatCount(amount / 1s) + decimalsOf(amount, precision);
}

QString formatStanding(const QList<int>& wins)
{
    QStringList counts;
    for (const int count : wins)
        counts.append(formatCount(count));
    // Without the left-to-right marks, Arabic digits would run the other way.
    return u"\u200e"_s + counts.join(u"\u200e : \u200e");
}

QString formatWins(int wins, int roundsToWin)
{
    return formatCount(wins) + u'/' + formatCount(roundsToWin);
}

QString formatDate(const QDateTime& when)
{
    return keptInOrder(QLocale().toString(when.toLocalTime().date(), QLocale::ShortFormat));
}

QString formatDateAndTime(const QDateTime& when)
{
    return keptInOrder(QLocale().toString(when.toLocalTime(), QLocale::ShortFormat));
}

QString formatPerSecond(int count, Duration time)
{
    return QLocale().toString(time > 0s ? count / std::chrono::duration<double>(time).count() : 0.0, 'f', 2);
}

QString formatResult(const ScoreEntry& entry, Ranking ranking)
{
    return ranking == Ranking::ShortestTime ? formatTime(entry.time, TimePrecision::Milliseconds)
                                            : formatCount(entry.score);
}

} // namespace stackwell
