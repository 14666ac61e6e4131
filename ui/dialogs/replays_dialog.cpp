#include "replays_dialog.h"

#include "explanation.h"
#include "file_dialogs.h"
#include "game_choices.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "numbers.h"
#include "replay_file.h"
#include "replay_pruning.h"
#include "roomy_delegate.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QTreeView>
#include <QVBoxLayout>

#include <algorithm>
#include <cstdint>

namespace stackwell {

ReplaysDialog::ReplaysDialog(ReplayLibrary& library, const GameChoices& choices, QWidget* parent)
    : QDialog(parent)
    , m_library(library)
    , m_model(new ReplayListModel(library, choices, this))
    , m_list(new QTreeView)
    , m_note(explanation({}))
{
    setWindowTitle(tr("Replays"));
    m_list->setAccessibleName(windowTitle());
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setItemDelegate(new RoomyDelegate(m_list));
    m_list->header()->setResizeContentsPrecision(0);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(ReplayListModel::Played, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    column->addWidget(createButtons());
    m_watch->setDefault(true);
    resize(ems(*this, 58), ems(*this, 40));

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ReplaysDialog::followSelection);
    connect(m_list, &QTreeView::doubleClicked, this, [this](const QModelIndex& clicked) {
        if (clicked.column() != ReplayListModel::Star)
            watch();
    });
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& clicked) {
        if (clicked.column() == ReplayListModel::Star)
            toggleStar();
    });
    connect(&library, &ReplayLibrary::changed, this, &ReplaysDialog::followList);
    library.refresh();
    followList();
}

QWidget* ReplaysDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto add = [this, buttons](const QString& text, QDialogButtonBox::ButtonRole buttonRole,
                                     void (ReplaysDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, buttonRole);
        connect(button, &QPushButton::clicked, this, action);
        m_needSelection.append(button);
        return button;
    };
    m_watch = add(tr("&Watch"), QDialogButtonBox::ActionRole, &ReplaysDialog::watch);
    m_star = add({}, QDialogButtonBox::ResetRole, &ReplaysDialog::toggleStar);
    add(tr("E&xport…"), QDialogButtonBox::ResetRole, &ReplaysDialog::exportReplay);
    add(tr("&Delete…"), QDialogButtonBox::ResetRole, &ReplaysDialog::deleteReplay);
    return buttons;
}

std::optional<ReplayEntry> ReplaysDialog::selected() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_model->rowCount() ? std::optional(m_model->entries()[row]) : std::nullopt;
}

void ReplaysDialog::followList()
{
    const QList<ReplayEntry>& entries = m_model->entries();
    if (!m_list->currentIndex().isValid()) {
        const auto same =
            std::ranges::find(entries, m_selectedId, [](const ReplayEntry& entry) { return entry.summary.id; });
        const int row = same != entries.end() && m_row > 0 ? static_cast<int>(same - entries.begin()) : m_row;
        m_list->setCurrentIndex(m_model->index(std::min(row, m_model->rowCount() - 1), 0));
    }
    if (!m_library.entries())
        m_note->setText(tr("Reading the replays…"));
    else
        m_note->setText(entries.isEmpty()
                            ? tr("No replays yet. Every game that you finish will be here.")
                            : tr("Kept here: your last %L1 games, those in a high-score table, and those with a star.")
                                  .arg(kRecentReplaysKept));
    followSelection();
}

void ReplaysDialog::followSelection()
{
    const std::optional<ReplayEntry> entry = selected();
    if (entry) {
        m_row = m_list->currentIndex().row();
        m_selectedId = entry->summary.id;
    }
    for (QPushButton* button : std::as_const(m_needSelection))
        button->setEnabled(entry.has_value());
    m_star->setText(entry && entry->isStarred ? tr("Remove &Star") : tr("Add &Star"));
}

void ReplaysDialog::watch()
{
    if (const std::optional<ReplayEntry> entry = selected()) {
        accept();
        emit watchChosen(entry->summary.id);
    }
}

void ReplaysDialog::toggleStar()
{
    const std::optional<ReplayEntry> entry = selected();
    if (const Failure failure = entry ? m_library.setStarred(entry->summary.id, !entry->isStarred) : Failure())
        showError(this, *failure);
}

void ReplaysDialog::exportReplay()
{
    const RecordingSummary game = selected().value().summary;
    const QString name =
        keyOf(game.setup.mode) + game.written.toLocalTime().toString(u"-yyyy-MM-dd-HHmm") + kReplaySuffix;
    const QString path = askWhereToSave(this, tr("Export Replay"), name, replayFileFilter());
    if (const Failure failure = path.isEmpty() ? Failure() : m_library.exportTo(game.id, path))
        showError(this, *failure);
}

void ReplaysDialog::deleteReplay()
{
    const RecordingSummary game = selected().value().summary;
    if (!confirm(this, tr("Delete this replay of “%1”? A high score stays in its table.").arg(m_model->nameOf(game)),
                 tr("Delete")))
        return;
    if (const Failure failure = m_library.remove(game.id))
        showError(this, *failure);
}

} // namespace stackwell
