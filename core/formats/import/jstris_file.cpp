#include "jstris_file.h"

#include "jstris_random.h"
#include "jstris_well.h"

#include <QCoreApplication>
#include <QMap>

namespace stackwell {

namespace {

struct JstrisFile {
    Q_DECLARE_TR_FUNCTIONS(JstrisFile)
};

/// By the player's choice of speed.
constexpr std::array kJstrisSoftDropRows{0, 0, 1, 2, 20};

constexpr int kJstrisMapMode = 6;

/// The mode is in the high half of the number, and its goal in the low half.
Setup setupOfJstrisMode(int number)
{
    const QMap<int, ModeId> modes{{0, ModeId::Sprint}, {1, ModeId::Sprint}, {3, ModeId::Dig}, {5, ModeId::Ultra}};
    const QMap<ModeId, QList<int>> goals{{ModeId::Sprint, {40, 20, 100, 1000}}, {ModeId::Dig, {10, 18, 100}}};
    const ModeId id = modes.value(number >> 16, ModeId::Custom);
    const int goal = goals.value(id).value((number & 0xffff) - 1);
    Setup setup = importedSetup(goals.contains(id) && goal == 0 ? ModeId::Custom : id, KickSet::Srs);
    if (goal > 0)
        setup.goal = goal;
    return setup;
}

BagDealer jstrisBags(const QString& seed, bool isSprint)
{
    return [random = JstrisRandom(seed), avoidsOverhang = isSprint]() mutable {
        std::vector<Tetromino> bag = random.shuffledBag();
        const auto isEasy = [](Tetromino it) { return it != Tetromino::S && it != Tetromino::Z; };
        if (std::exchange(avoidsOverhang, false))
            std::iter_swap(bag.begin(), std::ranges::find_if(bag, isEasy));
        return bag;
    };
}

} // namespace

Result<RecordedRounds> importJstris(const QJsonObject& json)
{
    const QJsonObject settings = json[u"c"].toObject();
    const auto bytes =
        QByteArray::fromBase64Encoding(json[u"d"].toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!settings.contains(u"seed") || !settings[u"v"].isDouble() || !json[u"d"].isString() || !bytes)
        return Error{JstrisFile::tr("its version, seed or moves are missing or damaged")};
    if (const double version = settings[u"v"].toDouble(); version < 3)
        return Error{JstrisFile::tr("it is a Jstris replay of version %1, and Stackwell reads those from version 3")
                         .arg(version)};
    const int modeNumber = settings[u"m"].toInt();
    if (modeNumber >> 16 == kJstrisMapMode)
        return Error{JstrisFile::tr("it was played on a Jstris map, which is not in the file")};
    // Another rule set, set of shapes or randomiser.
    for (const QString& key : {u"r"_s, u"bbs"_s, u"rnd"_s}) {
        if (settings[key].toDouble() != 0)
            return Error{JstrisFile::tr("it was played with Jstris's special rules (%1), which Stackwell cannot follow")
                             .arg(key)};
    }
    const Result<std::vector<JstrisAction>> actions = decodeJstrisActions(*bytes);
    if (!actions)
        return actions.error();

    const Setup setup = setupOfJstrisMode(modeNumber);
    Handling handling;
    handling.das = std::chrono::milliseconds(std::clamp(settings[u"das"].toInt(), kDasRangeMs.min, kDasRangeMs.max));
    JstrisWell well(setup, handling, jstrisBags(settings[u"seed"].toVariant().toString(), setup.mode == ModeId::Sprint),
                    entryFor(kJstrisSoftDropRows, std::max(0, settings[u"softDropId"].toInt())));
    RecordedRounds game;
    game.rounds.push_back({{}, setup, {}});
    game.rounds.back().wells.push_back(well.play(*actions));
    if (const qint64 start = settings[u"gameStart"].toInteger(); start > 0)
        game.played = QDateTime::fromMSecsSinceEpoch(start).toUTC();
    return game;
}

} // namespace stackwell
