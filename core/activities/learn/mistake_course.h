#pragma once

#include "course.h"

#include <QCoreApplication>

namespace stackwell {

/// The mistakes from the player's games that are due today.
class MistakeCourse : public Course {
    Q_DECLARE_TR_FUNCTIONS(MistakeCourse)

public:
    explicit MistakeCourse(ActivityContext context);

    QString title() const override { return tr("Your Mistakes"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override { count(attempt); }
    QString standing() const override;
    QString summary() const override;

private:
    void count(const Attempt& attempt);
    QString accountOfMiss(const Attempt& attempt) const;

    ActivityContext m_context;
    QList<KeptMistake> m_due;
    qsizetype m_current = -1;
};

} // namespace stackwell
