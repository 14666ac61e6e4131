#include "invite_panel.h"

#include "accessibility.h"
#include "caption.h"
#include "connection_text.h"
#include "game_button.h"
#include "lettering.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace stackwell {

namespace {

/// `stretched` takes the room that the buttons leave.
QWidget* rowOf(QWidget* stretched, const QList<GameButton*>& buttons)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(stretched, 1);
    for (GameButton* button : buttons) {
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return holder;
}

} // namespace

InvitePanel::InvitePanel(RoomActivity& room)
    : m_room(room)
    , m_invite(new QLineEdit)
    , m_copy(new GameButton)
    , m_listed(new QCheckBox)
    , m_mapped(new QCheckBox)
    , m_note(new Caption(TextStyle::Small, role::kQuietText))
    , m_knockText(new Caption(TextStyle::Strong, role::kGold))
    , m_approve(new GameButton(GameButton::Weight::Primary))
    , m_refuse(new GameButton)
    , m_inviteRow(createInviteRow())
    , m_reachRow(createReachRow())
    , m_knockRow(createKnockRow())
{
    m_note->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (QWidget* row : QWidgetList{m_inviteRow, m_reachRow, m_note, m_knockRow})
        column->addWidget(row);
}

void InvitePanel::refresh()
{
    const std::optional<Invite> invite = m_room.invite();
    const HostedRoom* hosted = m_room.hosted();
    const std::vector<Knock>& knocks = m_room.guest()->room().knocks;
    m_inviteRow->setVisible(invite.has_value());
    m_reachRow->setVisible(hosted != nullptr);
    m_note->setVisible(hosted != nullptr && knocks.empty());
    m_knockRow->setVisible(!knocks.empty());

    if (invite && m_invite->text() != invite->text()) {
        m_invite->setText(invite->text());
        m_invite->setCursorPosition(0);
    }
    m_invite->setAccessibleName(tr("Invite"));
    m_copy->setText(tr("Copy Invite"));
    if (hosted != nullptr) {
        using enum PortMapping::State;
        const PortMapping::State mapping = hosted->mapping().state;
        m_listed->setChecked(hosted->isListed());
        m_listed->setText(tr("List on the Local Network"));
        m_mapped->setChecked(mapping == Asking || mapping == Open);
        m_mapped->setText(tr("Open to the Internet"));
        m_note->setColor(mapping > Open ? role::kGold : role::kQuietText);
        m_note->setText(mapping == Off
                            ? tr("Send the invite to your friends. For a friend in another house, first choose Open to "
                                 "the Internet, which asks your router to let them through.")
                            : ConnectionText::ofMapping(mapping, hosted->invite().port));
    }

    m_approve->setText(tr("Let In"));
    m_refuse->setText(tr("Refuse"));
    if (knocks.empty())
        return;
    const Knock& knock = knocks.front();
    m_knockText->setText(
        tr("%1 asks to join. Does their screen show %2?").arg(knock.name, ConnectionText::of(knock.code)));
    if (std::exchange(m_shownKnock, knock.id) != knock.id)
        announce(*this, m_knockText->text());
}

QWidget* InvitePanel::createInviteRow()
{
    m_invite->setReadOnly(true);
    m_invite->setTextMargins(6, 4, 6, 4);
    m_invite->setLayoutDirection(Qt::LeftToRight);
    m_invite->setFocusPolicy(Qt::ClickFocus);
    connect(m_copy, &GameButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_invite->text());
        emit copied();
    });
    return rowOf(m_invite, {m_copy});
}

QWidget* InvitePanel::createReachRow()
{
    connect(m_listed, &QCheckBox::clicked, &m_room, &RoomActivity::setListed);
    connect(m_mapped, &QCheckBox::clicked, this, [this](bool isOn) {
        if (HostedRoom* hosted = m_room.hosted())
            hosted->setMapped(isOn);
    });
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(ems(*this, 1.5));
    row->addWidget(m_mapped);
    row->addWidget(m_listed, 1);
    return holder;
}

QWidget* InvitePanel::createKnockRow()
{
    m_knockText->setWordWrap(true);
    connect(m_approve, &GameButton::clicked, this, [this] { answerKnock(true); });
    connect(m_refuse, &GameButton::clicked, this, [this] { answerKnock(false); });
    return rowOf(m_knockText, {m_refuse, m_approve});
}

void InvitePanel::answerKnock(bool isApproved)
{
    m_room.guest()->lead(AnswerKnock{m_shownKnock, isApproved});
}

} // namespace stackwell
