#include "replay_list_model.h"

#include "names.h"
#include "numbers.h"
#include "profile.h"
#include "replay_activity.h"
#include "text_input.h"

#include <algorithm>
#include <map>

namespace stackwell {

namespace {

QList<ReplayEntry> withLastRoundsOnly(QList<ReplayEntry> entries)
{
    std::map<GameId, int> lastRounds;
    for (const ReplayEntry& entry : std::as_const(entries)) {
        if (const std::optional<RoundInMatch>& match = entry.summary.match)
            lastRounds[match->matchId] = std::max(lastRounds[match->matchId], match->number);
    }
    entries.removeIf([&](const ReplayEntry& entry) {
        const std::optional<RoundInMatch>& match = entry.summary.match;
        return match && match->number < lastRounds[match->matchId];
    });
    return entries;
}

} // namespace

ReplayListModel::ReplayListModel(Profile& profile, QObject* parent)
    : QAbstractTableModel(parent)
    , m_profile(profile)
    , m_library(&profile.replays)
{
    for (const ReplayLibrary* library : {&profile.replays, &profile.imports})
        connect(library, &ReplayLibrary::changed, this, &ReplayListModel::follow);
}

void ReplayListModel::showLibrary(ReplayLibrary& library)
{
    m_library = &library;
    follow();
}

bool ReplayListModel::showsImports() const
{
    return m_library == &m_profile.imports;
}

QString ReplayListModel::nameOf(const RecordingSummary& game) const
{
    const Player& first = game.wells.front().player;
    QStringList players;
    for (const WellIndex well : wellsInOrder(game))
        players.append(Names::shortlyOf(game.wells[indexOf(well)].player, well, game.wells.size()));
    if (first.playedIn) {
        const auto hasUnverifiedWell = [](const RecordingSummary& round) {
            return std::ranges::any_of(round.wells, &Player::isUnverified, &WellSummary::player);
        };
        const bool isUnverified =
            std::ranges::any_of(game.match ? m_library->roundsOf(game.match->matchId) : QList{game}, hasUnverifiedWell);
        return Names::joined({isUnverified ? tr("Unverified") : QString(),
                              first.name.empty() ? QString() : players.join(u" – "), toQString(first.playedIn->name),
                              game.match ? QString() : Names::of(game.setup.mode)});
    }
    QStringList parts{Names::of(game.setup, m_profile.choices.nameOf(game.setup))};
    if (game.match)
        parts << (players.size() > kWellsInMatch.min ? tr("%Ln player(s)", nullptr, static_cast<int>(players.size()))
                                                     : players.join(u" – "))
              << (showsImports() ? QString() : tr("Round %L1").arg(game.match->number));
    return Names::joined(parts);
}

int ReplayListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ReplayListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ReplayListModel::data(const QModelIndex& index, int itemRole) const
{
    if (itemRole == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (itemRole != Qt::DisplayRole || !index.isValid())
        return {};
    const ReplayEntry& entry = m_entries[index.row()];
    switch (index.column()) {
    case Star:
        return entry.isStarred ? u"★"_s : u"☆"_s;
    case Played:
        return nameOf(entry.summary);
    case Outcome:
        return outcomeOf(entry.summary);
    case Length:
        if (entry.summary.match && showsImports())
            return tr("%Ln round(s)", nullptr, entry.summary.match->number);
        return formatTime(std::max(entry.summary.time(), Time::zero()));
    default:
        return formatDateAndTime(entry.summary.written);
    }
}

QVariant ReplayListModel::headerData(int section, Qt::Orientation /*orientation*/, int itemRole) const
{
    if (itemRole == Qt::TextAlignmentRole)
        return alignmentOf(section);
    const QStringList titles{u"★"_s, tr("Game"), tr("Result"), tr("Length"), tr("Date")};
    return itemRole == Qt::DisplayRole ? titles.value(section) : QVariant();
}

void ReplayListModel::follow()
{
    QList<ReplayEntry> entries = m_library->entries().value_or(QList<ReplayEntry>());
    if (showsImports())
        entries = withLastRoundsOnly(entries);
    const auto idOf = [](const ReplayEntry& entry) { return entry.summary.id; };
    if (!entries.isEmpty() && std::ranges::equal(std::as_const(entries), std::as_const(m_entries), {}, idOf, idOf)) {
        m_entries = entries;
        emit dataChanged(index(0, Star), index(rowCount() - 1, Star));
        return;
    }
    beginResetModel();
    m_entries = entries;
    endResetModel();
}

std::vector<WellIndex> ReplayListModel::wellsInOrder(const RecordingSummary& game) const
{
    std::vector<WellIndex> wells = wellIndices(game.wells.size());
    std::stable_partition(wells.begin(), wells.end(), [&](WellIndex well) {
        return isOwnName(game.wells[indexOf(well)].player, m_profile.preferences);
    });
    return wells;
}

QString ReplayListModel::matchScoreOf(const RecordingSummary& lastRound) const
{
    QStringList wins;
    for (const WellIndex well : wellsInOrder(lastRound))
        wins.append(formatCount(lastRound.wins(well)));
    return wins.join(u" – ");
}

QString ReplayListModel::outcomeOf(const RecordingSummary& game) const
{
    if (game.match && showsImports())
        return matchScoreOf(game);
    const auto hasWon = [](const WellSummary& well) { return well.result.status == Status::Won; };
    const auto wasStopped = [](const WellSummary& well) { return well.result.status == Status::Stopped; };
    const auto winner = std::ranges::find_if(game.wells, hasWon);
    if (game.match && winner == game.wells.end())
        return std::ranges::any_of(game.wells, wasStopped) ? tr("Not finished") : tr("Draw", "neither side won");
    if (game.match && game.wells.front().player.kind != PlayerKind::Person)
        return tr("Watched");
    if (mode(game.setup.mode).hasRival)
        return game.result().status == Status::Won ? tr("Won") : tr("Lost");
    if (mode(game.setup.mode).ranking == Ranking::HighestScore)
        return formatCount(game.result().score);
    return game.result().status == Status::Won ? formatTime(game.time(), TimePrecision::Milliseconds)
                                               : tr("Not finished");
}

QVariant ReplayListModel::alignmentOf(int column)
{
    if (column == Star)
        return Qt::AlignCenter;
    return ((column == Played ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter).toInt();
}

} // namespace stackwell
