#pragma once

#include "ini_format.h"
#include "notices.h"

#include <functional>

namespace stackwell {

/// A QSettings file that survives kills, other running copies and hand edits. Safe to use from any thread.
class IniFile {
public:
    /// Checks the values of a parsed file, and adds what is wrong with them to the contents' `problems`.
    using Validator = std::function<void(IniContents&)>;

    /// Stands for the bytes of a file, to tell whether it has changed.
    enum class Digest : std::size_t {};

    struct Reading {
        IniContents contents;
        QByteArray bytes;
        Failure obstacle; ///< Set if the file is unreadable or from a newer version; it must then not be overwritten.
    };

    IniFile(QString path, int version, Validator validate);

    const QString& path() const { return m_path; }
    /// Reads the file without ever writing to it. A missing file reads as empty.
    Reading read() const;

    /// Reads the file, and reports any problems to the player through `notices`.
    IniContents load(Notices& notices) const;

    /// Under a lock: reads afresh, sets a damaged file aside, applies `change` and replaces the file atomically.
    Failure update(const std::function<void(IniContents&)>& change, Digest* written = nullptr) const;
    /// Much quicker than reading the file.
    Digest digest() const;

private:
    Failure write(const IniContents& contents) const;

    QString m_path;
    int m_version;
    Validator m_validate;
};

} // namespace stackwell
