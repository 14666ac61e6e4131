#pragma once

#include "review.h"

#include <QCoreApplication>

namespace stackwell {

/// The words of a review, for the window and the command line.
class ReviewTexts {
    Q_DECLARE_TR_FUNCTIONS(ReviewTexts)

public:
    static QString of(Verdict verdict);
    static QString of(const Finding& finding, const ShapeSet& shapes);
    /// Empty if it cleared nothing.
    static QString of(const Clear& clear);
    static QString of(Habit habit);
    static QString adviceOn(Habit habit);
};

} // namespace stackwell
