#pragma once

#include "activity.h"
#include "table_id.h"

#include <optional>

namespace stackwell {

// These only show what is stored, or change preferences. They are visited on top of another activity.

class ScoresActivity : public Activity {
    Q_OBJECT

public:
    explicit ScoresActivity(std::optional<TableId> table)
        : m_table(std::move(table))
    {
    }

    std::optional<TableId> scoreTable() const override { return m_table; }

private:
    std::optional<TableId> m_table;
};

class ReplayListActivity : public Activity {
    Q_OBJECT
};

class MatchSetupActivity : public Activity {
    Q_OBJECT
};

} // namespace stackwell
