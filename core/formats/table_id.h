#pragma once

#include "setup.h"

#include <QString>

#include <optional>

namespace stackwell {

/// All that changes a game's difficulty, and so gives it a high-score table of its own. Kicks and handling are the
/// player's taste, and are not among it. A part is set only where it differs from the mode's default.
struct TableOptions {
    ModeId mode = ModeId::Marathon;
    std::optional<RuleSetId> rules{};
    std::optional<int> goal{};
    std::optional<int> level{};
    QString shapes{}; ///< The key of a bundled set, or the fingerprint of another.
    std::optional<BoardSize> size{};
    std::optional<Duration> fallInterval{};
    std::optional<RandomizerKind> randomizer{};
    bool forbidsHold = false;

    static TableOptions of(const Setup& setup);

    bool operator==(const TableOptions&) const = default;
};

/// Names a high-score table: "marathon", "sprint_goal-20", "classic_level-5_shapes-starter". Stable and untranslated,
/// because files and programs rely on it.
class TableId {
public:
    TableId() = default;
    explicit TableId(const Setup& setup);
    /// Nothing if the text names no mode that this version knows.
    static std::optional<TableId> parse(const QString& text);

    const QString& text() const { return m_text; }
    ModeId mode() const { return m_options.mode; }
    const TableOptions& options() const { return m_options; }

    bool operator==(const TableId& other) const { return m_text == other.m_text; }
    bool operator<(const TableId& other) const;

private:
    TableOptions m_options;
    QString m_text;
};

} // namespace stackwell
