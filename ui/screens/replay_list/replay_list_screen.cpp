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

#include <QKeyEvent>

namespace stackwell {

ReplayListScreen::ReplayListScreen(ReplayListActivity& /*activity*/, Navigator& navigator)
    : PageScreen(navigator, {64, 50})
    , m_library(profile().replays)
    , m_model(new ReplayListModel(m_library, profile().choices, this))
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
    GameButton* save = addButton(Normal, [this] { exportReplay(); });
    m_star = addButton(Normal, [this] { toggleStar(); });
    GameButton* play = addButton(Primary, [this] { watch(); });
    m_needSelection = {remove, save, m_star, play};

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
    connect(&m_library, &ReplayLibrary::changed, this, &ReplayListScreen::followList);
    m_library.refresh();
    keepTranslated(this, [this, open, remove, save, play] {
        setTitle(tr("Replays"));
        m_list->setAccessibleName(tr("Replays"));
        open->setText(tr("Open a File…"));
        remove->setText(tr("Delete…"));
        save->setText(tr("Export…"));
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

void ReplayListScreen::followList()
{
    const QList<ReplayEntry>& entries = m_model->entries();
    if (!m_list->currentIndex().isValid()) {
        const auto same =
            std::ranges::find(entries, m_selectedId, [](const ReplayEntry& entry) { return entry.summary.id; });
        const int row = same != entries.end() && m_row > 0 ? static_cast<int>(same - entries.begin()) : m_row;
        m_list->setCurrentIndex(m_model->index(std::min(row, m_model->rowCount() - 1), ReplayListModel::Played));
    }
    if (!m_library.entries())
        m_note->setText(tr("Reading the replays…"));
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
    if (const std::optional<ReplayEntry> entry = selected())
        navigator().watchKept(entry->summary.id);
}

void ReplayListScreen::toggleStar()
{
    const std::optional<ReplayEntry> entry = selected();
    if (const Failure failure = entry ? m_library.setStarred(entry->summary.id, !entry->isStarred) : Failure())
        showError(this, *failure);
}

void ReplayListScreen::exportReplay()
{
    const RecordingSummary game = selected().value().summary;
    const QString name =
        keyOf(game.setup.mode) + game.written.toLocalTime().toString(u"-yyyy-MM-dd-HHmm") + kReplaySuffix;
    const QString path = askWhereToSave(this, tr("Export Replay"), name, replayFileFilter());
    if (const Failure failure = path.isEmpty() ? Failure() : m_library.exportTo(game.id, path))
        showError(this, *failure);
}

void ReplayListScreen::deleteReplay()
{
    const RecordingSummary game = selected().value().summary;
    if (!confirm(this, tr("Delete this replay of “%1”? A high score stays in its table.").arg(m_model->nameOf(game)),
                 tr("Delete")))
        return;
    if (const Failure failure = m_library.remove(game.id))
        showError(this, *failure);
}

} // namespace stackwell
