#pragma once

#include "background_writer.h"
#include "ini_file.h"
#include "key_bindings.h"
#include "pad_bindings.h"
#include "preference_list.h"

#include <QObject>
#include <QTimer>

#include <algorithm>
#include <functional>

namespace stackwell {

/// Which preferences have just changed. They are all in one section.
struct PreferenceChange {
    QString section;
    QStringList keys;

    bool concerns(const PreferenceKey& preference) const
    {
        return section == QLatin1StringView(preference.section)
            && (preference.key == nullptr || keys.contains(preference.name()));
    }
};

/// The player's preferences. A change counts at once and reaches the disk a moment later; only what changed is
/// written, so two running copies do not undo each other.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(const QString& path, Notices& notices, QObject* parent = nullptr);
    ~Preferences() override;

    template<typename Kind>
    typename Kind::Value get(const Kind& preference) const
    {
        if (const std::optional<QString> text = storedText(preference)) {
            if (const auto value = preference.parse(*text))
                return *value;
        }
        return preference.fallback;
    }

    template<typename Kind>
    void set(const Kind& preference, const typename Kind::Value& value)
    {
        if (value != get(preference))
            store(QLatin1StringView(preference.section), {{preference.name(), {{preference.format(value)}}}});
    }

    template<typename... Kinds>
    void restoreDefaults(const std::tuple<Kinds...>& page)
    {
        std::apply([this](const Kinds&... preference) { (set(preference, preference.fallback), ...); }, page);
    }

    /// Calls `slot`, a function or a member of `receiver`, after each change to one of those preferences.
    template<typename Receiver, typename Slot>
    void onChange(const QList<PreferenceKey>& watched, Receiver* receiver, Slot slot) const
    {
        connect(this, &Preferences::changed, receiver, [=](const PreferenceChange& change) {
            if (std::ranges::none_of(watched, [&](const PreferenceKey& key) { return change.concerns(key); }))
                return;
            if constexpr (std::is_member_function_pointer_v<Slot>)
                std::invoke(slot, receiver);
            else
                slot();
        });
    }

    Handling handling() const;
    QString playerName() const;

    const KeyBindings& bindings() const { return m_bindings; }
    const PadBindings& padBindings() const { return m_padBindings; }
    void setBindings(const KeyBindings& bindings);
    void setBindings(const PadBindings& bindings);

    /// Whole sections of plain words, for choices whose keys are not known beforehand.
    QStringList sectionsStartingWith(const QString& prefix) const;
    QMap<QString, QString> section(const QString& name) const;
    void setSection(const QString& name, const QMap<QString, QString>& values);

    /// An error that quotes the value, and names the file and the line that it was read from.
    Error errorAt(const QString& section, const QString& key, const QString& cause) const;

    /// Returns when every change is on the disk.
    void flush();

signals:
    void changed(const stackwell::PreferenceChange& change);

private:
    /// Section, then key; a key without a value is to be removed.
    using Changes = QMap<QString, QMap<QString, std::optional<IniValue>>>;

    static void applyChanges(const Changes& changes, IniContents& contents);
    std::optional<QString> storedText(const PreferenceKey& preference) const;
    void store(const QString& section, const IniSection& values, const QStringList& removedKeys = {});
    void writeChanges();

    IniFile m_file;
    IniContents m_contents;
    KeyBindings m_bindings;
    PadBindings m_padBindings;
    Changes m_unsent;
    Changes m_unwritten; ///< The writer's thread alone touches it. What failed is tried again with the next change.
    QTimer m_writeDelay;
    BackgroundWriter m_writer;
};

} // namespace stackwell
