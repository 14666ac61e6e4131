#pragma once

#include "course.h"
#include "opener_book.h"

#include <QCoreApplication>

namespace stackwell {

/// An opener of the book or of the player's own, with its purpose in the player's language.
struct KnownOpener {
    Opener opener;
    QString key;    ///< Under which the progress is kept.
    QString path{}; ///< Empty if it comes with the game.

    static QList<KnownOpener> all(const Profile& profile);
};

/// Deals bags for one opener, again and again. The outlines fade as the player succeeds.
class OpenerTrainer : public Course {
    Q_DECLARE_TR_FUNCTIONS(OpenerTrainer)

public:
    /// It ends after `tries`, if that is given.
    OpenerTrainer(ActivityContext context, KnownOpener opener, std::optional<int> tries = std::nullopt);

    QString title() const override { return tr("Openers"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    bool dealsNewBags() const override { return true; }
    QString standing() const override;
    QString summary() const override { return tr("No bags were found that build this opener."); }

private:
    ActivityContext m_context;
    KnownOpener m_known;
    std::optional<int> m_triesLeft;
};

/// Deals a bag that suits at least one of the player's openers, and has the player build one that does.
class OpenerQuiz : public Course {
    Q_DECLARE_TR_FUNCTIONS(OpenerQuiz)

public:
    explicit OpenerQuiz(const Profile& profile);

    QString title() const override { return tr("Openers"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override { count(attempt); }
    bool dealsNewBags() const override { return true; }
    QString standing() const override;

private:
    void count(const Attempt& attempt);

    OpenerBook m_openers;
    bool m_hasOwnChoice = true;
    int m_tries = 0;
    int m_successes = 0;
};

} // namespace stackwell
