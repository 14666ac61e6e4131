#include "join_screen.h"

#include "accessibility.h"
#include "caption.h"
#include "game_table.h"
#include "input_guards.h"
#include "language.h"
#include "navigator.h"
#include "player_name.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QStandardItemModel>

namespace stackwell {

JoinScreen::JoinScreen(JoinActivity& activity, Navigator& navigator)
    : PageScreen(navigator, {42, 34})
    , m_activity(activity)
    , m_name(new QLineEdit(profile().preferences.playerName()))
    , m_invite(new QLineEdit)
    , m_problem(new Caption(TextStyle::Small, role::kGold))
    , m_rooms(new QStandardItemModel(0, 2, this))
    , m_list(new GameTable(m_rooms, 0))
    , m_note(new Caption(TextStyle::Small, role::kQuietText))
    , m_join(addButton(GameButton::Weight::Primary, [this] { join(); }))
{
    setScene({SceneId::Castles});
    limitCharacters(*m_name, kMaxPlayerNameCharacters);
    if (const Result<Invite> copied = findInvite(QGuiApplication::clipboard()->text()))
        m_invite->setText(copied->text());
    m_invite->setLayoutDirection(Qt::LeftToRight);

    auto* nameLabel = new Caption(TextStyle::Body, role::kText);
    auto* inviteLabel = new Caption(TextStyle::Body, role::kText);
    auto* fields = new QGridLayout;
    for (int row = 0; const auto& [label, edit] : {std::pair(nameLabel, m_name), {inviteLabel, m_invite}}) {
        edit->setTextMargins(6, 4, 6, 4);
        fields->addWidget(label, row, 0);
        fields->addWidget(edit, row++, 1);
        connect(edit, &QLineEdit::returnPressed, m_join, &GameButton::click);
    }
    body().addLayout(fields);
    body().addWidget(m_problem);
    body().addWidget(m_list, 1);
    body().addWidget(m_note);
    m_problem->setWordWrap(true);
    m_note->setWordWrap(true);
    setFocusProxy(m_invite);

    connect(m_invite, &QLineEdit::textChanged, this, &JoinScreen::followInput);
    connect(m_list, &GameTable::pressed, m_invite, &QLineEdit::clear);
    connect(m_list, &GameTable::activated, this, [this] {
        m_invite->clear();
        join();
    });
    connect(&activity, &JoinActivity::roomsChanged, this, &JoinScreen::listRooms);
    keepTranslated(this, [this, nameLabel, inviteLabel] {
        setTitle(tr("Join a Room"));
        nameLabel->setText(tr("Your name"));
        m_name->setAccessibleName(nameLabel->text());
        inviteLabel->setText(tr("Invite"));
        m_invite->setAccessibleName(inviteLabel->text());
        m_invite->setPlaceholderText(tr("Paste an invite, or type an address"));
        m_list->setAccessibleName(tr("Rooms on your network"));
        m_rooms->setHorizontalHeaderLabels({tr("Rooms on your network"), tr("Address")});
        m_join->setText(tr("Join"));
        listRooms();
    });
}

void JoinScreen::listRooms()
{
    const QList<ListedRoom>& rooms = m_activity.rooms();
    m_rooms->setRowCount(static_cast<int>(rooms.size()));
    for (int row = 0; row < rooms.size(); ++row) {
        m_rooms->setData(m_rooms->index(row, 0), rooms[row].name);
        m_rooms->setData(m_rooms->index(row, 1), rooms[row].endpoint.address);
    }
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_rooms->index(0, 0));
    m_note->setText(rooms.isEmpty() ? tr("Searching… A friend on your network can open a room with Versus, Host.")
                                    : tr("These need no invite: the host lets you in."));
    followInput();
}

void JoinScreen::followInput()
{
    m_problem->hide();
    m_join->setEnabled(!m_invite->text().trimmed().isEmpty() || !m_activity.rooms().isEmpty());
}

void JoinScreen::join()
{
    Result<Invite> invite = parseInviteOrAddress(m_invite->text());
    if (m_invite->text().trimmed().isEmpty() && m_list->currentIndex().isValid()) {
        const Endpoint room = m_activity.rooms().at(m_list->currentIndex().row()).endpoint;
        invite = Invite{{room.address}, room.port};
    }
    if (!invite) {
        m_problem->setText(invite.error().cause);
        m_problem->show();
        announce(*this, m_problem->text());
        return;
    }
    if (m_name->isModified())
        profile().preferences.set(pref::kPlayerName, playerNameOrDefault(m_name->text()));
    navigator().join(invite);
}

} // namespace stackwell
