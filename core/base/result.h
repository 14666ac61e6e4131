#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace stackwell {

using namespace Qt::StringLiterals;

/// Why some input was refused, in words for the player.
struct Error {
    QString cause;
    int line = 0; ///< Counted from 1, or 0 if the error concerns no line.
    QString file{};
    QString setting{}; ///< The key of the setting at fault, for a form that says it in its own words.

    Error inFile(const QString& path) const { return {cause, line, path, setting}; }
    Error about(const QString& key) const { return {cause, line, file, key}; }

    /// The cause, after the file and the line as far as those are known.
    QString message() const;
};

/// The outcome of a step that gives nothing back unless it fails.
using Failure = std::optional<Error>;

/// A value, or the reason why there is none.
template<typename T>
class [[nodiscard]] Result {
public:
    Result(T value)
        : m_content(std::move(value))
    {
    }
    Result(Error error)
        : m_content(std::move(error))
    {
    }

    explicit operator bool() const { return std::holds_alternative<T>(m_content); }
    const T& operator*() const { return std::get<T>(m_content); }
    T& operator*() { return std::get<T>(m_content); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }
    const Error& error() const { return std::get<Error>(m_content); }

    /// Stores the value, or passes the error on.
    template<typename Target>
    Failure assignTo(Target& target) &&
    {
        if (!*this)
            return error();
        target = Target(std::move(**this));
        return std::nullopt;
    }

private:
    std::variant<T, Error> m_content;
};

} // namespace stackwell
