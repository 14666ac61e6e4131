#include "replay_list_screen.h"

#include "caption.h"
#include "file_dialogs.h"
#include "game_table.h"
#include "language.h"
#include "messages.h"
#include "navigator.h"
#include "replay_file.h"
#include "replay_pruning.h"
#include "setup_format.h"

#include <QButtonGroup>
#include <QKeyEvent>

namespace stackwell {

ReplayListScreen::ReplayListScreen(ReplayListActivity& activity, Navigator& navigator)
    : PageScreen(navigator, {64, 50})
    , m_model(new ReplayListModel(profile(), this))
    , m_list(new GameTable(m_model, ReplayListModel::Played))
    , m_note(new Caption(TextStyle::Small, role::kQuietText))
{
    m_note->setWordWrap(true);
    body().addWidget(m_list, 1);
    body().addWidget(m_note);
    setFocusProxy(m_list);

    using enum GameButton::Weight;
    auto* open = new GameButton;
    header().addWidget(open);
    connect(open, &GameButton::clicked, this, [&navigator] { navigator.run(Command::OpenReplay); });
    GameButton* remove = addButton(Normal, [this] { deleteReplay(); });
    m_importFolder = addButton(Normal, [&navigator] { navigator.run(Command::ImportFolder); });
    m_export = addButton(Normal, [this] { exportReplay(); });
    m_star = addButton(Normal, [this] { toggleStar(); });
    GameButton* play = addButton(Primary, [this] { watch(); });
    m_needSelection = {remove, m_export, m_star, play};

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ReplayListScreen::followSelection);
    connect(m_list, &GameTable::activated, this, [this](const QModelIndex& index) {
        if (index.column() != ReplayListModel::Star)
            watch();
    });
    connect(m_list, &GameTable::clicked, this, [this](const QModelIndex& index) {
        if (index.column() != ReplayListModel::Star)
            return;
        toggleStar();
        m_list->setCurrentIndex(index.siblingAtColumn(ReplayListModel::Played));
    });
    for (const ReplayLibrary* library : {&profile().replays, &profile().imports})
        connect(library, &ReplayLibrary::changed, this, &ReplayListScreen::followList);
    addTabs(activity.firstShown());
    showList(activity.firstShown());
    keepTranslated(this, [this, open, remove, play] {
        setTitle(tr("Replays"));
        m_list->setAccessibleName(tr("Replays"));
        open->setText(tr("Open a File…"));
        remove->setText(tr("Delete…"));
        m_importFolder->setText(tr("Import Folder…"));
        m_export->setText(tr("Export…"));
        play->setText(tr("Watch"));
        followList();
    });
}

void ReplayListScreen::keyPressEvent(QKeyEvent* event)
{
    event->key() == Qt::Key_Delete&& selected() ? deleteReplay() : PageScreen::keyPressEvent(event);
}

std::optional<ReplayEntry> ReplayListScreen::selected() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_model->rowCount() ? std::optional(m_model->entries()[row]) : std::nullopt;
}

QList<RecordingSummary> ReplayListScreen::selectedRounds() const
{
    const RecordingSummary game = selected().value().summary;
    return game.match && m_model->showsImports() ? m_model->library().roundsOf(game.match->matchId) : QList{game};
}

void ReplayListScreen::addTabs(ReplayListActivity::List first)
{
    using enum ReplayListActivity::List;
    auto* row = new QHBoxLayout;
    body().insertLayout(0, row);
    auto* tabs = new QButtonGroup(this);
    for (const ReplayListActivity::List list : {Own, Imported}) {
        auto* tab = new GameButton;
        tab->setCheckable(true);
        tab->setChecked(list == first);
        tabs->addButton(tab);
        row->addWidget(tab);
        connect(tab, &GameButton::clicked, this, [this, list] { showList(list); });
        keepTranslated(tab, [tab, list] { tab->setText(list == Own ? tr("Played Here") : tr("Imported")); });
    }
}

void ReplayListScreen::showList(ReplayListActivity::List list)
{
    const bool isOwn = list == ReplayListActivity::List::Own;
    m_row = 0;
    m_model->showLibrary(isOwn ? profile().replays : profile().imports);
    m_model->library().refresh();
    // Imports are never pruned, so they need no star.
    m_list->leaveOutColumn(isOwn ? std::nullopt : std::optional<int>(ReplayListModel::Star));
    m_star->setVisible(isOwn);
    m_export->setVisible(isOwn);
    m_importFolder->setVisible(!isOwn);
    followList();
}

void ReplayListScreen::followList()
{
    const QList<ReplayEntry>& entries = m_model->entries();
    if (!m_list->currentIndex().isValid()) {
        const auto same =
            std::ranges::find(entries, m_selectedId, [](const ReplayEntry& entry) { return entry.summary.id; });
        const int row = same != entries.end() && m_row > 0 ? static_cast<int>(same - entries.begin()) : m_row;
        m_list->setCurrentIndex(m_model->index(std::min(row, m_model->rowCount() - 1), ReplayListModel::Played));
    }
    if (!m_model->library().entries())
        m_note->setText(tr("Reading the replays…"));
    else if (m_model->showsImports())
        m_note->setText(tr(
            "Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them."));
    else if (entries.isEmpty())
        m_note->setText(tr("No replays yet. Every game that you finish will be here."));
    else
        m_note->setText(tr("Kept here: your last %L1 games, those in a high-score table, and those with a star.")
                            .arg(kRecentReplaysKept));
    followSelection();
}

void ReplayListScreen::followSelection()
{
    const std::optional<ReplayEntry> entry = selected();
    if (entry) {
        m_row = m_list->currentIndex().row();
        m_selectedId = entry->summary.id;
    }
    for (GameButton* button : std::as_const(m_needSelection))
        button->setEnabled(entry.has_value());
    m_star->setText(entry && entry->isStarred ? tr("Remove Star") : tr("Add Star"));
}

void ReplayListScreen::watch()
{
    if (selected())
        navigator().watchKept(m_model->library(), selectedRounds().constFirst().id);
}

void ReplayListScreen::toggleStar()
{
    const std::optional<ReplayEntry> entry = selected();
    if (const Failure failure = entry ? m_model->library().setStarred(entry->summary.id, !entry->isStarred) : Failure())
        showError(this, *failure);
}

void ReplayListScreen::exportReplay()
{
    const RecordingSummary game = selected().value().summary;
    const QString name =
        keyOf(game.setup.mode) + game.written.toLocalTime().toString(u"-yyyy-MM-dd-HHmm") + kReplaySuffix;
    const QString path = askWhereToSave(this, tr("Export Replay"), name, replayFileFilter());
    if (const Failure failure = path.isEmpty() ? Failure() : m_model->library().exportTo(game.id, path))
        showError(this, *failure);
}

void ReplayListScreen::deleteReplay()
{
    const RecordingSummary game = selected().value().summary;
    const QList<RecordingSummary> rounds = selectedRounds();
    const QString question = m_model->showsImports()
        ? tr("Delete “%1” from your imports? The file that it came from stays.")
        : tr("Delete this replay of “%1”? A high score stays in its table.");
    if (!confirm(this, question.arg(m_model->nameOf(game)), tr("Delete")))
        return;
    for (const RecordingSummary& round : rounds) {
        if (const Failure failure = m_model->library().remove(round.id)) {
            showError(this, *failure);
            return;
        }
    }
}

} // namespace stackwell
