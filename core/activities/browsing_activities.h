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

public:
    enum class List : std::uint8_t { Own, Imported };

    explicit ReplayListActivity(List first = List::Own)
        : m_first(first)
    {
    }

    List firstShown() const { return m_first; }

private:
    List m_first;
};

class MatchSetupActivity : public Activity {
    Q_OBJECT
};

} // namespace stackwell
