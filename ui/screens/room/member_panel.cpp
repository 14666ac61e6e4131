#include "member_panel.h"

#include "chooser.h"
#include "colors.h"
#include "game_button.h"
#include "game_table.h"
#include "messages.h"
#include "names.h"
#include "numbers.h"
#include "rival.h"
#include "versus_rules_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStandardItemModel>

namespace stackwell {

namespace {

enum MemberColumn : std::uint8_t { NameColumn, StateColumn, PingColumn, MemberColumnCount };

} // namespace

MemberPanel::MemberPanel(RoomActivity& room)
    : m_room(room)
    , m_rows(new QStandardItemModel(0, MemberColumnCount, this))
    , m_table(new GameTable(m_rows, NameColumn))
    , m_tools(new QWidget)
    , m_addBot(new GameButton)
    , m_handicap(new Chooser)
    , m_remove(new GameButton)
{
    auto* tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(0);
    for (QWidget* tool : QWidgetList{m_addBot, m_handicap, m_remove}) {
        tool->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        tools->addWidget(tool);
    }
    m_handicap->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_table, 1);
    column->addWidget(m_tools);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MemberPanel::refreshTools);
    connect(m_addBot, &GameButton::clicked, this, &MemberPanel::offerBots);
    connect(m_remove, &GameButton::clicked, this, &MemberPanel::removeChosen);
    connect(m_handicap, &Chooser::activated, this, [this] {
        if (const Member* member = chosen())
            m_room.guest()->lead(SetHandicap{member->id, m_handicap->currentData().toInt()});
    });
}

void MemberPanel::refresh()
{
    m_table->setAccessibleName(tr("In the room"));
    m_rows->setHorizontalHeaderLabels({tr("In the room"), {}, tr("Ping")});
    fillRows();
    m_addBot->setText(tr("Add Bot"));
    m_handicap->setLabel(tr("Sends"));
    m_handicap->setToolTip(tr("A handicap: how much of the chosen player's attack arrives."));
    m_remove->setText(tr("Remove"));
    refreshTools();
}

const Member* MemberPanel::chosen() const
{
    const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
    return row < m_shown.size() ? m_room.guest()->member(m_shown[row]) : nullptr;
}

QString MemberPanel::nameOf(const Member& member) const
{
    const bool hasHandicap = member.handicapPercent != kNoHandicapPercent;
    return Names::joined({member.name, member.botLevel > 0 ? Names::ofBot(member.botLevel) : QString(),
                          member.id == m_room.guest()->room().leader ? tr("Host", "a noun") : QString(),
                          hasHandicap ? tr("Sends %L1%").arg(member.handicapPercent) : QString()});
}

QString MemberPanel::stateOf(const Member& member) const
{
    const RoomGuest& guest = *m_room.guest();
    if (member.isAway)
        return tr("Away");
    if (guest.room().isInMatch && guest.round() && wellOf(member.id, guest.round()->start))
        return tr("Playing");
    if (!member.isPlayer)
        return tr("Watching");
    if (guest.room().isInMatch)
        return tr("Next match");
    return member.isReady ? tr("✓ Ready") : tr("Not ready");
}

void MemberPanel::fillRows()
{
    const RoomGuest& guest = *m_room.guest();
    const MemberId chosenBefore = chosen() != nullptr ? chosen()->id : guest.line().ownId();
    std::vector<Member> members = guest.room().members;
    std::stable_partition(members.begin(), members.end(), std::mem_fn(&Member::isPlayer));
    m_shown.clear();
    m_rows->setRowCount(static_cast<int>(members.size()));
    for (int row = 0; const Member& member : members) {
        m_shown.push_back(member.id);
        const std::optional<int> ping = guest.pingMsOf(member.id);
        QFont font;
        font.setBold(member.id == guest.line().ownId());
        const QPalette::ColorRole color = member.isReady && member.isPlayer ? role::kAccent : role::kQuietText;
        m_rows->setItemData(m_rows->index(row, NameColumn), {{Qt::DisplayRole, nameOf(member)}, {Qt::FontRole, font}});
        m_rows->setItemData(m_rows->index(row, StateColumn),
                            {{Qt::DisplayRole, stateOf(member)},
                             {GameTable::kTextColorRole, QVariant::fromValue(member.isAway ? role::kGold : color)}});
        m_rows->setData(m_rows->index(row, PingColumn), ping ? tr("%L1 ms").arg(*ping) : QString());
        ++row;
    }
    const auto row = static_cast<int>(std::ranges::find(m_shown, chosenBefore) - m_shown.begin());
    if (row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_rows->index(row, NameColumn));
}

void MemberPanel::refreshTools()
{
    const RoomGuest& guest = *m_room.guest();
    const Member* member = chosen();
    m_tools->setVisible(guest.isLeader());
    m_addBot->setEnabled(std::ranges::count(guest.room().members, true, &Member::isPlayer) < kMostPlayers);
    m_remove->setEnabled(member != nullptr && member != guest.self());
    m_handicap->setEnabled(member != nullptr);
    const int percent = member != nullptr ? member->handicapPercent : kNoHandicapPercent;
    if (m_handicap->currentData() != percent)
        m_handicap->offerNumbers(VersusRulesPage::usualHandicapsPercent(), percent, VersusRulesPage::percentText);
}

void MemberPanel::offerBots()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int level : numbersIn(kBotLevels))
        menu->addAction(formatCount(level) + u"  "_s + Names::ofBot(level), this,
                        [this, level] { m_room.guest()->lead(AddBot{level}); });
    menu->popup(m_addBot->mapToGlobal(m_addBot->rect().bottomLeft()));
    menu->setActiveAction(menu->actions().constFirst());
}

void MemberPanel::removeChosen()
{
    const Member* member = chosen();
    if (member == nullptr)
        return;
    const auto remove = [this, id = member->id] { m_room.guest()->lead(RemoveMember{id}); };
    // The room's own bots have no ping.
    if (member->botLevel > 0 && !m_room.guest()->pingMsOf(member->id))
        remove();
    else
        askAt(*m_remove, tr("Remove %1 from the room?").arg(member->name), tr("Remove"), remove);
}

} // namespace stackwell
