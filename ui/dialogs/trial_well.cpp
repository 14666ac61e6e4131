#include "trial_well.h"

#include "backdrop.h"
#include "board_view.h"
#include "caption.h"
#include "game_view.h"
#include "player_input.h"
#include "preferences.h"
#include "theme.h"

#include <QFocusEvent>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace stackwell {

TrialWell::TrialWell(Setup setup, Panels panels, Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_trial(std::move(setup), preferences)
    , m_model(m_trial.model())
{
    useGamePalette(this);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Trial game"));

    auto* invitation = new Caption(TextStyle::Strong, role::kText);
    invitation->setText(tr("Click here to try it"));
    invitation->setAlignment(Qt::AlignCenter);
    invitation->setWordWrap(true);
    auto* layers = new QGridLayout(this);
    if (panels == Panels::All) {
        auto* view = new GameView(m_model, preferences);
        view->setTitle(accessibleName());
        layers->addWidget(view, 0, 0);
    } else {
        layers->addWidget(new BoardView(m_model, preferences), 0, 0);
    }
    auto* margins = new QGridLayout;
    margins->setContentsMargins(ems(*this, 1), 0, ems(*this, 1), 0);
    margins->addWidget(invitation);
    layers->addLayout(margins, 0, 0);

    const auto* input = new PlayerInput(m_model, preferences, this);
    connect(input, &PlayerInput::commandPressed, this, [this](Command command) {
        if (command == Command::Restart)
            m_trial.restart();
        else if (command == Command::Pause)
            m_model.isRunning() ? m_model.pause() : m_trial.play();
    });
    installEventFilter(this); // The filter that is installed last is asked first, so this one comes before the input's.
    connect(&m_model, &GameModel::phaseChanged, invitation,
            [this, invitation] { invitation->setVisible(!m_model.isRunning()); });
    m_trial.begin();
}

/// The children refer to the model, so they must go before it does.
TrialWell::~TrialWell()
{
    qDeleteAll(QObjectList(children()));
}

/// Esc pauses a running game. In a paused one it is passed on to the dialog, and closes that.
bool TrialWell::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape
        || m_model.isRunning())
        return false;
    event->ignore();
    return true;
}

void TrialWell::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::ActiveWindowFocusReason || m_model.game().time() < 1s)
        m_trial.play();
}

void TrialWell::mousePressEvent(QMouseEvent* /*event*/)
{
    m_trial.play();
}

void TrialWell::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBackdrop(painter, *this);
}

} // namespace stackwell
