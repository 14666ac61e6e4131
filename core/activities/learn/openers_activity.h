#pragma once

#include "activity.h"
#include "opener_courses.h"
#include "opener_training.h"

namespace stackwell {

/// The library of openers.
class OpenersActivity : public Activity {
    Q_OBJECT

public:
    struct Entry {
        KnownOpener known;
        OpenerFit fit;
        std::optional<double> buildRate; ///< Nothing for one that takes more than a bag to begin.
    };

    explicit OpenersActivity(const ActivityContext& context);

    const std::vector<Entry>& entries() const { return m_entries; }

    /// Adds an opener of the player's own, from the fumen in that text. It comes last.
    Failure add(const QString& name, const QString& fumen);
    /// Deletes the file that the entry comes from.
    Failure remove(std::size_t index);

signals:
    void changed();

private:
    void list();

    Profile& m_profile;
    std::vector<Entry> m_entries;
};

} // namespace stackwell
