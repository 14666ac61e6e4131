#include "replay_header.h"

#include "caption.h"
#include "chooser.h"
#include "game_button.h"
#include "language.h"
#include "names.h"
#include "navigator.h"
#include "replay_activity.h"
#include "text_input.h"
#include "theme.h"

#include <QBoxLayout>

namespace stackwell {

ReplayHeader::ReplayHeader(ReplayActivity& replay, Navigator& navigator)
    : m_replay(replay)
    , m_navigator(navigator)
    , m_origin(new Caption(TextStyle::Small, role::kQuietText))
    , m_warning(new Caption(TextStyle::Small, role::kGold))
    , m_rounds(new Chooser)
    , m_players(new Chooser)
    , m_isMe(new GameButton)
{
    setAutoFillBackground(true);
    setBackgroundRole(role::kCard);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 4);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    column->addWidget(m_warning);
    m_warning->setWordWrap(true);
    m_origin->setWordWrap(true);
    m_origin->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    row->addWidget(m_origin, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_rounds, m_players, m_isMe}) {
        // After a click, the arrows and Space still belong to the replay.
        control->setFocusPolicy(Qt::TabFocus);
        row->addWidget(control);
    }

    const Player& studied = replay.playerAt(replay.studied());
    m_players->setVisible(replay.wells().size() > 1);
    m_isMe->setVisible(studied.playedIn && !studied.name.empty());
    m_isMe->setCheckable(true);
    m_isMe->setChecked(replay.studiesOwnName());
    connect(m_isMe, &GameButton::toggled, &replay, &ReplayActivity::setStudiesOwnName);
    connect(m_isMe, &GameButton::toggled, this, &ReplayHeader::describe);
    connect(m_rounds, &Chooser::activated, this, &ReplayHeader::showRound);
    connect(m_players, &Chooser::activated, this, &ReplayHeader::study);
    if (replay.library() != nullptr)
        connect(replay.library(), &ReplayLibrary::changed, this, &ReplayHeader::listRounds);
    keepTranslated(this, [this] { describe(); });
}

void ReplayHeader::stepRound(int steps)
{
    showRound(m_rounds->currentIndex() + steps);
}

void ReplayHeader::studyNextWell()
{
    study((m_players->currentIndex() + 1) % m_players->count());
}

void ReplayHeader::showRound(int index)
{
    const QList<RecordingSummary> rounds = m_replay.rounds();
    if (index < 0 || index >= rounds.size() || rounds[index].id == m_replay.recording().id)
        return;
    if (std::optional<Timeline> round = m_navigator.readKept(*m_replay.library(), rounds[index].id))
        m_navigator.visitInstead(std::make_unique<ReplayActivity>(m_navigator.context(), std::move(*round),
                                                                  m_replay.studiedIn(rounds[index])));
    else
        listRounds();
}

void ReplayHeader::study(int index)
{
    if (const auto well = static_cast<WellIndex>(index); well != m_replay.studied())
        m_navigator.visitInstead(m_replay.studying(well));
}

void ReplayHeader::listRounds()
{
    // The screen outlives its replay for a moment.
    if (!isEnabled())
        return;
    m_rounds->clear();
    const QList<RecordingSummary> rounds = m_replay.rounds();
    for (const RecordingSummary& round : rounds) {
        const bool isWon = round.wells[indexOf(m_replay.studiedIn(round))].result.status == Status::Won;
        const bool hasWinner =
            std::ranges::any_of(round.wells, [](const WellSummary& well) { return well.result.status == Status::Won; });
        const QString notWon = hasWinner ? tr("%L1, lost", "a round") : u"%L1"_s;
        m_rounds->addItem((isWon ? tr("%L1, won", "a round") : notWon).arg(round.match->number));
        if (round.id == m_replay.recording().id)
            m_rounds->setCurrentIndex(m_rounds->count() - 1);
    }
    m_rounds->setVisible(rounds.size() > 1);
    m_rounds->updateGeometry();
}

void ReplayHeader::describe()
{
    const Recording& recording = m_replay.recording();
    QStringList unverified;
    m_players->clear();
    for (const WellIndex well : m_replay.wells()) {
        m_players->addItem(Names::shortlyOf(m_replay.playerAt(well), well, recording.wells.size()));
        if (m_replay.playerAt(well).isUnverified())
            unverified.append(m_players->itemText(m_players->count() - 1));
    }
    m_players->setCurrentIndex(static_cast<int>(m_replay.studied()));
    m_players->setLabel(tr("Player"));
    m_players->setToolTip(tr("Whose side to step through, review and take over (S)"));
    m_rounds->setLabel(tr("Round"));
    m_rounds->setToolTip(tr("Previous and next round (P, N)"));
    m_isMe->setText(m_isMe->isChecked() ? tr("✓ This Is Me") : tr("This Is Me"));
    m_isMe->setToolTip(tr("Imported matches then open on this player's side."));
    m_warning->setText(Names::unverifiedWarning(unverified));
    m_warning->setVisible(!unverified.isEmpty());

    const Player& studied = m_replay.playerAt(m_replay.studied());
    QStringList origin{Names::of(recording.setup)};
    if (studied.playedIn) {
        origin = {toQString(studied.playedIn->name), Names::of(recording.setup.mode)};
        if (recording.wells.size() == 1 && !studied.name.empty())
            origin.append(m_players->currentText());
        if (unverified.isEmpty() && studied.playedIn->verification == Verification::Matches)
            origin.append(tr("Matches the file's totals"));
    }
    m_origin->setText(Names::joined(origin));
    listRounds();
}

} // namespace stackwell
