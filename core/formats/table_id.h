#pragma once

#include "setup_format.h"

namespace stackwell {

/// Names a high-score table by the mode and all that changes its difficulty: "marathon", "sprint_goal-20",
/// "classic_level-5_shapes-starter". Stable and untranslated, because files and programs rely on it.
class TableId {
public:
    TableId() = default;
    explicit TableId(const Setup& setup);

    /// Nothing if the text names no mode that this version knows.
    static std::optional<TableId> parse(const QString& text);

    const QString& text() const { return m_text; }
    ModeId mode() const { return m_mode; }

    /// What differs from the mode's defaults. A set that is not bundled appears as its fingerprint.
    SetupFields fields() const;

    bool operator==(const TableId&) const = default;
    bool operator<(const TableId& other) const;

private:
    ModeId m_mode = ModeId::Marathon;
    QString m_text;
};

} // namespace stackwell
