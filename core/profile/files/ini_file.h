#pragma once

#include "ini_format.h"
#include "notices.h"

#include <functional>

namespace stackwell {

/// A QSettings file that survives kills, other running copies and hand edits. Safe to use from any thread.
class IniFile {
public:
    /// Adds to `problems` what is wrong with the values, for a file whose syntax is right.
    using Validator = std::function<void(IniContents&)>;

    struct Reading {
        IniContents contents;
        QByteArray bytes;
        Failure obstacle; ///< It cannot be read, or a newer version wrote it: either way it must be left alone.
    };

    IniFile(QString path, int version, Validator validate);

    /// Never writes. A missing file is an empty one.
    Reading read() const;

    /// Reads, and lets the player know what is wrong.
    IniContents load(Notices& notices) const;

    /// Under a lock: reads afresh, sets a damaged file aside, applies `change` and replaces the file atomically.
    Failure update(const std::function<void(IniContents&)>& change) const;

private:
    Failure write(const IniContents& contents) const;

    QString m_path;
    int m_version;
    Validator m_validate;
};

} // namespace stackwell
