#include "match_setup_screen.h"

#include "activity_factory.h"
#include "caption.h"
#include "chooser.h"
#include "figure_grid.h"
#include "game_table.h"
#include "key_labels.h"
#include "language.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "opponent.h"
#include "two_players.h"
#include "versus_rules_page.h"

#include <QButtonGroup>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStackedLayout>
#include <QStandardItemModel>

namespace stackwell {

namespace {

Caption* quietText()
{
    auto* text = new Caption(TextStyle::Body, role::kQuietText);
    text->setWordWrap(true);
    return text;
}

} // namespace

MatchSetupScreen::MatchSetupScreen(MatchSetupActivity& /*activity*/, Navigator& navigator)
    : PageScreen(navigator, {46, 45})
    , m_preferences(profile().preferences)
    , m_pages(new QStackedLayout)
    , m_rules(addButton(GameButton::Weight::Normal,
                        [this] {
                            m_showsRules = !m_showsRules;
                            followChoices();
                        }))
    , m_play(addButton(GameButton::Weight::Primary, [&navigator] {
        navigator.open(activityFor(navigator.context(), navigator.context().profile.choices.setupFor(ModeId::Versus)));
    }))
{
    setScene({SceneId::Castles});
    Chooser* rounds = createChooser(pref::kRoundsToWin, numbersIn(kRoundsToWinRange));
    header().addWidget(rounds);

    body().addLayout(createNetworkRow());
    auto* tabs = new QHBoxLayout;
    body().addLayout(tabs);
    body().addLayout(m_pages, 1);
    auto* rivals = new QButtonGroup(this);
    // In the order of RivalKind.
    for (QWidget* page : {createLevels(), createExternal(), createTwoPlayers()}) {
        auto* tab = new GameButton;
        tab->setCheckable(true);
        tab->setChecked(m_pages->count() == static_cast<int>(m_preferences.get(pref::kRival)));
        rivals->addButton(tab, m_pages->addWidget(page));
        tabs->addWidget(tab);
    }
    connect(rivals, &QButtonGroup::idClicked, this, [this](int index) {
        m_showsRules = false;
        m_preferences.set(pref::kRival, static_cast<RivalKind>(index));
        followChoices();
    });
    auto* rules = new VersusRulesPage(VersusRulesPage::Handicaps::LeftAndRight);
    rules->setRules(profile().choices.setupFor(ModeId::Versus).versus);
    connect(rules, &VersusRulesPage::chosen, &profile().choices, &GameChoices::rememberVersusRules);
    m_pages->addWidget(rules);

    m_preferences.onChange({pref::kRival, pref::kBotCommand}, this, &MatchSetupScreen::followChoices);
    keepTranslated(this, [this, rivals, rounds] {
        setTitle(Names::of(ModeId::Versus));
        for (int i = 0; const QString& text : {tr("Computer"), tr("Bot Program"), tr("Two Players")})
            rivals->button(i++)->setText(text);
        rounds->setLabel(tr("Rounds to win"));
        m_play->setText(tr("Play"));
        nameRules();
    });
    followChoices();
}

void MatchSetupScreen::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_play->click();
    else
        PageScreen::keyPressEvent(event);
}

QLayout* MatchSetupScreen::createNetworkRow()
{
    auto* row = new QHBoxLayout;
    Caption* text = quietText();
    row->addWidget(text, 1);
    const auto addLink = [this, row](Command command) {
        auto* button = new GameButton;
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &GameButton::clicked, this, [this, command] { navigator().run(command); });
        row->addWidget(button);
        return button;
    };
    GameButton* host = addLink(Command::HostRoom);
    GameButton* join = addLink(Command::JoinRoom);
    keepTranslated(this, [text, host, join] {
        text->setText(tr("With friends, at home or over the Internet:"));
        //: A verb: to make a room for network play
        host->setText(tr("Host"));
        join->setText(tr("Join"));
    });
    return row;
}

QWidget* MatchSetupScreen::createLevels()
{
    // Another running copy may have added to the counts.
    profile().progress.reload();
    auto* rows = new QStandardItemModel(kAdaptiveBotLevel, 5, this);
    auto* list = new GameTable(rows, 0);
    auto* page = new QWidget;
    auto* speed = new Chooser(page);
    Chooser* count = createChooser(pref::kBotCount, numbersIn(pref::kBotCount.range));
    auto* note = new Caption(TextStyle::Small, role::kQuietText);
    note->setWordWrap(true);
    const auto describe = [this, speed, note] {
        const bool isAdaptive = m_preferences.get(pref::kBotLevel) == kAdaptiveBotLevel;
        speed->setVisible(!isAdaptive);
        note->setText(
            isAdaptive ? tr(
                "Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.")
                       : tr("Only a match against one bot at its own speed is counted."));
    };
    keepTranslated(list, [this, list, rows, speed, count, describe] {
        count->setLabel(tr("Bots"));
        list->setAccessibleName(tr("Level"));
        fillLevels(*rows);
        speed->setLabel(tr("Speed"));
        speed->clear();
        speed->addItem(tr("As its level"));
        for (int level = kBotLevels.min; level <= kBotLevels.max; ++level)
            speed->addItem(tr("%1 pieces/s").arg(formatPerSecond(1, tempoAt(static_cast<float>(level)).timePerPiece)));
        speed->setCurrentIndex(m_preferences.get(pref::kBotSpeed));
        describe();
    });
    list->setCurrentIndex(rows->index(m_preferences.get(pref::kBotLevel) - kBotLevels.min, 0));
    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { m_preferences.set(pref::kBotLevel, index.row() + kBotLevels.min); });
    connect(list, &GameTable::doubleClicked, m_play, &GameButton::click);
    connect(speed, &Chooser::activated, this, [this](int index) { m_preferences.set(pref::kBotSpeed, index); });
    m_preferences.onChange({pref::kBotLevel}, list, describe);

    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addWidget(list, 0, 0, 1, 3);
    grid->addWidget(count, 1, 0);
    grid->addWidget(speed, 1, 1);
    grid->addWidget(note, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(2, 1);
    page->setFocusProxy(list);
    return page;
}

void MatchSetupScreen::fillLevels(QStandardItemModel& rows) const
{
    Progress& progress = profile().progress;
    rows.setHorizontalHeaderLabels({tr("Level"), tr("Pieces/s"), tr("Attack/min"), tr("Won"), tr("Lost")});
    for (int level = kBotLevels.min; level <= kAdaptiveBotLevel; ++level) {
        const bool isAdaptive = level == kAdaptiveBotLevel;
        const float strength = isAdaptive ? levelOnRung(progress.adaptiveRung()) : static_cast<float>(level);
        const VersusRecord record = progress.versusRecord(level);
        const QStringList texts{isAdaptive ? tr("%1, now at %L2").arg(Names::ofBot(level)).arg(strength)
                                           : formatCount(level) + u"  "_s + Names::ofBot(level),
                                formatPerSecond(1, tempoAt(strength).timePerPiece),
                                formatCount(usualAttackPerMinuteAt(strength)), formatCount(record.won),
                                formatCount(record.lost)};
        for (int column = 0; column < texts.size(); ++column)
            rows.setData(rows.index(level - kBotLevels.min, column), texts[column]);
    }
}

QWidget* MatchSetupScreen::createExternal()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    const auto addField = [&](const TextPreference& preference, int row) {
        auto* edit = new QLineEdit(m_preferences.get(preference));
        edit->setTextMargins(6, 4, 6, 4);
        connect(edit, &QLineEdit::textChanged, this,
                [this, preference](const QString& text) { m_preferences.set(preference, text.trimmed()); });
        auto* label = new Caption(TextStyle::Body, role::kText);
        grid->addWidget(label, row, 0);
        grid->addWidget(edit, row, 1);
        return std::pair(label, edit);
    };
    Caption* warning = quietText();
    grid->addWidget(warning, 0, 0, 1, 3);
    const auto command = addField(pref::kBotCommand, 1);
    auto* browse = new GameButton;
    grid->addWidget(browse, 1, 2);
    const auto folder = addField(pref::kBotFolder, 2);
    Chooser* pace = createChooser(pref::kBotPace, {100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2000, 3000, 5000});
    grid->addWidget(pace, 3, 0, 1, 3, Qt::AlignLeading);
    grid->setRowStretch(4, 1);
    grid->setColumnStretch(1, 1);
    page->setFocusProxy(command.second);

    connect(browse, &GameButton::clicked, this, [this, command, folder] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Bot")); !path.isEmpty()) {
            command.second->setText(u'"' + path + u'"');
            folder.second->setText(QDir::toNativeSeparators(QFileInfo(path).absolutePath()));
        }
    });
    keepTranslated(page, [=] {
        warning->setText(tr("Any program that speaks the bot protocol TBP. It runs with your rights, so choose only "
                            "one that you trust."));
        for (const auto& [field, text] : {std::pair(command, tr("Command")), {folder, tr("Runs in folder")}}) {
            field.first->setText(text);
            field.second->setAccessibleName(text);
        }
        folder.second->setPlaceholderText(tr("Where Stackwell runs"));
        browse->setText(tr("Browse…"));
        pace->setLabel(tr("Milliseconds for a piece"));
    });
    return page;
}

QWidget* MatchSetupScreen::createTwoPlayers()
{
    auto* page = new QWidget;
    auto* table = new FigureGrid;
    Caption* note = quietText();
    auto* column = new QVBoxLayout(page);
    column->addWidget(table);
    column->addStretch();
    column->addWidget(note);
    page->setFocusProxy(m_play);
    const auto fill = [this, table, note] {
        const TwoPlayerKeys keys(m_preferences);
        QList<QList<Figure>> sides(kSides.size());
        for (const TwoPlayerKeys::Place place : TwoPlayerKeys::places()) {
            const std::optional<PhysicalKey> key = keys.keyAt(place);
            sides[static_cast<int>(place.side)].append(
                {Names::of(commandFor(place.action)), key ? KeyLabels(m_preferences).of(*key) : u"–"_s});
        }
        table->showAsTable({Names::of(Side::Left), Names::of(Side::Right)}, sides);
        note->setText(tr("Each player's keys and handling can be changed in Preferences."));
    };
    keepTranslated(page, fill);
    m_preferences.onChange({pref::section::kLeftPlayerKeys, pref::section::kRightPlayerKeys}, page, fill);
    return page;
}

Chooser* MatchSetupScreen::createChooser(const NumberPreference& preference, QList<int> values)
{
    auto* chooser = new Chooser;
    chooser->offerNumbers(std::move(values), m_preferences.get(preference), formatCount);
    connect(chooser, &Chooser::activated, this,
            [this, preference, chooser] { m_preferences.set(preference, chooser->currentData().toInt()); });
    return chooser;
}

void MatchSetupScreen::nameRules()
{
    const VersusRules rules = profile().choices.setupFor(ModeId::Versus).versus;
    const bool isPlainPreset = rules == VersusRules{rules.attack};
    m_rules->setText(m_showsRules
                         ? tr("Choose a Rival")
                         : tr("Rules: %1").arg(isPlainPreset ? Names::of(rules.attack) : tr("Custom", "Versus rules")));
}

void MatchSetupScreen::followChoices()
{
    const RivalKind rival = m_preferences.get(pref::kRival);
    nameRules();
    m_pages->setCurrentIndex(m_showsRules ? m_pages->count() - 1 : static_cast<int>(rival));
    setFocusProxy(m_pages->currentWidget());
    m_play->setEnabled(rival != RivalKind::ExternalBot || !m_preferences.get(pref::kBotCommand).isEmpty());
}

} // namespace stackwell
