#pragma once

#include "background_writer.h"
#include "ini_file.h"
#include "notices.h"

#include <QList>
#include <QObject>

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace stackwell {

/// The part of IniStore that needs moc, which cannot read a template.
class IniStoreSignals : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// A value that is kept in an INI file, which other running copies change too.
///
/// A change shows at once. Another thread then applies it, exactly once, to the file as it is at that moment, so no
/// copy loses what another has added. A change that cannot be written is tried again with the next, and by flush().
///
/// `Book` has `static Book fromIni(IniContents&)` and `void writeTo(IniContents&) const`.
template<typename Book>
class IniStore : public IniStoreSignals {
public:
    using Change = std::function<void(Book&)>;
    using Callback = std::function<void()>;

    IniStore(IniFile file, Notices& notices)
        : m_file(std::move(file))
        , m_notices(notices)
        , m_writer(notices, BackgroundWriter::Repeats::Reported)
    {
    }

    /// The file is read on first use, so that a game started from the command line does not wait for it.
    const Book& book()
    {
        if (!m_book) {
            m_digest = m_file.digest();
            IniContents contents = m_file.load(m_notices);
            adopt(Book::fromIni(contents));
        }
        return *m_book;
    }

    /// Takes in what other copies have added. During a write, that happens when the write is done.
    void reload()
    {
        if (m_write) {
            m_write->isReloadWanted = true;
            return;
        }
        if (m_book && m_file.digest() == m_digest)
            return;
        m_book.reset();
        emit changed();
    }

    bool isAllWritten() const { return m_unwritten.isEmpty(); }

    /// Returns when every change is on the disk, or with the reason why one cannot be.
    Failure flush()
    {
        // Changes that failed before this call get another try.
        if (!m_write)
            m_triedCount = 0;
        return finishWriting();
    }

    /// Like flush(), except that changes which have already failed are not tried again.
    Failure finishWriting()
    {
        Failure failure = m_write ? collectWrite() : std::nullopt;
        if (m_unwritten.size() > m_triedCount) {
            startWrite();
            failure = collectWrite();
        }
        m_writer.finish();
        return failure;
    }

protected:
    /// `whenWritten` is called on this thread, once the change is safely on the disk.
    void apply(Change change, Callback whenWritten = {})
    {
        book(); // The player hears of a damaged file before it is replaced.
        change(*m_book);
        m_unwritten.append({std::move(change), std::move(whenWritten)});
        if (!m_write)
            startWrite();
        emit changed();
    }

private:
    struct Pending {
        Change change;
        Callback whenWritten;
    };

    struct Written {
        Book book;
        IniFile::Digest digest{};
    };

    struct Write {
        qsizetype changeCount; ///< It writes that many from the front of the unwritten changes.
        std::future<Result<Written>> outcome;
        bool isReloadWanted = false;
    };

    void adopt(Book stored)
    {
        for (const Pending& pending : std::as_const(m_unwritten))
            pending.change(stored);
        m_book = std::move(stored);
    }

    void startWrite()
    {
        const auto outcome = std::make_shared<std::promise<Result<Written>>>();
        m_write = Write{m_unwritten.size(), outcome->get_future()};
        m_writer.enqueue([this, outcome, changes = m_unwritten] {
            Written written;
            const auto changeAll = [&](IniContents& contents) {
                written.book = Book::fromIni(contents);
                for (const Pending& pending : changes)
                    pending.change(written.book);
                written.book.writeTo(contents);
            };
            Failure failure = m_file.update(changeAll, &written.digest);
            outcome->set_value(failure ? Result<Written>(*failure) : Result<Written>(std::move(written)));
            QMetaObject::invokeMethod(
                this, [this] { followWrite(); }, Qt::QueuedConnection);
            return failure;
        });
    }

    void followWrite()
    {
        // flush() may have finished that write already.
        if (!m_write || m_write->outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        const bool isReloadWanted = m_write->isReloadWanted;
        collectWrite();
        if (m_unwritten.size() > m_triedCount && !m_write)
            startWrite();
        if (isReloadWanted)
            emit changed();
    }

    /// Waits for the write that is under way.
    Failure collectWrite()
    {
        const qsizetype count = m_write->changeCount;
        Result<Written> written = m_write->outcome.get();
        m_write.reset();
        m_triedCount = written ? 0 : count;
        if (!written)
            return written.error();
        const QList<Pending> done = m_unwritten.first(count);
        m_unwritten.remove(0, count);
        m_digest = written->digest;
        adopt(std::move(written->book));
        for (const Pending& pending : done) {
            if (pending.whenWritten)
                pending.whenWritten();
        }
        return std::nullopt;
    }

    const IniFile m_file;
    Notices& m_notices;
    std::optional<Book> m_book;
    IniFile::Digest m_digest{}; ///< Of the file that the book came from.
    QList<Pending> m_unwritten;
    qsizetype m_triedCount = 0; ///< The last write failed on that many of the unwritten changes.
    std::optional<Write> m_write;
    BackgroundWriter m_writer; ///< Last, so that its thread has finished before the other members go.
};

/// The IniFile for an IniStore<Book>. Bad values are dropped on reading, so that each is reported only once.
template<typename Book>
IniFile iniFileOf(const QString& path, int version)
{
    return {path, version, [](IniContents& contents) {
                const qsizetype problemsBefore = contents.problems.size();
                const Book book = Book::fromIni(contents);
                if (contents.problems.size() > problemsBefore)
                    book.writeTo(contents);
            }};
}

} // namespace stackwell
