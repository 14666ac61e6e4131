#include "practice_activity.h"

#include "fresh_numbers.h"
#include "fumen_games.h"
#include "setup_format.h"

#include <utility>

namespace stackwell {

PracticeActivity::PracticeActivity(const ActivityContext& context, Origin origin, Recording recording)
    : GameActivity(context, origin, std::move(recording))
    , m_history(model())
    , m_hints(model())
    , m_takeBack(model(), m_history)
{
    model().setHidesStackInPause(false);
    const auto followPreference = [this] { m_takeBack.setOn(profile().preferences.get(pref::kTakeBackFaults)); };
    profile().preferences.onChange({pref::kTakeBackFaults}, this, followPreference);
    followPreference();
}

std::unique_ptr<PracticeActivity> PracticeActivity::fromSetup(const ActivityContext& context, Setup setup)
{
    return std::unique_ptr<PracticeActivity>(
        new PracticeActivity(context, Origin::New, soloRecording({}, std::move(setup), {})));
}

std::unique_ptr<PracticeActivity> PracticeActivity::fromPosition(const ActivityContext& context, Recording position)
{
    return std::unique_ptr<PracticeActivity>(new PracticeActivity(context, Origin::Position, std::move(position)));
}

std::unique_ptr<PracticeActivity> PracticeActivity::fromSave(const ActivityContext& context, Recording saved)
{
    return std::unique_ptr<PracticeActivity>(new PracticeActivity(context, Origin::Save, std::move(saved)));
}

Result<std::unique_ptr<Activity>> PracticeActivity::fromFumen(const ActivityContext& context, const QString& text)
{
    const Result<Fumen> pages = decodeFumen(text);
    if (!pages)
        return pages.error();
    if (pages->isEmpty())
        return Error{tr("this fumen has no pages")};
    return fromPage(context, *pages, 0);
}

std::unique_ptr<Activity> PracticeActivity::fromPage(const ActivityContext& context, const Fumen& pages,
                                                     qsizetype index)
{
    const Setup setup = forNewGame(*context.profile.choices.setupFrom({{field::kMode, keyOf(ModeId::Practice)}}));
    std::unique_ptr<PracticeActivity> practice = fromPosition(context, practiceFrom(pages, index, setup));
    practice->m_pages = pages;
    practice->m_pageIndex = index;
    return practice;
}

void PracticeActivity::edit(const Edit& edit)
{
    model().edit(edit);
    model().resume();
}

void PracticeActivity::toggleGravity()
{
    edit(SetGravity{!model().game().field().hasGravity()});
}

void PracticeActivity::dealNewBag()
{
    // Pieces past these are the same each time, and few drills get so far.
    constexpr int kBagsDealtAfresh = 6;
    if (!m_history.returnToPosition())
        m_history.returnToStart();
    const Setup& setup = model().game().setup();
    Randomizer dealer = makeRandomizer(setup.randomizer, setup.shapes, freshSeed());
    SetPieces pieces{model().game().field().held(), {}};
    for (const Shape& shape : setup.shapes.shapes)
        std::generate_n(std::back_inserter(pieces.queue), kBagsDealtAfresh * shape.frequency,
                        [&dealer] { return deal(dealer); });
    edit(pieces);
}

std::unique_ptr<Activity> PracticeActivity::turnPage(int count) const
{
    const qsizetype index = m_pageIndex + count;
    return index >= 0 && index < m_pages.size() ? fromPage(context(), m_pages, index) : nullptr;
}

Squares PracticeActivity::target() const
{
    if (!model().hasGame())
        return {};
    if (m_hints.stepsLeft() > 0)
        return m_hints.target();
    return model().game().tally().pieces == 0 ? practiceTargetOf(m_pages.value(m_pageIndex)) : Squares();
}

std::unique_ptr<Activity> PracticeActivity::newGame() const
{
    return fromSetup(context(), profile().choices.setupFor(ModeId::Practice));
}

std::unique_ptr<Activity> PracticeActivity::restart()
{
    if (m_history.returnToPosition())
        return nullptr;
    if (!m_pages.isEmpty())
        return turnPage(0);
    // A game that was taken over from another mode has no set-up of its own to start from.
    const Setup& setup = model().game().setup();
    if (setup != model().firstSetup())
        return newGame();
    std::unique_ptr<Activity> afresh = fromSetup(context(), profile().playStyle.withKicks(setup));
    // A position that was saved stays until the player discards it.
    return origin() == Origin::Save ? std::move(afresh) : givenUpFor(std::move(afresh));
}

bool PracticeActivity::isDroppedFor(const Activity* next) const
{
    // Turning a fumen's pages must not leave a save for each position that was only looked at.
    const auto* practice = qobject_cast<const PracticeActivity*>(next);
    const bool isOnlyLookedAt = origin() != Origin::Save && model().hasGame() && model().records().isUntouched();
    return GameActivity::isDroppedFor(next)
        || (isOnlyLookedAt && practice != nullptr && practice->origin() == Origin::Position);
}

bool PracticeActivity::isWorthKeeping() const
{
    return GameActivity::isWorthKeeping() || model().records().hasPosition();
}

Placing PracticeActivity::enterResult()
{
    // A position that was saved stays until the player discards it.
    origin() == Origin::Save ? saver().release() : saver().discard();
    return {Placing::Kind::Practice};
}

} // namespace stackwell
