#include "home_screen.h"

#include "card_list.h"
#include "game_button.h"
#include "game_keeper.h"
#include "language.h"
#include "lettering.h"
#include "messages.h"
#include "mode_art.h"
#include "names.h"
#include "numbers.h"
#include "options_bar.h"
#include "theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLayout>
#include <QMetaObject>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QShowEvent>
#include <QStyle>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr qreal kHomeWidthEm = 62;
constexpr qreal kHomeHeightEm = 54;
constexpr qreal kHomeMarginEm = 1.3;
constexpr qreal kWordmarkHeightEm = 3;
constexpr QLatin1StringView kTrainerKey("trainer");
/// One row of them.
constexpr qsizetype kUsualSavesShown = 3;

} // namespace

HomeScreen::HomeScreen(GameKeeper& keeper, Profile& profile, QWidget* parent)
    : QWidget(parent)
    , m_keeper(keeper)
    , m_profile(profile)
    , m_wordmark(BlockArt::wordmark())
    , m_wordmarkPlace(new QWidget)
    , m_list(new CardList)
    , m_options(new OptionsBar(profile.choices, profile.shapes))
    , m_other(new GameButton)
    , m_start(new GameButton(GameButton::Weight::Primary))
{
    auto* column = new QVBoxLayout(this);
    column->addLayout(createHeader());
    column->addWidget(m_list, 1);
    auto* foot = new QHBoxLayout;
    column->addLayout(foot);
    foot->addWidget(m_options, 1);
    foot->addWidget(m_other);
    foot->addWidget(m_start);

    connect(m_list, &CardList::selectionChanged, this, &HomeScreen::followSelection);
    // The selection may have moved on between a button's press and its release.
    for (const auto& [button, member] : {std::pair(m_start, &Entry::start), {m_other, &Entry::other}}) {
        connect(button, &GameButton::clicked, this, [this, action = member] {
            if (const Entry entry = selectedEntry(); entry.*action)
                (entry.*action)();
        });
    }
    connect(m_options, &OptionsBar::changed, this, [this] {
        if (const std::optional<ModeId> id = selectedEntry().options; id && selectedEntry().key != kTrainerKey)
            m_list->selectedCard()->setCardText(textOf(*id));
        m_list->setFocus();
    });
    connect(&profile.scores, &HighScores::changed, this, &HomeScreen::refresh);
    connect(&profile.shapes, &ShapeLibrary::changed, this, &HomeScreen::refresh);
}

void HomeScreen::refresh()
{
    if (!isVisible())
        return;
    const QString selected = selectedEntry().key;
    const bool hadFocus = m_list->isAncestorOf(window()->focusWidget());
    m_entries.clear();
    m_list->clear();
    addSavedGames();
    addModes(tr("Play"), {ModeId::Marathon, ModeId::Endless, ModeId::Zen});
    addModes(tr("Against the clock"), {ModeId::Sprint, ModeId::Ultra, ModeId::Dig});
    addModes(tr("Old school"), {ModeId::Classic, ModeId::Retro, ModeId::Arcade});
    addLearning();
    addOwnGames();

    // Enter carries on with the latest game if that was left unfinished, and else plays the last mode again.
    m_list->select(0);
    if (m_entries.first().options)
        select(keyOf(m_profile.preferences.get(pref::kLastMode)));
    select(selected);

    if (hadFocus)
        m_list->setFocus();
}

void HomeScreen::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    // After a game the selection starts afresh, because it may have left a save to continue.
    if (const Entry last = selectedEntry(); last.other || (last.options && last.key != kTrainerKey))
        m_entries.clear();
    m_showsAllSaves = false;
    refresh();
    m_list->setFocus();
}

void HomeScreen::focusInEvent(QFocusEvent* /*event*/)
{
    m_list->setFocus();
}

void HomeScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    // The type follows the window's size, and changes only after the screens have been resized.
    else if (event->type() == QEvent::FontChange)
        spaceOut();
    QWidget::changeEvent(event);
}

void HomeScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect place = m_wordmarkPlace->geometry();
    const int cellPx = place.width() / m_wordmark.cells().width();
    const QSize size = m_wordmark.cells() * cellPx;
    const int side = std::min(size.height(), place.height()) / m_wordmark.cells().height();
    m_wordmark.paint(
        painter,
        QStyle::alignedRect(layoutDirection(), Qt::AlignLeading | Qt::AlignVCenter, m_wordmark.cells() * side, place),
        lookOf(*this));
}

void HomeScreen::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_start->click();
    else if (event->key() == Qt::Key_Delete && m_other->isVisible())
        m_other->click();
    else
        QWidget::keyPressEvent(event);
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/)
{
    spaceOut();
}

void HomeScreen::spaceOut()
{
    const int margin = ems(*this, kHomeMarginEm);
    const int side = std::max(margin, (width() - ems(*this, kHomeWidthEm)) / 2);
    const int top = std::max(margin, (height() - ems(*this, kHomeHeightEm)) / 2);
    layout()->setContentsMargins(side, top, side, top - margin / 3);
    layout()->setSpacing(ems(*this, 0.6));
    m_wordmarkPlace->setFixedHeight(ems(*this, kWordmarkHeightEm));
    m_start->setMinimumWidth(ems(*this, 9));
}

QLayout* HomeScreen::createHeader()
{
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(m_wordmarkPlace, 1);
    const auto addButton = [this, header](void (HomeScreen::*chosen)()) {
        auto* button = new GameButton(GameButton::Weight::Quiet);
        button->setFocusPolicy(Qt::TabFocus);
        header->addWidget(button);
        connect(button, &GameButton::clicked, this, chosen);
        return button;
    };
    GameButton* scores = addButton(&HomeScreen::scoresChosen);
    GameButton* preferences = addButton(&HomeScreen::preferencesChosen);
    m_help = addButton(&HomeScreen::howToPlayChosen);
    keepTranslated(this, [this, scores, preferences] {
        scores->setText(tr("High Scores"));
        preferences->setText(tr("Preferences"));
        m_help->setText(tr("How to Play"));
    });
    return header;
}

void HomeScreen::addCard(const Entry& entry, BlockArt art, const CardText& text)
{
    const bool hasChoices = entry.options || entry.other;
    auto* card = new GameCard(std::move(art), hasChoices ? GameCard::Opens::WhenSelected : GameCard::Opens::AtOnce);
    card->setCardText(text);
    connect(card, &GameCard::started, this, entry.start);
    m_entries.append(entry);
    m_list->addCard(card);
}

void HomeScreen::addSavedGames()
{
    const QList<RecordingSummary> games = m_keeper.savedGames();
    if (!games.isEmpty())
        m_list->addHeading(tr("Continue"));
    const qsizetype shown = m_showsAllSaves || games.size() <= kUsualSavesShown ? games.size() : kUsualSavesShown - 1;
    for (const RecordingSummary& game : games.first(shown)) {
        const QStringList parts =
            QStringList{Names::goal(GoalKind::Lines, game.result.lines), formatTime(std::max(game.time, Time::zero()))}
            + Names::of(game.setup).split(u" · "_s).mid(1);
        const QString progress = parts.join(u" · ");
        const bool hasScore = mode(game.setup.mode).ranking == Ranking::HighestScore;
        addCard({formatGameId(game.id),
                 tr("Continue"),
                 [this, id = game.id] { emit savedGameChosen(id); },
                 {},
                 tr("Discard…"),
                 [this, game] { discard(game); }},
                artOf(game.setup.mode),
                {Names::of(game.setup.mode, m_profile.choices.nameOf(game.setup)), progress,
                 hasScore ? tr("Score %1").arg(formatCount(game.result.score)) : QString()});
    }
    if (shown == games.size())
        return;
    const auto showAll = [this] {
        m_showsAllSaves = true;
        refresh();
    };
    addCard({u"more"_s, tr("Show All"), showAll}, BlockArt("..... ..... #.#.# ..... ....."),
            {tr("More"), tr("%Ln other saved game(s)", nullptr, static_cast<int>(games.size() - shown))});
}

void HomeScreen::addModes(const QString& heading, std::initializer_list<ModeId> ids)
{
    m_list->addHeading(heading);
    for (const ModeId id : ids)
        addCard({keyOf(id), tr("Play"), [this, id] { emit gameChosen(m_profile.choices.setupFor(id)); }, id}, artOf(id),
                textOf(id));
}

void HomeScreen::addLearning()
{
    addModes(tr("Get better"), {ModeId::Practice});
    addCard({kTrainerKey, tr("Train"), [this] { emit trainerChosen(); }, ModeId::Practice}, trainerArt(),
            {tr("Finesse Trainer"), tr("Learn the fewest key presses")});
    addCard({u"replays"_s, tr("Open…"), [this] { emit replaysChosen(); }}, replaysArt(),
            {tr("Replays"), tr("Watch again, and take over")});
}

void HomeScreen::addOwnGames()
{
    m_list->addHeading(tr("More to play"));
    addCard({keyOf(ModeId::Versus), tr("Set Up…"), [this] { emit versusChosen(); }}, artOf(ModeId::Versus),
            {Names::of(ModeId::Versus), Names::descriptionOf(ModeId::Versus)});
    addCard({keyOf(ModeId::Custom), tr("Set Up…"), [this] { emit customGameChosen({}); }}, artOf(ModeId::Custom),
            {Names::of(ModeId::Custom), Names::descriptionOf(ModeId::Custom)});
    addCard({u"shapes"_s, tr("Open…"), [this] { emit shapeEditorChosen(); }}, shapeEditorArt(),
            {tr("Shape Editor"), tr("Draw pieces of your own")});
    for (const CustomGame& game : m_profile.choices.customGames()) {
        const Result<Setup> setup = m_profile.choices.setupFrom(game.fields);
        if (!setup)
            continue;
        addCard({game.key,
                 tr("Play"),
                 [this, chosen = *setup] { emit gameChosen(chosen); },
                 {},
                 tr("Edit…"),
                 [this, name = game.name] { emit customGameChosen(name); }},
                artOf(ModeId::Custom), {game.name, Names::of(*setup), bestOf(*setup)});
    }
}

CardText HomeScreen::textOf(ModeId id) const
{
    return {Names::of(id), Names::descriptionOf(id), bestOf(m_profile.choices.setupFor(id)),
            CardText::Description::Spare};
}

QString HomeScreen::bestOf(const Setup& setup) const
{
    const std::optional<ScoreEntry> best = m_profile.scores.book().best(TableId(setup));
    return best ? tr("Best %1").arg(formatResult(*best, mode(setup.mode).ranking)) : QString();
}

void HomeScreen::discard(const RecordingSummary& game)
{
    const QString name = Names::of(game.setup, m_profile.choices.nameOf(game.setup));
    if (!confirm(this, tr("Discard the saved game “%1”?").arg(name), tr("Discard")))
        return;
    m_keeper.discardSavedGame(game.id);
    refresh();
    m_list->setFocus();
}

void HomeScreen::select(const QString& key)
{
    m_list->select(std::ranges::find(m_entries, key, &Entry::key) - m_entries.begin());
}

HomeScreen::Entry HomeScreen::selectedEntry() const
{
    return m_entries.value(m_list->selectedIndex());
}

void HomeScreen::followSelection()
{
    const Entry entry = selectedEntry();
    setTabOrder(m_help, m_list->selectedCard());
    m_options->showOptionsOf(entry.options);
    if (entry.key == kTrainerKey)
        m_options->hideAllButShapes();
    m_start->setText(entry.startText);
    m_other->setText(entry.otherText);
    m_other->setVisible(static_cast<bool>(entry.other));
}

} // namespace stackwell
