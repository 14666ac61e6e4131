#include "trainer_screen.h"

#include "board_view.h"
#include "caption.h"
#include "colors.h"
#include "game_button.h"
#include "key_labels.h"
#include "language.h"
#include "lettering.h"
#include "names.h"
#include "navigator.h"
#include "plate.h"
#include "player_input.h"
#include "preferences.h"
#include "well_effects.h"

#include <QFocusEvent>
#include <QHBoxLayout>
#include <QMap>
#include <QObjectList>
#include <QResizeEvent>
#include <QSizePolicy>
#include <QVBoxLayout>

namespace stackwell {

namespace {

constexpr qreal kTrainerWidthEm = 58;
constexpr qreal kTrainerHeightEm = 44;

} // namespace

TrainerScreen::TrainerScreen(TrainerActivity& activity, Navigator& navigator)
    : Screen(navigator)
    , m_model(activity.model())
    , m_trainer(activity.trainer())
    , m_board(new BoardView(m_model, profile().preferences))
    , m_tally(new Caption(TextStyle::Body, role::kQuietText))
    , m_verdict(new Caption(TextStyle::Heading, role::kText))
    , m_advice(new Caption(TextStyle::Body, role::kQuietText))
    , m_route(new KeyList(Qt::TopEdge))
{
    setFocusPolicy(Qt::ClickFocus);
    auto* title = new Caption(TextStyle::Title, role::kText);
    auto* home = new GameButton;
    home->setFocusPolicy(Qt::NoFocus);
    m_advice->setWordWrap(true);
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    auto* plate = new Plate;
    auto* side = new QVBoxLayout(plate);
    side->setContentsMargins(16, 16, 16, 12);
    side->setSpacing(8);
    side->addWidget(title);
    side->addWidget(m_tally);
    side->addSpacing(24);
    side->addWidget(m_verdict);
    side->addWidget(m_advice);
    side->addWidget(m_route, 4);
    side->addWidget(home, 0, Qt::AlignLeading);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_board, 4);
    row->addWidget(plate, 3);
    new WellEffects(m_model, *m_board, *new EffectLayer(navigator.context().clock, this));
    setScene({SceneId::Forest});

    const auto* input = new PlayerInput(m_model, profile().preferences, this);
    // There is nothing to pause here, so the key for that leads back.
    connect(input, &PlayerInput::commandPressed, this,
            [&navigator](Command command) { navigator.run(command == Command::Pause ? Command::Home : command); });
    connect(home, &GameButton::clicked, this, [&navigator] { navigator.run(Command::Home); });
    connect(&m_trainer, &FinesseTrainer::changed, this, &TrainerScreen::refresh);
    profile().preferences.onChange({pref::section::kKeys, pref::section::kKeyLabels}, this, &TrainerScreen::refresh);
    // Nothing here is timed, so a pause ends at once if this screen still has the focus, as after sleep.
    connect(
        &m_model, &GameModel::phaseChanged, this,
        [this] {
            if (hasFocus())
                m_model.resume();
        },
        Qt::QueuedConnection);
    keepTranslated(this, [this, title, home] {
        title->setText(tr("Finesse Trainer"));
        setAccessibleName(title->text());
        home->setText(tr("Home"));
        refresh();
    });
}

void TrainerScreen::resizeEvent(QResizeEvent* /*event*/)
{
    spaceOut();
}

void TrainerScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        spaceOut();
    QWidget::changeEvent(event);
}

void TrainerScreen::spaceOut()
{
    const int side = std::max(ems(*this, 1), (width() - ems(*this, kTrainerWidthEm)) / 2);
    const int top = std::max(ems(*this, 1), (height() - ems(*this, kTrainerHeightEm)) / 2);
    layout()->setContentsMargins(side, top, side, top);
    layout()->setSpacing(ems(*this, 2));
    m_route->setFont(withPixelSize({}, 1.25 * emOf(*this)));
}

void TrainerScreen::focusInEvent(QFocusEvent* /*event*/)
{
    m_model.resume();
}

bool TrainerScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

QList<KeyList::Hint> TrainerScreen::hintsFor(const Route& route) const
{
    const QMap<Step, QString> words{
        {Step::TapLeft, tr("Tap")},
        {Step::TapRight, tr("Tap")},
        {Step::SlideLeft, tr("Hold until it reaches the wall")},
        {Step::SlideRight, tr("Hold until it reaches the wall")},
        {Step::DownOneRow, tr("Tap")},
        {Step::DownToFloor, tr("Hold until it lands")},
    };
    const KeyLabels labels(profile().preferences);
    QList<KeyList::Hint> hints;
    for (const Step step : route) {
        const Command command = commandFor(actionOf(step));
        hints.append({{labels.firstOf(command)}, words.value(step, Names::of(command))});
    }
    hints.append({{labels.firstOf(Command::HardDrop)}, Names::of(Command::HardDrop)});
    return hints;
}

void TrainerScreen::refresh()
{
    if (!m_model.hasGame())
        return;
    using enum FinesseTrainer::Verdict;
    const Drill& drill = m_trainer.drill();
    const FinesseTrainer::Score& score = m_trainer.score();
    const FinesseTrainer::Verdict verdict = m_trainer.verdict();
    const bool isMiss = verdict == TooManyPresses || verdict == WrongPlace;
    m_board->setTarget(m_model.game().rulebook().squaresOf(drill.target));
    m_tally->setText(tr("Right: %L1 of %L2  ·  In a row: %L3").arg(score.right).arg(score.tries).arg(score.streak));
    const QMap<FinesseTrainer::Verdict, QString> verdicts{
        {None, tr("Fill the outline")},
        {Right, tr("✓ Just right")},
        {WrongPlace, tr("✗ Not the outline")},
        {TooManyPresses, tr("✗ Presses: %L1, needed: %L2").arg(m_trainer.pressesUsed()).arg(pressesOf(drill.route))}};
    m_verdict->setText(verdicts[verdict]);
    m_verdict->setColor(isMiss ? role::kDanger : role::kAccent);
    m_advice->setText(
        isMiss
            ? tr("Try it again, this way:")
            : tr("Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one."));
    m_route->setHints(isMiss ? hintsFor(drill.route) : QList<KeyList::Hint>());
}

} // namespace stackwell
