#include "insights_screen.h"

#include "caption.h"
#include "chooser.h"
#include "language.h"
#include "lesson_course.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "review_texts.h"
#include "trend_plot.h"

#include <QAbstractItemView>
#include <QBoxLayout>

namespace stackwell {

InsightsScreen::InsightsScreen(InsightsActivity& activity, Navigator& navigator)
    : PageScreen(navigator, {68, 48})
    , m_activity(activity)
    , m_modes(new Chooser)
    , m_accuracy(new TrendPlot)
    , m_speed(new TrendPlot)
    , m_habitsTitle(new Caption(TextStyle::Label, role::kQuietText))
    , m_note(new Caption(TextStyle::Body, role::kQuietText))
{
    header().addWidget(m_modes);
    setFocusProxy(m_modes);
    auto* plots = new QHBoxLayout;
    plots->addWidget(m_accuracy);
    plots->addWidget(m_speed);
    auto* habits = new QHBoxLayout;
    habits->setSpacing(16);
    for (qsizetype place = 0; HabitColumn & column : m_columns) {
        column = createHabitColumn(place++);
        habits->addWidget(column.card, 1);
    }
    m_note->setWordWrap(true);
    body().addLayout(plots, 1);
    body().addWidget(m_habitsTitle);
    body().addLayout(habits);
    body().addWidget(m_note);

    connect(m_modes, &Chooser::activated, this, [this](int index) {
        m_mode = index == 0 ? std::nullopt : std::optional(static_cast<ModeId>(m_modes->currentData().toInt()));
        refresh();
    });
    connect(&activity, &InsightsActivity::changed, this, &InsightsScreen::refresh);
    keepTranslated(this, [this] {
        setTitle(tr("Insights"));
        m_modes->setLabel(tr("Mode"));
        m_habitsTitle->setText(tr("The habits that cost you most, with examples to open"));
        refresh();
    });
}

InsightsScreen::HabitColumn InsightsScreen::createHabitColumn(qsizetype place)
{
    HabitColumn column{new QWidget, new Caption(TextStyle::Heading, role::kText),
                       new Caption(TextStyle::Small, role::kAccent), new Caption(TextStyle::Small, role::kText)};
    column.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(column.card);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Caption* text : {column.name, column.figures, column.advice}) {
        text->setWordWrap(text != column.name);
        layout->addWidget(text);
        layout->addSpacing(3);
    }
    layout->addStretch();
    auto* lesson = new GameButton(GameButton::Weight::Primary);
    lesson->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(lesson);
    keepTranslated(lesson, [lesson] { lesson->setText(tr("Lesson")); });
    connect(lesson, &GameButton::clicked, this,
            [this, place] { navigator().learn(LessonCourse::about(m_habits.at(place).habit, profile())); });
    for (qsizetype example = 0; GameButton * &button : column.examples) {
        button = new GameButton;
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        layout->addWidget(button);
        connect(button, &GameButton::clicked, this,
                [this, place, example = example++] { openExample(place, example); });
    }
    return column;
}

void InsightsScreen::refresh()
{
    offerModes();
    const QList<StudiedGame> games = m_activity.reviewedGames(m_mode);
    showTrends(games);
    m_habits = InsightsActivity::costliestHabits(games);
    m_habitsTitle->setVisible(!m_habits.isEmpty());
    for (qsizetype place = 0; const HabitColumn& column : m_columns) {
        column.card->setVisible(place < m_habits.size());
        if (place < m_habits.size())
            showHabit(column, m_habits[place]);
        ++place;
    }
    m_note->setText(note());
    m_note->setAlignment(games.isEmpty() ? Qt::AlignCenter : Qt::AlignLeading);
    body().setStretchFactor(m_note, games.isEmpty() ? 1 : 0);
    m_accuracy->setVisible(!games.isEmpty());
    m_speed->setVisible(!games.isEmpty());
}

void InsightsScreen::offerModes()
{
    // The list must not change under the player's hand.
    if (m_modes->view()->isVisible())
        return;
    m_modes->clear();
    m_modes->addItem(tr("All", "modes"));
    for (const ModeId id : kModeIds) {
        if (std::ranges::count(m_activity.games(), id, [](const StudiedGame& game) { return game.summary.setup.mode; })
            > 0)
            m_modes->addItem(Names::of(id), static_cast<int>(id));
    }
    m_modes->setCurrentIndex(m_mode ? m_modes->findData(static_cast<int>(*m_mode)) : 0);
    m_modes->updateGeometry();
}

void InsightsScreen::showTrends(const QList<StudiedGame>& games)
{
    TrendPlot::Series accuracy{tr("Accuracy"), {}, 10, [](double value) { return tr("%L1%").arg(qRound(value)); }};
    TrendPlot::Series speed{tr("Pieces/s"), {}, 0.5, [](double value) { return QLocale().toString(value, 'f', 2); }};
    for (const StudiedGame& game : games) {
        accuracy.values.append(100 * game.insight.value().accuracy);
        speed.values.append(game.piecesPerSecond());
    }
    if (!games.isEmpty()) {
        accuracy.firstDate = speed.firstDate = formatDate(games.first().summary.written);
        accuracy.lastDate = speed.lastDate = formatDate(games.last().summary.written);
    }
    m_accuracy->setSeries(accuracy);
    m_speed->setSeries(speed);
}

void InsightsScreen::showHabit(const HabitColumn& column, const HabitReport& report)
{
    column.name->setText(ReviewTexts::of(report.habit));
    column.figures->setText(tr("%L1 times in 100 pieces").arg(report.timesPer100Pieces, 0, 'f', 1));
    column.advice->setText(ReviewTexts::adviceOn(report.habit));
    for (qsizetype example = 0; GameButton * button : column.examples) {
        button->setVisible(example < report.examples.size());
        if (example < report.examples.size()) {
            const StudiedGame& game = report.examples[example];
            button->setText(Names::joined({formatDate(game.summary.written),
                                           tr("Piece %L1").arg(game.insight.value()[report.habit].worstMove + 1)}));
            button->setToolTip(
                Names::joined({Names::of(game.summary.setup.mode), formatDateAndTime(game.summary.written),
                               game.summary.match ? tr("Round %L1").arg(game.summary.match->number) : QString()}));
        }
        ++example;
    }
}

QString InsightsScreen::note() const
{
    const qsizetype all = m_activity.games().size();
    const qsizetype reviewed = m_activity.reviewedGames(std::nullopt).size();
    QStringList sentences;
    if (!m_activity.hasListed())
        sentences << tr("Reading the replays…");
    else if (all == 0)
        sentences << tr("Finish a game of at least 20 pieces, or import one, and it will be reviewed here.");
    else if (reviewed < all)
        sentences << tr("Reviewing your games: %L1 of %L2.").arg(reviewed).arg(all);
    else
        sentences << tr("From %Ln game(s).", nullptr, static_cast<int>(m_activity.reviewedGames(m_mode).size()));
    if (m_activity.lacksOwnName())
        sentences << tr("To add your imported matches, open one and press This Is Me on your side.");
    return sentences.join(u' ');
}

void InsightsScreen::openExample(qsizetype place, qsizetype example)
{
    // Reviews go on while the file is read, and may change the reports.
    const StudiedGame game = m_habits.at(place).examples.at(example);
    const int move = game.insight.value()[m_habits.at(place).habit].worstMove;
    if (const std::optional<Timeline> timeline = navigator().readKept(*game.library, game.summary.id))
        navigator().review(*timeline, game.well, move);
}

} // namespace stackwell
