#include "scores_dialog.h"

#include "file_dialogs.h"
#include "game_choices.h"
#include "high_scores.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "numbers.h"
#include "progress_plot.h"
#include "roomy_delegate.h"
#include "safe_files.h"
#include "score_export.h"
#include "score_table_model.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QLabel>
#include <QMenu>
#include <QMetaObject>
#include <QModelIndexList>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTabWidget>
#include <QTreeView>
#include <QVBoxLayout>

namespace stackwell {

ScoresDialog::ScoresDialog(HighScores& scores, const ReplayLibrary& replays, const GameChoices& choices,
                           const std::optional<TableId>& wanted, QWidget* parent)
    : QDialog(parent)
    , m_scores(scores)
    , m_replays(replays)
    , m_choices(choices)
    , m_model(new ScoreTableModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_chooser(new QComboBox)
    , m_view(new QTreeView)
    , m_empty(new QLabel(tr("No high scores yet.\nFinish a game, and it will be the first.")))
    , m_plot(new ProgressPlot)
    , m_totals(new QLabel)
{
    setWindowTitle(tr("High Scores"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMaxVisibleItems(20);
    auto* form = new QFormLayout;
    form->addRow(tr("&Table:"), m_chooser);
    auto* tabs = new QTabWidget;
    tabs->addTab(createRanking(), tr("&Best"));
    tabs->addTab(createProgress(), tr("&Progress"));
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(tabs);
    column->addWidget(createButtons());
    resize(ems(*this, 58), ems(*this, 42));

    scores.reload();
    fillChooser(wanted);
    m_view->setFocus();
    connect(m_chooser, &QComboBox::activated, this, &ScoresDialog::showTable);
    connect(&scores, &HighScores::changed, this, [this] { fillChooser(currentTable()); });
}

Failure ScoresDialog::exportTo(const QString& path)
{
    // Without a byte-order mark, some spreadsheets take UTF-8 for the local code page.
    return writeAtomically(path, "\xef\xbb\xbf" + scoresAsCsv(m_scores.book(), {currentTable().value_or(TableId())}));
}

QWidget* ScoresDialog::createRanking()
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(ScoreTableModel::kSortRole);
    m_sorted->setSortLocaleAware(true);
    m_view->setModel(m_sorted);
    m_view->setAccessibleName(tr("High scores"));
    m_view->setRootIsDecorated(false);
    m_view->setAlternatingRowColors(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(ScoreTableModel::Rank, Qt::AscendingOrder);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->header()->setSectionResizeMode(ScoreTableModel::Name, QHeaderView::Stretch);
    m_view->setItemDelegate(new RoomyDelegate(m_view));
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ScoresDialog::followSelection);
    connect(m_view, &QTreeView::doubleClicked, this, &ScoresDialog::watch);
    m_empty->setObjectName("empty");
    m_empty->setAlignment(Qt::AlignCenter);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(m_view);
    column->addWidget(m_empty);
    return page;
}

QWidget* ScoresDialog::createProgress()
{
    m_totals->setObjectName("totals");
    m_totals->setWordWrap(true);
    m_totals->setAlignment(Qt::AlignCenter);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(m_plot, 1);
    column->addWidget(m_totals);
    return page;
}

QWidget* ScoresDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton* remove = buttons->addButton(tr("&Remove"), QDialogButtonBox::ResetRole);
    auto* menu = new QMenu(remove);
    m_removeEntry = menu->addAction(tr("Selected &Entry…"), QKeySequence::Delete, this, &ScoresDialog::removeEntry);
    menu->addAction(tr("Whole &Table…"), this, &ScoresDialog::removeTable);
    m_view->addAction(m_removeEntry);
    remove->setMenu(menu);
    QPushButton* save = buttons->addButton(tr("E&xport…"), QDialogButtonBox::ResetRole);
    connect(save, &QPushButton::clicked, this, &ScoresDialog::askToExport);
    m_watch = buttons->addButton(tr("&Watch"), QDialogButtonBox::ActionRole);
    connect(m_watch, &QPushButton::clicked, this, &ScoresDialog::watch);
    m_watch->setDefault(true);
    m_needTable = {remove, save};
    for (QPushButton* button : {remove, save})
        button->setAutoDefault(false);
    return buttons;
}

std::optional<TableId> ScoresDialog::currentTable() const
{
    return TableId::parse(m_chooser->currentData().toString());
}

std::optional<ScoreEntry> ScoresDialog::selectedEntry() const
{
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_model->entryAt(m_sorted->mapToSource(rows.first()).row()));
}

void ScoresDialog::fillChooser(const std::optional<TableId>& wanted)
{
    const ScoreBook& book = m_scores.book();
    m_chooser->clear();
    for (auto table = book.tables().cbegin(); table != book.tables().cend(); ++table) {
        // Editing a shape set starts a new table with the same name, so duplicate names get the set's fingerprint
        // added.
        QString name = Names::of(table.key().options(), table->shapesName, m_choices.nameOf(table.key()));
        if (m_chooser->findText(name) >= 0)
            name += u" · "_s + table.key().options().shapes;
        m_chooser->addItem(name, table.key().text());
    }
    if (wanted && !book.tables().contains(*wanted))
        m_chooser->addItem(Names::of(wanted->options(), {}, m_choices.nameOf(*wanted)), wanted->text());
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

void ScoresDialog::showTable()
{
    const ScoreBook& book = m_scores.book();
    const TableId table = currentTable().value_or(TableId());
    const QList<ScoreEntry> history = book.tables().value(table).history;
    const Ranking ranking = mode(table.mode()).ranking;
    m_model->setEntries(book.ranking(table), ranking,
                        history.isEmpty() ? std::nullopt : std::optional(history.last().id));
    m_plot->setHistory(history, ranking);

    m_view->setVisible(!history.isEmpty());
    m_empty->setVisible(history.isEmpty());
    for (QWidget* control : std::as_const(m_needTable))
        control->setEnabled(!history.isEmpty());
    m_view->setCurrentIndex(m_sorted->mapFromSource(m_model->index(m_model->latestRow(), 0)));
    // Scroll later, once the view has been given its size.
    QMetaObject::invokeMethod(
        this, [this] { m_view->scrollTo(m_view->currentIndex(), QTreeView::PositionAtCenter); }, Qt::QueuedConnection);
    followSelection();
}

void ScoresDialog::followSelection()
{
    const std::optional<ScoreEntry> entry = selectedEntry();
    m_removeEntry->setEnabled(entry.has_value());
    m_watch->setEnabled(entry && m_replays.contains(entry->id));
}

void ScoresDialog::watch()
{
    if (const std::optional<ScoreEntry> entry = selectedEntry(); entry && m_watch->isEnabled()) {
        accept();
        emit watchChosen(entry->id);
    }
}

void ScoresDialog::removeEntry()
{
    const std::optional<ScoreEntry> entry = selectedEntry();
    const Ranking ranking = mode(currentTable().value_or(TableId()).mode()).ranking;
    if (entry
        && confirm(this, tr("Remove the result %1 by %2?").arg(formatResult(*entry, ranking), entry->name),
                   tr("Remove")))
        m_scores.remove(entry->id);
}

void ScoresDialog::removeTable()
{
    const std::optional<TableId> table = currentTable();
    if (table && confirm(this, tr("Remove all results of “%1”?").arg(m_chooser->currentText()), tr("Remove All")))
        m_scores.removeTable(*table);
}

void ScoresDialog::askToExport()
{
    const QString path =
        askWhereToSave(this, tr("Export High Scores"), u"stackwell-%1.csv"_s.arg(m_chooser->currentData().toString()),
                       tr("CSV files (*.csv)"));
    if (const Failure failure = path.isEmpty() ? Failure() : exportTo(path))
        showError(this, *failure);
}

} // namespace stackwell
