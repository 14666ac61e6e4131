#include "round_overlay.h"

#include "caption.h"
#include "colors.h"
#include "game_button.h"
#include "lettering.h"
#include "match_figures.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace stackwell {

namespace {

constexpr qreal kRoundCardWidthEm = 35;
constexpr qreal kLowestRoundWindowWithGraphEm = 49;
constexpr int kMostChoices = 4;

} // namespace

RoundOverlay::RoundOverlay(QWidget* parent)
    : Overlay(kRoundCardWidthEm, parent)
    , m_heading(new Caption(TextStyle::Title, role::kText))
    , m_standing(new Caption(TextStyle::Display, role::kText))
    , m_note(new Caption(TextStyle::Small, role::kQuietText))
    , m_figures(new MatchFigures)
{
    m_note->setWordWrap(true);
    for (Caption* caption : {m_heading, m_standing, m_note}) {
        caption->setAlignment(Qt::AlignCenter);
        content().addWidget(caption);
    }
    content().addWidget(m_figures);
    auto* column = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    content().addLayout(column);
    column->setSpacing(0);
    column->addLayout(row);
    for (int i = 0; i < kMostChoices; ++i) {
        auto* button = new GameButton(i == 0 ? GameButton::Weight::Primary : GameButton::Weight::Normal);
        i == 0 ? column->insertWidget(0, button) : row->addWidget(button);
        m_buttons.append(button);
        // A copy, because the action may present other choices.
        connect(button, &GameButton::clicked, this, [this, i] {
            if (const Choice choice = m_choices.value(i); choice.action)
                choice.action();
        });
    }
    setFocusProxy(m_buttons.first());
}

void RoundOverlay::reword(const QString& note, const QString& firstChoice)
{
    m_note->setText(note);
    m_buttons.first()->setText(firstChoice);
}

void RoundOverlay::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat() && m_figures->isVisible())
        m_buttons[m_choices.size() - 1]->click();
    else
        Overlay::keyPressEvent(event);
}

void RoundOverlay::resizeEvent(QResizeEvent* /*event*/)
{
    m_figures->setHasRoomForGraph(height() >= ems(*this, kLowestRoundWindowWithGraphEm));
}

void RoundOverlay::present(const QString& heading, const QString& standing, const QString& note,
                           const QList<Choice>& choices, bool celebrates)
{
    m_choices = choices;
    m_figures->hide();
    m_heading->setText(heading);
    m_heading->setColor(celebrates ? role::kGold : role::kText);
    setEdgeColor(celebrates ? role::kGold : role::kEdge);
    m_standing->setText(standing);
    m_standing->setVisible(!standing.isEmpty());
    m_note->setText(note);
    for (int i = 0; i < kMostChoices; ++i) {
        m_buttons[i]->setText(choices.value(i).text);
        m_buttons[i]->setVisible(i < choices.size());
    }
    show();
    if (parentWidget()->isVisible())
        setFocus();
}

} // namespace stackwell
