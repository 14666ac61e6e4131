#pragma once

#include "statistic.h"

#include <QCoreApplication>
#include <QString>

namespace stackwell {

/// How the figures of a game appear on screen.
class FigureTable {
    Q_DECLARE_TR_FUNCTIONS(FigureTable)

public:
    static QString labelOf(Statistic statistic);
    /// A sentence for those who do not know the figure. It is empty if the label says it all.
    static QString helpOf(Statistic statistic);
    static QString format(Statistic statistic, double value);
    static bool isBetterWhenLower(Statistic statistic);
};

} // namespace stackwell
