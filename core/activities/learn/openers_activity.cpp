#include "openers_activity.h"

#include "fumen_opener.h"
#include "opener_book_format.h"

namespace stackwell {

OpenersActivity::OpenersActivity(const ActivityContext& context)
    : m_profile(context.profile)
{
    list();
}

Failure OpenersActivity::add(const QString& name, const QString& fumen)
{
    const Result<Fumen> pages = decodeFumen(fumen);
    Result<Opener> opener = pages ? openerFrom(*pages) : pages.error();
    if (!opener)
        return opener.error();
    opener->name = storableText(name).toStdString();
    opener->id = LearningRecord::keyFor(formatOpener(*opener)).toStdString();
    const Result<TextLibrary<OpenerBook>::Entry> kept = m_profile.openers.add(formatOpener(*opener));
    list();
    return kept ? Failure() : kept.error();
}

Failure OpenersActivity::remove(std::size_t index)
{
    Failure failure = TextLibrary<OpenerBook>::remove(m_entries.at(index).known.path);
    list();
    return failure;
}

void OpenersActivity::list()
{
    m_entries.clear();
    for (const KnownOpener& known : KnownOpener::all(m_profile)) {
        const OpenerFit fit(known.opener);
        const double rate = fit.buildRate();
        m_entries.push_back({known, fit, rate > 0 ? std::optional(rate) : std::nullopt});
    }
    emit changed();
}

} // namespace stackwell
