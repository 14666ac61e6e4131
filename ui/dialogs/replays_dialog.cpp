#include "replays_dialog.h"

#include "explanation.h"
#include "file_dialogs.h"
#include "game_choices.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "numbers.h"
#include "replay_file.h"
#include "roomy_delegate.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

#include <algorithm>
#include <cstdint>

namespace stackwell {

namespace {

enum ReplayColumn : std::uint8_t { Star, Played, Outcome, Length, Written };

QString outcomeOf(const RecordingSummary& game)
{
    const auto hasWon = [](const WellSummary& well) { return well.result.status == Status::Won; };
    if (game.match && std::ranges::none_of(game.wells, hasWon))
        return ReplaysDialog::tr("Draw", "neither side won");
    if (mode(game.setup.mode).hasRival)
        return game.result().status == Status::Won ? ReplaysDialog::tr("Won") : ReplaysDialog::tr("Lost");
    if (mode(game.setup.mode).ranking == Ranking::HighestScore)
        return formatCount(game.result().score);
    return game.result().status == Status::Won ? formatTime(game.time, TimePrecision::Milliseconds)
                                               : ReplaysDialog::tr("Not finished");
}

} // namespace

ReplaysDialog::ReplaysDialog(ReplayLibrary& library, const GameChoices& choices, QWidget* parent)
    : QDialog(parent)
    , m_library(library)
    , m_choices(choices)
    , m_list(new QTreeWidget)
    , m_note(explanation({}))
{
    setWindowTitle(tr("Replays"));
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({u"★"_s, tr("Game"), tr("Result"), tr("Length"), tr("Date")});
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setItemDelegate(new RoomyDelegate(m_list));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Played, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    column->addWidget(createButtons());
    m_watch->setDefault(true);
    resize(ems(*this, 58), ems(*this, 40));

    connect(m_list, &QTreeWidget::currentItemChanged, this, &ReplaysDialog::followSelection);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* /*item*/, int clicked) {
        if (clicked != Star)
            watch();
    });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* /*item*/, int clicked) {
        if (clicked == Star)
            toggleStar();
    });
    // Queued, because the item that was clicked must outlive its signal.
    connect(&library, &ReplayLibrary::changed, this, &ReplaysDialog::fill, Qt::QueuedConnection);
    fill();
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
    return row >= 0 && row < m_entries.size() ? std::optional(m_entries[row]) : std::nullopt;
}

QString ReplaysDialog::nameOf(const RecordingSummary& game) const
{
    QStringList parts{Names::of(game.setup, m_choices.nameOf(game.setup))};
    if (game.match) {
        QStringList players;
        for (const WellIndex well : wellIndices(game.wells.size()))
            players.append(Names::of(game.wells[indexOf(well)].player, well, game.wells.size()));
        parts << players.join(u" – ") << tr("Round %L1").arg(game.match->number);
    }
    return Names::joined(parts);
}

void ReplaysDialog::fill()
{
    const int row = m_list->currentIndex().row();
    m_list->clear();
    m_entries = m_library.list();
    QList<QTreeWidgetItem*> items{};
    for (const ReplayEntry& entry : std::as_const(m_entries)) {
        const RecordingSummary& game = entry.summary;
        items.append(new QTreeWidgetItem({entry.isStarred ? u"★"_s : u"☆"_s, nameOf(game), outcomeOf(game),
                                          formatTime(std::max(game.time, Time::zero())),
                                          QLocale().toString(game.written.toLocalTime(), QLocale::ShortFormat)}));
    }
    for (QTreeWidgetItem* item : items + QList{m_list->headerItem()}) {
        item->setTextAlignment(Star, Qt::AlignCenter);
        for (const int column : {Outcome, Length, Written})
            item->setTextAlignment(column, Qt::AlignTrailing | Qt::AlignVCenter);
    }
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(items.value(std::clamp<qsizetype>(row, 0, std::max<qsizetype>(items.size() - 1, 0))));
    m_note->setText(items.isEmpty()
                        ? tr("No replays yet. Every game that you finish will be here.")
                        : tr("Kept here: your last %L1 games, those in a high-score table, and those with a star.")
                              .arg(kRecentReplaysKept));
    followSelection();
}

void ReplaysDialog::followSelection()
{
    const std::optional<ReplayEntry> entry = selected();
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
    if (!confirm(this, tr("Delete this replay of “%1”? A high score stays in its table.").arg(nameOf(game)),
                 tr("Delete")))
        return;
    if (const Failure failure = m_library.remove(game.id))
        showError(this, *failure);
}

} // namespace stackwell
