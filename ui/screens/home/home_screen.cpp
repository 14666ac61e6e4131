#include "home_screen.h"

#include "activity_factory.h"
#include "card_list.h"
#include "game_button.h"
#include "language.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "options_bar.h"
#include "saved_game_text.h"
#include "theme.h"
#include "trainer_activity.h"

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
/// One row of cards.
constexpr qsizetype kUsualSavesShown = 3;
constexpr const char* kTrainerArt = ".LLL. L...L L.Z.L L...L .LLL.";
constexpr const char* kReplaysArt = ".T... .TT.. .TTT. .TT.. .T...";
constexpr const char* kShapeEditorArt = "....Z ...O. ..O.. .O... #.TTT";

BlockArt artOf(ModeId id)
{
    return BlockArt(ModeTable::of(id).art);
}

} // namespace

HomeScreen::HomeScreen(HomeActivity& home, Navigator& navigator)
    : Screen(navigator)
    , m_home(home)
    , m_profile(profile())
    , m_wordmark(BlockArt::wordmark())
    , m_wordmarkPlace(new QWidget)
    , m_list(new CardList)
    , m_options(new OptionsBar(m_profile.choices, m_profile.shapes))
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
    connect(m_start, &GameButton::clicked, this, [this] { start(selectedEntry()); });
    connect(m_other, &GameButton::clicked, this, [this] {
        if (const Entry entry = selectedEntry(); entry.other)
            entry.other();
    });
    connect(m_options, &OptionsBar::changed, this, [this] {
        if (const std::optional<ModeId> id = selectedEntry().options; id && selectedEntry().key != kTrainerKey)
            m_list->selectedCard()->setCardText(textOf(*id));
        m_list->setFocus();
    });
    connect(&m_profile.scores, &HighScores::changed, this, &HomeScreen::refresh);
    connect(&m_profile.shapes, &ShapeLibrary::changed, this, &HomeScreen::refresh);
    connect(&navigator, &Navigator::dialogDismissed, this, &HomeScreen::refresh);
    disable(Command::Home);
}

void HomeScreen::refresh()
{
    if (!isVisible())
        return;
    const QString selected = selectedEntry().key;
    const bool hadFocus = m_list->isAncestorOf(window()->focusWidget());
    m_entries.clear();
    m_list->clear();
    const QList<SavedEntry> saved = m_home.savedEntries();
    addSavedGames(saved);
    addModes(tr("Play"), ModeGroup::Play);
    addModes(tr("Against the clock"), ModeGroup::AgainstTheClock);
    addModes(tr("Old school"), ModeGroup::OldSchool);
    addLearning();
    addOwnGames();

    selectUsualCard(saved);
    select(selected);

    if (hadFocus)
        m_list->setFocus();
}

/// Enter carries on with the latest game if that was left unfinished, and else plays the last mode again. After a card
/// that leads elsewhere, such as Versus, it opens that card again, unless that has left a game to continue.
void HomeScreen::selectUsualCard(const QList<SavedEntry>& saved)
{
    m_list->select(0);
    if (saved.isEmpty())
        select(keyOf(m_profile.preferences.get(pref::kLastMode)));
    if (const OpenedCard& last = m_profile.choices.lastOpenedCard();
        saved.isEmpty() || saved.first().game.written < last.time)
        select(last.key);
}

void HomeScreen::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;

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
    const auto addButton = [this, header](Command command) {
        auto* button = new GameButton(GameButton::Weight::Quiet);
        button->setFocusPolicy(Qt::TabFocus);
        header->addWidget(button);
        connect(button, &GameButton::clicked, this, actionFor(command));
        return button;
    };
    GameButton* scores = addButton(Command::Scores);
    GameButton* preferences = addButton(Command::Preferences);
    m_help = addButton(Command::HowToPlay);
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
    connect(card, &GameCard::started, this, [this, entry] { start(entry); });
    m_entries.append(entry);
    m_list->addCard(card);
}

void HomeScreen::addSavedGames(const QList<SavedEntry>& saved)
{
    if (!saved.isEmpty())
        m_list->addHeading(tr("Continue"));
    const qsizetype shown = m_showsAllSaves || saved.size() <= kUsualSavesShown ? saved.size() : kUsualSavesShown - 1;
    for (const SavedEntry& each : saved.first(shown)) {
        const RecordingSummary& game = each.game;
        Entry entry{formatGameId(game.id), tr("Continue"),
                    [this, id = game.id] { navigator().openOrExplain(continuedActivity(navigator().context(), id)); }};
        entry.otherText = each.earlierPositions > 0 ? tr("Earlier Positions…") : tr("Discard…");
        entry.other =
            each.earlierPositions > 0 ? actionFor(Command::EarlierPositions) : [this, game] { discard(game); };
        entry.startsGame = true;
        addCard(entry, artOf(game.setup.mode), savedGameText(each, m_profile.choices));
    }
    if (shown == saved.size())
        return;
    const auto showAll = [this] {
        m_showsAllSaves = true;
        refresh();
    };
    addCard({u"more"_s, tr("Show All"), showAll}, BlockArt("..... ..... #.#.# ..... ....."),
            {tr("More"), tr("%Ln other saved game(s)", nullptr, static_cast<int>(saved.size() - shown))});
}

void HomeScreen::addModes(const QString& heading, ModeGroup group)
{
    m_list->addHeading(heading);
    for (const ModeId id : kModeIds) {
        if (ModeTable::of(id).group == group)
            addCard({keyOf(id), tr("Play"), [this, id] { play(m_profile.choices.setupFor(id)); }, id, {}, {}, true},
                    artOf(id), textOf(id));
    }
}

void HomeScreen::addLearning()
{
    addModes(tr("Get better"), ModeGroup::GetBetter);
    addCard({kTrainerKey, tr("Train"),
             [this] { navigator().open(std::make_unique<TrainerActivity>(navigator().context())); }, ModeId::Practice},
            BlockArt(kTrainerArt), {tr("Finesse Trainer"), tr("Learn the fewest key presses")});
    addCard({u"replays"_s, tr("Open…"), actionFor(Command::Replays)}, BlockArt(kReplaysArt),
            {tr("Replays"), tr("Watch again, and take over")});
}

void HomeScreen::addOwnGames()
{
    m_list->addHeading(tr("More to play"));
    addCard({keyOf(ModeId::Versus), tr("Set Up…"), actionFor(Command::SetUpVersus)}, artOf(ModeId::Versus),
            {Names::of(ModeId::Versus), Names::descriptionOf(ModeId::Versus)});
    addCard({keyOf(ModeId::Custom), tr("Set Up…"), [this] { emit navigator().customGameWanted({}); }},
            artOf(ModeId::Custom), {Names::of(ModeId::Custom), Names::descriptionOf(ModeId::Custom)});
    addCard({u"shapes"_s, tr("Open…"), actionFor(Command::ShapeEditor)}, BlockArt(kShapeEditorArt),
            {tr("Shape Editor"), tr("Draw pieces of your own")});
    for (const CustomGame& game : m_profile.choices.customGames()) {
        const Result<Setup> setup = m_profile.choices.setupFrom(game.fields);
        if (!setup || game.problem) {
            addCard({game.key, tr("Edit…"), [this, name = game.name] { emit navigator().customGameWanted(name); }},
                    artOf(ModeId::Custom), {game.name, tr("Cannot be played until you edit it")});
            continue;
        }
        addCard({game.key,
                 tr("Play"),
                 [this, chosen = *setup] { play(chosen); },
                 {},
                 tr("Edit…"),
                 [this, name = game.name] { emit navigator().customGameWanted(name); },
                 true},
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
    const Ranking ranking = mode(setup.mode).ranking;
    if (!best || (ranking == Ranking::HighestScore && best->score == 0))
        return {};
    return tr("Best %1").arg(formatResult(*best, ranking));
}

std::function<void()> HomeScreen::actionFor(Command command) const
{
    return [this, command] { navigator().run(command); };
}

void HomeScreen::start(const Entry& entry)
{
    if (!entry.start)
        return;
    m_profile.choices.setLastOpenedCard({entry.startsGame ? QString() : entry.key, QDateTime::currentDateTimeUtc()});
    entry.start();
}

void HomeScreen::play(const Setup& setup)
{
    m_profile.preferences.set(pref::kLastMode, setup.mode);
    navigator().open(activityFor(navigator().context(), m_profile.playStyle.withKicks(setup)));
}

void HomeScreen::discard(const RecordingSummary& game)
{
    const QString name = Names::of(game.setup, m_profile.choices.nameOf(game.setup));
    if (!confirm(this, tr("Discard the saved game “%1”?").arg(name), tr("Discard")))
        return;
    m_home.discard(game.id);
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
