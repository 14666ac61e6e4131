#include "room_screen.h"

#include "accessibility.h"
#include "caption.h"
#include "chat_panel.h"
#include "chooser.h"
#include "connection_text.h"
#include "invite_panel.h"
#include "language.h"
#include "member_panel.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "room_round_activity.h"
#include "versus_rules_page.h"

#include <QApplication>
#include <QStackedLayout>

namespace stackwell {

RoomScreen::RoomScreen(RoomActivity& room, Navigator& navigator)
    : PageScreen(navigator, {62, 48})
    , m_room(room)
    , m_invite(new InvitePanel(room))
    , m_members(new MemberPanel(room))
    , m_chat(new ChatPanel)
    , m_rules(new VersusRulesPage(VersusRulesPage::Handicaps::None))
    , m_rounds(new Chooser)
    , m_outsideText(new Caption(TextStyle::Body, role::kText))
    , m_code(new Caption(TextStyle::Display, role::kGold))
    , m_summary(new Caption(TextStyle::Small, role::kQuietText))
    , m_next(new Caption(TextStyle::Small, role::kText))
    , m_pages(new QStackedLayout)
    , m_rulesButton(addButton(GameButton::Weight::Normal,
                              [this] {
                                  m_showsRules = !m_showsRules;
                                  refresh();
                              }))
    , m_watch(addButton(GameButton::Weight::Normal,
                        [this] { m_room.guest()->setWantsToPlay(!m_room.guest()->wantsToPlay()); }))
    , m_main(addButton(GameButton::Weight::Primary, [this] { pressMainButton(); }))
{
    setScene({SceneId::Castles});
    m_summary->setAlignment(Qt::AlignTrailing);
    header().addWidget(m_summary, 1);
    body().addLayout(m_pages, 1);
    for (QWidget* page : {createOutsidePage(), createMembersPage(), createRulesPage()})
        m_pages->addWidget(page);
    m_next->setAlignment(Qt::AlignTrailing);
    body().addWidget(m_next);

    connect(&room, &RoomActivity::changed, this, &RoomScreen::refresh);
    connect(&room, &RoomActivity::announced, m_chat, &ChatPanel::add);
    connect(&room, &RoomActivity::roundStarted, this, &RoomScreen::followRoundStart);
    connect(&room, &RoomActivity::inviteRenewed, this,
            [this] { m_chat->addNote(tr("The room has a new invite. The old one no longer works.")); });
    connect(m_chat, &ChatPanel::said, this, [this](const QString& text) { m_room.guest()->say(text); });
    connect(m_invite, &InvitePanel::copied, this,
            [&navigator] { navigator.flash(tr("The invite is copied. Paste it into a chat.")); });
    answer(Command::Back, {[this, &navigator] { m_showsRules ? m_rulesButton->click() : navigator.back(); }});
    disable(Command::NewGame);
    keepTranslated(this, [this] { refresh(); });
}

void RoomScreen::showEvent(QShowEvent* event)
{
    refresh();
    PageScreen::showEvent(event);
}

QWidget* RoomScreen::createOutsidePage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    m_outsideText->setWordWrap(true);
    for (Caption* caption : {m_outsideText, m_code}) {
        caption->setAlignment(Qt::AlignCenter);
        column->addWidget(caption);
    }
    column->addStretch();
    return page;
}

QWidget* RoomScreen::createMembersPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_invite);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(m_members, 3);
    row->addWidget(m_chat, 2);
    return page;
}

QWidget* RoomScreen::createRulesPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(m_rounds, 0, Qt::AlignLeading);
    m_rules->layout()->setContentsMargins({});
    column->addWidget(m_rules);
    column->addStretch();
    connect(m_rules, &VersusRulesPage::chosen, this, [this](const VersusRules& versus) {
        RoomRules rules = m_room.guest()->room().rules;
        rules.versus = versus;
        m_room.guest()->lead(SetRules{rules});
    });
    connect(m_rounds, &Chooser::activated, this, [this] {
        RoomRules rules = m_room.guest()->room().rules;
        rules.roundsToWin = m_rounds->currentData().toInt();
        m_room.guest()->lead(SetRules{rules});
    });
    return page;
}

bool RoomScreen::isInside() const
{
    return m_room.state() != HostLine::State::Ended && m_room.guest() != nullptr && m_room.guest()->self() != nullptr;
}

bool RoomScreen::hasRoundToShow() const
{
    const std::optional<RoomGuest::Round>& round = m_room.guest()->round();
    return round && !round->matchEnd;
}

void RoomScreen::refresh()
{
    if (m_isRoundDue)
        showRound();
    // A round is on top of it for most of the time, and needs the processor more.
    if (!isVisible())
        return;
    const bool wasInside = m_pages->currentIndex() != static_cast<int>(Page::Outside);
    const bool hadMainButton = !m_main->isHidden();
    const Page inside = m_showsRules ? Page::Rules : Page::Members;
    m_pages->setCurrentIndex(static_cast<int>(isInside() ? inside : Page::Outside));
    for (QWidget* part : QWidgetList{m_summary, m_next, m_rulesButton})
        part->setVisible(isInside());
    m_main->setVisible(isInside() || m_room.state() == HostLine::State::Ended);
    isInside() ? describeRoom() : describeOutside();

    setFocusProxy(m_main->isHidden() || !m_main->isEnabled() ? &backButton() : m_main);
    if (wasInside != isInside() || hadMainButton == m_main->isHidden())
        setFocus();
}

void RoomScreen::describeOutside()
{
    const HostLine::State state = m_room.state();
    const bool awaitsApproval = state == HostLine::State::AwaitingApproval;
    QString text = tr("Connecting…");
    if (state == HostLine::State::Ended)
        text = m_room.ending();
    else if (awaitsApproval)
        text = tr("Waiting for the host to let you in. Tell them this code, which their screen shows too.");
    m_code->setVisible(awaitsApproval);
    m_code->setText(awaitsApproval ? ConnectionText::of(m_room.guest()->line().approvalCode()) : QString());
    if (m_outsideText->text() != text)
        announce(*this, text + u' ' + m_code->text());
    m_outsideText->setText(text);

    setTitle(tr("Room"));
    m_watch->hide();
    backButton().setText(state == HostLine::State::Ended ? tr("Home") : tr("Cancel"));
    m_main->setText(tr("Try Again"));
    m_main->setEnabled(true);
}

void RoomScreen::describeRoom()
{
    const RoomGuest& guest = *m_room.guest();
    const RoomRules& rules = guest.room().rules;
    setTitle(m_showsRules ? tr("Rules") : tr("Room"));
    const QString summary =
        Names::joined(QStringList{tr("First to %L1").arg(rules.roundsToWin)} + Names::optionsOf(setupOf(rules)));
    const bool isForLater = hasRoundToShow() && guest.round()->start.rules != rules;
    m_summary->setText(isForLater ? tr("Next match: %1").arg(summary) : summary);
    if (const std::optional<RoomRules> before = std::exchange(m_shownRules, rules);
        before && before != rules && !guest.isLeader())
        m_chat->addNote(tr("The rules have changed: %1").arg(summary));
    m_invite->refresh();
    m_members->refresh();
    m_chat->setCanSend(m_room.state() == HostLine::State::InRoom);
    m_rules->setRules(rules.versus);
    m_rounds->setLabel(tr("Rounds to win"));
    if (m_rounds->currentData() != rules.roundsToWin)
        m_rounds->offerNumbers(numbersIn(kRoundsToWinRange), rules.roundsToWin, formatCount);
    m_pages->widget(static_cast<int>(Page::Rules))->setEnabled(guest.isLeader());

    m_next->setText(whatHappensNext());
    backButton().setText(m_showsRules ? tr("Back") : tr("Leave"));
    m_rulesButton->setText(m_showsRules ? tr("Players and Chat") : tr("Rules"));
    m_watch->setVisible(!m_showsRules && !(hasRoundToShow() && guest.round()->ownWell));
    m_watch->setText(guest.wantsToPlay() ? tr("Only Watch") : tr("Take a Seat"));
    m_main->setEnabled(hasRoundToShow() || (guest.self()->isPlayer && !guest.room().isInMatch));
    if (hasRoundToShow())
        m_main->setText(tr("To the Match"));
    else
        m_main->setText(guest.isReady() ? tr("✓ Ready") : tr("Ready"));
}

QString RoomScreen::whatHappensNext() const
{
    const RoomGuest& guest = *m_room.guest();
    if (m_room.state() == HostLine::State::Reconnecting)
        return tr("The connection has dropped. Reconnecting…");
    if (m_showsRules && !guest.isLeader())
        return tr("Only the host can change the rules.");
    if (hasRoundToShow() && !guest.isInRound())
        return Names::timeToNextRound(guest.breakLeft());
    if (guest.room().isInMatch)
        return tr("A match is being played.");
    if (guest.wantsToPlay() && !guest.self()->isPlayer)
        return tr("All seats are taken. You watch until one is free.");
    if (std::ranges::count(guest.room().members, true, &Member::isPlayer) < kWellsInMatch.min)
        return tr("A match needs two players or more.");
    return tr("The match starts when every player is ready.");
}

void RoomScreen::pressMainButton()
{
    if (!isInside())
        navigator().open(m_room.again());
    else if (hasRoundToShow())
        showRound();
    else
        m_room.guest()->setReady(!m_room.guest()->isReady());
}

void RoomScreen::followRoundStart()
{
    // A spectator is not taken away from a review, or from the middle of a sentence.
    const bool plays = m_room.guest()->round().value().ownWell.has_value();
    const bool isWatching = qobject_cast<RoomRoundActivity*>(&navigator().activity()) != nullptr;
    if (!plays && !isWatching && (!isVisible() || m_chat->isTyping()))
        return refresh();
    showRound();
    if (plays)
        QApplication::alert(window());
    else if (!isWatching && m_room.guest()->wantsToPlay())
        navigator().flash(tr("This match has begun without you. You can watch it, and play in the next."));
}

void RoomScreen::showRound()
{
    m_showsRules = false;
    // The navigator goes nowhere while it is asking a question, so this may have to be tried again.
    m_isRoundDue = navigator().isAsking();
    if (!m_isRoundDue && isEnabled())
        navigator().browse(std::make_unique<RoomRoundActivity>(m_room));
}

} // namespace stackwell
