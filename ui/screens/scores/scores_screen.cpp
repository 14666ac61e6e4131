#include "scores_screen.h"

#include "caption.h"
#include "chooser.h"
#include "figure_table.h"
#include "figures.h"
#include "file_dialogs.h"
#include "game_table.h"
#include "language.h"
#include "messages.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "progress_plot.h"
#include "safe_files.h"
#include "score_export.h"
#include "score_table_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace stackwell {

namespace {

QList<Statistic> figuresOf(const TableId& table)
{
    return Figures::ofTable(table.mode(), table.options().rules.value_or(mode(table.mode()).rules));
}

} // namespace

ScoresScreen::ScoresScreen(ScoresActivity& activity, Navigator& navigator)
    : PageScreen(navigator, {64, 50})
    , m_scores(profile().scores)
    , m_model(new ScoreTableModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_chooser(new Chooser)
    , m_empty(new Caption(TextStyle::Body, role::kQuietText))
    , m_figure(new Chooser)
    , m_totals(new Caption(TextStyle::Small, role::kQuietText))
    , m_plot(new ProgressPlot)
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(ScoreTableModel::kSortRole);
    m_sorted->setSortLocaleAware(true);
    m_view = new GameTable(m_sorted, ScoreTableModel::Name);
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(ScoreTableModel::Rank, Qt::AscendingOrder);
    m_chooser->setWidest(24);
    m_chooser->setMaxVisibleItems(20);
    m_empty->setWordWrap(true);
    m_empty->setAlignment(Qt::AlignCenter);
    m_totals->setObjectName("totals");
    m_totals->setWordWrap(true);
    m_totals->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);

    header().addWidget(m_chooser);
    body().addWidget(m_view, 5);
    body().addWidget(m_empty, 5);
    auto* row = new QHBoxLayout;
    body().addLayout(row);
    row->addWidget(m_figure);
    row->addWidget(m_totals, 1);
    body().addWidget(m_plot, 3);
    createButtons();

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ScoresScreen::followSelection);
    connect(m_view, &GameTable::activated, this, &ScoresScreen::watch);
    connect(m_chooser, &Chooser::activated, this, &ScoresScreen::showTable);
    connect(m_figure, &Chooser::activated, this, &ScoresScreen::showProgress);
    m_scores.reload();
    connect(&m_scores, &HighScores::changed, this, [this] { fillChooser(currentTable()); });
    keepTranslated(this, [this, first = activity.scoreTable()] {
        setTitle(tr("High Scores"));
        m_view->setAccessibleName(tr("High Scores"));
        m_chooser->setLabel(tr("Game"));
        m_figure->setLabel(tr("Progress in"));
        fillChooser(m_chooser->count() > 0 ? currentTable() : first);
    });
}

Failure ScoresScreen::exportTo(const QString& path)
{
    // Without a byte-order mark, some spreadsheets take UTF-8 for the local code page.
    return writeAtomically(path, "\xef\xbb\xbf" + scoresAsCsv(m_scores.book(), {currentTable().value_or(TableId())}));
}

void ScoresScreen::keyPressEvent(QKeyEvent* event)
{
    event->key() == Qt::Key_Delete ? removeEntry() : PageScreen::keyPressEvent(event);
}

void ScoresScreen::createButtons()
{
    using enum GameButton::Weight;
    m_remove = addButton(Normal, [this] { removeEntry(); });
    GameButton* removeAll = addButton(Normal, [this] { removeTable(); });
    GameButton* save = addButton(Normal, [this] { askToExport(); });
    m_watch = addButton(Primary, [this] { watch(); });
    m_needTable = {removeAll, save};
    keepTranslated(this, [this, removeAll, save] {
        m_remove->setText(tr("Remove…"));
        removeAll->setText(tr("Remove All…"));
        save->setText(tr("Export…"));
        m_watch->setText(tr("Watch"));
    });
}

std::optional<TableId> ScoresScreen::currentTable() const
{
    return TableId::parse(m_chooser->currentData().toString());
}

std::optional<ScoreEntry> ScoresScreen::selectedEntry() const
{
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_model->entryAt(m_sorted->mapToSource(rows.first()).row()));
}

void ScoresScreen::fillChooser(const std::optional<TableId>& wanted)
{
    const ScoreBook& book = m_scores.book();
    QMap<TableId, ScoreTable> tables = book.tables();
    if (wanted && !tables.contains(*wanted))
        tables.insert(*wanted, {});
    m_chooser->clear();
    for (auto table = tables.cbegin(); table != tables.cend(); ++table) {
        // Editing a shape set starts a new table with the same name, so duplicate names get the set's fingerprint
        // added.
        QString name = Names::of(table.key().options(), table->shapesName, profile().choices.nameOf(table.key()));
        if (m_chooser->findText(name) >= 0)
            name += u" · "_s + table.key().options().shapes;
        m_chooser->addItem(name, table.key().text());
    }
    m_chooser->setVisible(!tables.isEmpty());
    m_empty->setText(tables.isEmpty()
                         ? tr("No high scores yet.\nFinish a game, and it will be the first.")
                         : tr("No high scores yet for this game.\nFinish it once, or choose another above."));
    if (wanted)
        m_chooser->setCurrentIndex(m_chooser->findData(wanted->text()));
    else if (const auto latest = book.latest())
        m_chooser->setCurrentIndex(m_chooser->findData(latest->first.text()));

    const Totals& totals = book.totals();
    m_totals->setText(tr("In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4")
                          .arg(formatCount(totals.games), formatCount(totals.lines), formatCount(totals.pieces),
                               formatTime(std::chrono::milliseconds(totals.milliseconds))));
    showTable();
}

void ScoresScreen::showTable()
{
    const ScoreBook& book = m_scores.book();
    const TableId table = currentTable().value_or(TableId());
    const QList<ScoreEntry> history = book.tables().value(table).history;
    m_model->setEntries(book.ranking(table), figuresOf(table),
                        history.isEmpty() ? std::nullopt : std::optional(history.last().id));
    m_view->header()->setSectionResizeMode(ScoreTableModel::Name, QHeaderView::Stretch);
    for (QWidget* part : std::initializer_list<QWidget*>{m_view, m_figure, m_plot})
        part->setVisible(!history.isEmpty());
    m_empty->setVisible(history.isEmpty());
    setFocusProxy(history.isEmpty() ? nullptr : m_view);
    for (QWidget* control : std::as_const(m_needTable))
        control->setEnabled(!history.isEmpty());

    m_figure->clear();
    for (const Statistic statistic : figuresOf(table))
        m_figure->addItem(FigureTable::labelOf(statistic));
    showProgress();
    m_view->setCurrentIndex(m_sorted->mapFromSource(m_model->index(std::max(m_model->latestRow(), 0), 0)));
    // Scroll later, once the view has been given its size.
    QMetaObject::invokeMethod(
        this, [this] { m_view->scrollTo(m_view->currentIndex(), QTreeView::PositionAtCenter); }, Qt::QueuedConnection);
    followSelection();
}

void ScoresScreen::showProgress()
{
    const TableId table = currentTable().value_or(TableId());
    const Statistic figure = figuresOf(table).at(m_figure->currentIndex());
    const bool isRace = mode(table.mode()).ranking == Ranking::ShortestTime;
    const bool lowerIsBetter = FigureTable::isBetterWhenLower(figure)
        || (isRace && (figure == Statistic::PlayTime || figure == Statistic::Pieces));
    m_plot->setHistory(m_scores.book().tables().value(table).history, figure,
                       lowerIsBetter ? ProgressPlot::Better::Lower : ProgressPlot::Better::Higher);
}

void ScoresScreen::followSelection()
{
    const std::optional<ScoreEntry> entry = selectedEntry();
    m_remove->setEnabled(entry.has_value());
    m_watch->setEnabled(entry && profile().replays.contains(entry->id));
}

void ScoresScreen::watch()
{
    if (const std::optional<ScoreEntry> entry = selectedEntry(); entry && m_watch->isEnabled())
        navigator().watchKept(profile().replays, entry->id);
    else if (entry)
        navigator().flash(tr("The replay of this game is no longer there."));
}

void ScoresScreen::removeEntry()
{
    const std::optional<ScoreEntry> entry = selectedEntry();
    const Ranking ranking = mode(currentTable().value_or(TableId()).mode()).ranking;
    if (entry
        && confirm(this, tr("Remove the result %1 by %2?").arg(formatResult(*entry, ranking), entry->name),
                   tr("Remove")))
        m_scores.remove(entry->id);
}

void ScoresScreen::removeTable()
{
    const std::optional<TableId> table = currentTable();
    if (table && confirm(this, tr("Remove all results of “%1”?").arg(m_chooser->currentText()), tr("Remove All")))
        m_scores.removeTable(*table);
}

void ScoresScreen::askToExport()
{
    const QString path =
        askWhereToSave(this, tr("Export High Scores"), u"stackwell-%1.csv"_s.arg(m_chooser->currentData().toString()),
                       tr("CSV files (*.csv)"));
    if (const Failure failure = path.isEmpty() ? Failure() : exportTo(path))
        showError(this, *failure);
}

} // namespace stackwell
