#pragma once

#include "learning_record.h"
#include "notices.h"
#include "safe_files.h"
#include "text_input.h"

#include <QDateTime>
#include <QDir>

namespace stackwell {

/// A folder of text files of one kind, which the player may also write by hand.
template<typename Content>
class TextLibrary {
public:
    struct Entry {
        QString path;
        Content content;
    };

    struct Format {
        QString ending;
        qint64 maxBytes;
        Result<Content> (*parse)(const QString&);
    };

    TextLibrary(QString folder, Format format, Notices& notices)
        : m_folder(std::move(folder))
        , m_format(std::move(format))
        , m_notices(notices)
    {
    }

    /// Oldest first. A file that cannot be read is left as it is, and the player is told why.
    QList<Entry> entries() const
    {
        QList<Entry> found;
        for (const QFileInfo& file :
             QDir(m_folder).entryInfoList({u'*' + m_format.ending}, QDir::Files, QDir::Time | QDir::Reversed)) {
            Reading& reading = m_readings[file.filePath()];
            if (const std::pair stamp(file.lastModified(), file.size()); std::exchange(reading.stamp, stamp) != stamp)
                reading.content = read(file.filePath());
            if (reading.content)
                found.append({file.filePath(), *reading.content});
        }
        return found;
    }

    /// Keeps the text as it is, if it can be read. The same text is kept only once.
    Result<Entry> add(const QString& text)
    {
        Result<Content> content = m_format.parse(text);
        if (!content)
            return content.error();
        const QString path = QDir(m_folder).filePath(LearningRecord::keyFor(text) + m_format.ending);
        if (const Failure failure = writeAtomically(path, text.toUtf8()))
            return *failure;
        return Entry{path, std::move(*content)};
    }

    static Failure remove(const QString& path) { return QFile::remove(path) ? Failure() : explainWriteFailure(path); }

private:
    struct Reading {
        std::pair<QDateTime, qint64> stamp;
        std::optional<Content> content;
    };

    std::optional<Content> read(const QString& path) const
    {
        const Result<QString> text = readTextFile(path, m_format.maxBytes);
        Result<Content> content = text ? m_format.parse(*text) : text.error();
        if (content)
            return std::move(*content);
        m_notices.tell(content.error().inFile(path).message());
        return std::nullopt;
    }

    QString m_folder;
    Format m_format;
    Notices& m_notices;
    mutable QMap<QString, Reading> m_readings;
};

} // namespace stackwell
