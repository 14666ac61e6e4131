#include "exercise_card.h"

#include "accessibility.h"
#include "caption.h"
#include "game_button.h"
#include "goal_texts.h"
#include "key_labels.h"
#include "language.h"
#include "names.h"
#include "star_row.h"

#include <QBoxLayout>
#include <QEvent>

namespace stackwell {

ExerciseCard::ExerciseCard(ExerciseActivity& activity, const Preferences& preferences, QWidget* parent)
    : Plate(parent)
    , m_activity(activity)
    , m_preferences(preferences)
    , m_column(new QVBoxLayout(this))
    , m_course(addText(TextStyle::Label, role::kQuietText))
    , m_title(addText(TextStyle::Title, role::kText))
    , m_text(addText(TextStyle::Body, role::kText))
    , m_goal(addText(TextStyle::Strong, role::kAccent))
    , m_feedback(addText(TextStyle::Strong, role::kText))
    , m_advice(addText(TextStyle::Body, role::kGold))
    , m_stars(new StarRow)
    , m_proceed(new GameButton(GameButton::Weight::Primary))
{
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addWidget(m_stars);
    m_column->addStretch();
    m_standing = addText(TextStyle::Small, role::kQuietText);

    auto* buttons = new QVBoxLayout;
    auto* help = new QHBoxLayout;
    auto* ways = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(m_proceed);
    m_play = addButton(buttons, Command::NewGame);
    buttons->addLayout(help);
    buttons->addLayout(ways);
    m_column->addLayout(buttons);

    m_hint = addButton(help, Command::Hint);
    m_retry = addButton(help, Command::Restart);
    m_back = addButton(ways, Command::Back);
    m_skip = addButton(ways, Command::NewBag);
    m_proceed->setFocusPolicy(Qt::NoFocus);
    connect(m_proceed, &GameButton::clicked, &activity, &ExerciseActivity::proceed);

    connect(&activity, &ExerciseActivity::changed, this, &ExerciseCard::refresh);
    preferences.onChange({pref::section::kKeys, pref::section::kKeyLabels}, this, &ExerciseCard::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ExerciseCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        const int margin = ems(*this, 0.9);
        m_column->setContentsMargins(margin, margin, margin, margin * 2 / 3);
        m_column->setSpacing(ems(*this, 0.55));
    }
    Plate::changeEvent(event);
}

Caption* ExerciseCard::addText(TextStyle style, QPalette::ColorRole color)
{
    auto* text = new Caption(style, color);
    text->setWordWrap(true);
    m_column->addWidget(text);
    return text;
}

GameButton* ExerciseCard::addButton(QBoxLayout* row, Command command)
{
    auto* button = new GameButton;
    button->setFocusPolicy(Qt::NoFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(button);
    connect(button, &GameButton::clicked, this, [this, command] { emit commandChosen(command); });
    return button;
}

void ExerciseCard::refresh()
{
    using enum ExerciseActivity::Stage;
    const Course& course = m_activity.course();
    const std::optional<Assignment>& assignment = m_activity.assignment();
    const bool isOver = m_activity.stage() == Finished;
    const bool hasLesson = assignment && !isOver;
    const auto put = [](Caption* caption, const QString& text) {
        caption->setText(text);
        caption->setVisible(!text.isEmpty());
    };

    const QString rating = hasLesson && assignment->rating > 0 ? tr("Rated %1").arg(assignment->rating) : QString();
    put(m_course, hasLesson ? Names::joined({course.title(), rating}) : QString());
    put(m_title, hasLesson ? assignment->lesson.title : course.title());
    put(m_text, isOver ? course.summary() : (hasLesson ? assignment->lesson.text : QString()));
    put(m_goal, hasLesson ? goalText() : QString());
    const QString advice = adviceText();
    put(m_advice, advice);
    // A small card has no room for both.
    put(m_feedback, advice.isEmpty() || !m_activity.isHintShown() ? m_activity.feedback().text : QString());
    m_feedback->setColor(m_activity.isFeedbackGood() ? role::kAccent : role::kDanger);
    m_stars->setStars(m_activity.feedback().stars);
    m_stars->setVisible(m_stars->stars() > 0);
    put(m_standing, isOver ? QString() : course.standing());
    refreshButtons();

    if (m_activity.stage() == Preparing)
        return;
    // The buttons never take the focus, so the one that Enter presses is announced.
    const QString enterHint = m_proceed->isHidden() || m_activity.stage() == Watching
        ? QString()
        : tr("%1 (%2)").arg(m_proceed->text(), KeyLabels(m_preferences).of(PhysicalKey::named(u"Return"_s).value()));
    const bool startsAgain = m_activity.stage() == Missed && m_activity.feedback().then == Feedback::Then::Retry;
    // A screen reader gets only the lines that are new.
    const QStringList lines{m_feedback->text(), startsAgain ? tr("The exercise starts again.") : QString(),
                            m_title->text(),    m_text->text(),
                            m_goal->text(),     advice,
                            enterHint};
    const QStringList before = std::exchange(m_announced, lines);
    for (const QString& line : lines) {
        if (!before.contains(line))
            announce(*this, line);
    }
}

void ExerciseCard::refreshButtons()
{
    using enum ExerciseActivity::Stage;
    const KeyLabels labels(m_preferences);
    const auto withKey = [&labels](const QString& text, Command command) {
        const QStringList keys = labels.of(command);
        //: A button, and the key that does the same
        return keys.isEmpty() ? text : tr("%1 (%2)").arg(text, keys.first());
    };
    const ExerciseActivity::Stage stage = m_activity.stage();
    const bool waits = stage == Solved && m_activity.feedback().then == Feedback::Then::WaitToGoOn;
    const std::unique_ptr<Course> sequel = stage == Finished ? m_activity.course().sequel() : nullptr;
    const bool allowsHelp = m_activity.assignment() && m_activity.assignment().value().allowsHelp;

    //: The button leads to the next chapter, or to more puzzles
    const QString toSequel = sequel ? tr("Next: %1").arg(sequel->title()) : QString();
    const bool leadsToPlay = stage == Finished && m_activity.course().leadsToPlay();
    m_proceed->setText(leadsToPlay ? tr("More Lessons") : (sequel ? toSequel : (waits ? tr("Next") : tr("Try It"))));
    m_proceed->setVisible(stage == Watching || waits || sequel);
    m_play->setText(tr("Play a Game"));
    m_play->setVisible(leadsToPlay);
    m_hint->setText(withKey(m_activity.hintShowsSolution() ? tr("Solution") : tr("Hint"), Command::Hint));
    const bool isTrying = stage != Finished && m_proceed->isHidden();
    m_hint->setVisible(isTrying && m_activity.hasHelp());
    m_retry->setText(withKey(tr("Again"), Command::Restart));
    m_retry->setVisible((isTrying && allowsHelp) || m_activity.offersMoreStars());
    m_back->setText(tr("Back"));
    const QString skip = m_activity.skipShowsSolution() ? tr("Give Up") : tr("Skip");
    m_skip->setText(withKey(m_activity.course().dealsNewBags() ? tr("New Bag") : skip, Command::NewBag));
    m_skip->setVisible(stage != Finished && !waits);
}

QString ExerciseCard::adviceText() const
{
    const KeyLabels labels(m_preferences);
    QStringList lines{m_activity.advice()};
    if (m_activity.needsHold()) {
        lines.append(tr("Press %1 to swap this piece with Hold.").arg(labels.firstOf(Command::Hold)));
    } else if (const std::optional<SolutionMove> move = m_activity.spelledMove()) {
        QStringList keys;
        for (const Step step : move->route) {
            const QString key = labels.firstOf(commandFor(actionOf(step)));
            const bool isKeptDown = step == Step::SlideLeft || step == Step::SlideRight || step == Step::DownToFloor;
            //: A key that is kept down until the piece stops
            keys.append(isKeptDown ? tr("%1 all the way").arg(key) : key);
        }
        keys.append(labels.firstOf(Command::HardDrop));
        // Without the marks, two Latin labels would swap places in a line that runs from the right.
        for (QString& key : keys)
            key = isRightToLeft() ? QChar(0x200F) + key + QChar(0x200F) : key;
        lines.append(tr("Keys: %1").arg(Names::joined(keys)));
    }
    return lines.join(u'\n').trimmed();
}

QString ExerciseCard::goalText() const
{
    const Assignment& assignment = m_activity.assignment().value();
    if (m_activity.stage() == ExerciseActivity::Stage::Watching)
        return tr("Watch, and press any key to try it yourself.");
    QStringList lines = GoalTexts::of(assignment.lesson.exercise.setup.exerciseGoal.value());
    if (!assignment.task.isEmpty())
        lines.prepend(assignment.task);
    return lines.join(u'\n');
}

} // namespace stackwell
