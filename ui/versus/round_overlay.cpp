#include "versus/round_overlay.h"

#include "controls/caption.h"
#include "controls/game_button.h"
#include "theme/colors.h"
#include "theme/lettering.h"

#include <QVBoxLayout>

namespace stackwell {

namespace {

constexpr qreal kRoundCardWidthEm = 23;
constexpr int kMostWays = 4;

} // namespace

RoundOverlay::RoundOverlay(QWidget* parent)
    : Overlay(kRoundCardWidthEm, parent)
    , m_heading(new Caption(TextStyle::Title, role::kText))
    , m_standing(new Caption(TextStyle::Display, role::kText))
    , m_note(new Caption(TextStyle::Small, role::kQuietText))
{
    m_note->setWordWrap(true);
    for (Caption* caption : {m_heading, m_standing, m_note}) {
        caption->setAlignment(Qt::AlignCenter);
        content().addWidget(caption);
    }
    content().addSpacing(ems(*this, 0.5));
    for (int i = 0; i < kMostWays; ++i) {
        auto* button = new GameButton(i == 0 ? GameButton::Weight::Primary : GameButton::Weight::Normal);
        content().addWidget(button);
        m_buttons.append(button);
        // A copy, because the action may present other ways.
        connect(button, &GameButton::clicked, this, [this, i] {
            if (const Way way = m_ways.value(i); way.action)
                way.action();
        });
    }
    setFocusProxy(m_buttons.first());
}

void RoundOverlay::present(const QString& heading, const QString& standing, const QString& note, const QList<Way>& ways,
                           bool celebrates)
{
    m_ways = ways;
    m_heading->setText(heading);
    m_heading->setColor(celebrates ? role::kGold : role::kText);
    setEdgeColor(celebrates ? role::kGold : role::kEdge);
    m_standing->setText(standing);
    m_note->setText(note);
    for (int i = 0; i < kMostWays; ++i) {
        m_buttons[i]->setText(ways.value(i).text);
        m_buttons[i]->setVisible(i < ways.size());
    }
    show();
    raise();
    setFocus();
}

} // namespace stackwell
