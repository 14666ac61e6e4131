#include "tetrio_options.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QMap>

#include <cmath>

namespace stackwell {

namespace {

constexpr int kOldestTetrioVersion = 15;
constexpr int kTetrioBufferRows = 20;
constexpr double kLargestOption = 1e9;
constexpr double kLargestSeed = 9e15;

class TetrioOptionReader {
    Q_DECLARE_TR_FUNCTIONS(TetrioOptionReader)

public:
    explicit TetrioOptionReader(QJsonObject json)
        : m_json(std::move(json))
    {
    }

    /// The first problem.
    const Failure& failure() const { return m_failure; }

    bool has(const char* key) const { return !valueOf(key).isUndefined() && !valueOf(key).isNull(); }
    QString word(const char* key, const char* usual) const { return valueOf(key).toString(QString::fromLatin1(usual)); }

    /// Files spell "off" in many ways.
    bool isOn(const char* key) const
    {
        const QJsonValue value = valueOf(key);
        return value.isString() ? !QStringList{{}, u"none"_s, u"0"_s}.contains(value.toString())
                                : value.toBool() || value.toDouble() != 0;
    }

    void read(const char* key, bool& target) const { target = has(key) ? isOn(key) : target; }

    template<typename Number>
    void read(const char* key, Number& target, double most, double least = 0)
    {
        if (!has(key))
            return;
        bool isNumber = false;
        const double value = valueOf(key).toVariant().toDouble(&isNumber);
        if (isNumber && value >= least && value <= most)
            target = static_cast<Number>(value);
        else
            fail(tr("its option %1 must be a number from %L2 to %L3")
                     .arg(QLatin1StringView(key))
                     .arg(least, 0, 'g', 16)
                     .arg(most, 0, 'g', 16));
    }

    void refuseIf(bool isUnsupported, const char* key)
    {
        if (isUnsupported)
            fail(tr("it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow")
                     .arg(QLatin1StringView(key), quoted(valueOf(key).toVariant().toString())));
    }

    /// The index of the option's word. The first one is the usual, and any that is not listed is refused.
    qsizetype choice(const char* key, const QStringList& words)
    {
        const qsizetype index = words.indexOf(valueOf(key).toString(words.first()));
        refuseIf(index < 0, key);
        return std::max<qsizetype>(index, 0);
    }

    void fail(const QString& cause) { m_failure = m_failure.value_or(Error{cause}); }

private:
    QJsonValue valueOf(const char* key) const { return m_json.value(QLatin1StringView(key)); }

    QJsonObject m_json;
    Failure m_failure;
};

void refuseUnsupported(TetrioOptionReader& in)
{
    if (in.isOn("zenith"))
        in.fail(quickPlayRefused().cause);
    for (const char* key : {"survivalmode", "map", "usebombs", "stock", "can_undo", "are", "lineclear_are",
                            "infinitemovement", "infinite_movement", "masterlevels", "garbagephase", "garbagequeue",
                            "garbagecapincrease", "garbageabsolutecap", "garbageattackcap", "garbagetargetbonus",
                            "messiness_center", "messiness_nosame", "messiness_timeout"})
        in.refuseIf(in.isOn(key), key);

    double holeSize = 1;
    double bufferRows = kTetrioBufferRows;
    in.read("garbageholesize", holeSize, kLargestOption);
    in.read("boardbuffer", bufferRows, kLargestOption);
    in.refuseIf(holeSize > 1, "garbageholesize");
    in.refuseIf(bufferRows != kTetrioBufferRows, "boardbuffer");
    in.choice("bagtype", {u"7-bag"_s, u"7bag"_s});
    in.choice("kickset", {u"SRS+"_s});
    in.choice("combotable", {u"multiplier"_s});
    in.choice("garbageblocking", {u"combo blocking"_s});
    in.choice("roundmode", {u"down"_s});
}

TetrioHandling readTetrioHandling(TetrioOptionReader& in)
{
    constexpr double kLongestFrames = 120;
    TetrioHandling handling;
    in.read("das", handling.das, kLongestFrames);
    in.read("arr", handling.arr, kLongestFrames);
    in.read("dcd", handling.dcd, kLongestFrames);
    in.read("sdf", handling.softDropFactor, kTetrioInstantSoftDrop, 1);
    in.read("safelock", handling.guardsHardDrop);
    in.read("cancel", handling.resetsDasOnTurnaround);
    in.read("may20g", handling.prefersSoftDrop);
    handling.turnsOnEntry = in.word("irs", "tap") == u"hold";
    handling.holdsOnEntry = in.word("ihs", "tap") == u"hold";
    return handling;
}

TetrioLevels readTetrioLevels(TetrioOptionReader& in)
{
    TetrioLevels levels;
    in.read("levels", levels.isOn);
    if (!levels.isOn)
        return levels;
    in.read("startinglevel", levels.first, 1000, 1);
    in.read("levelspeed", levels.speed, 1000, 0.001);
    if (in.isOn("levelstatic"))
        in.read("levelstaticspeed", levels.fixedLines.emplace(10), kLargestOption, 1);
    in.read(in.has("levelgbase") ? "levelgbase" : "gbase", levels.gravityBase, 1000);
    in.read(in.has("levelgspeed") ? "levelgspeed" : "gspeed", levels.gravityStep, 1000);
    return levels;
}

TetrioSpins readTetrioSpins(TetrioOptionReader& in)
{
    const QMap<QString, TetrioSpins> known{
        {u"T-spins"_s, {}},
        {u"T-spins+"_s, {.countsStuckT = true}},
        {u"all-mini"_s, {.otherStuckPieces = Spin::Mini}},
        {u"all-mini+"_s, {.countsStuckT = true, .otherStuckPieces = Spin::Mini}},
        {u"all"_s, {.otherStuckPieces = Spin::Full}},
        {u"all+"_s, {.countsStuckT = true, .otherStuckPieces = Spin::Full}},
        {u"mini-only"_s, {.countsStuckT = true, .otherStuckPieces = Spin::Mini, .areAllMini = true}},
        {u"stupid"_s, {.countsAnyGroundedTurn = true}},
        {u"none"_s, {.judgesCornersOfT = false}},
    };
    // Any other choice is played with the usual spins, and the totals tell whether that made a difference.
    return known.value(in.word("spinbonuses", "T-spins"));
}

TetrioAttackRules readTetrioAttack(TetrioOptionReader& in)
{
    constexpr double kLargestBonus = 1000;
    TetrioAttackRules attack;
    in.read("garbagemultiplier", attack.multiplier.value, kLargestBonus);
    in.read("garbageincrease", attack.multiplier.risePerSecond, kLargestBonus);
    in.read("garbagemargin", attack.multiplier.firstFrame, kLargestOption);
    in.read("b2bchaining", attack.raisesBackToBack);
    in.read("b2bcharging", attack.chargesBackToBack);
    in.read("b2bcharge_at", attack.chargeFrom, kLargestBonus);
    in.read("b2bcharge_base", attack.chargeBase, kLargestBonus);
    in.read("allclears", attack.paysPerfectClears);
    in.read("allclear_garbage", attack.perfectClearRows, kLargestBonus);
    in.read("allclear_b2b", attack.perfectClearBackToBacks, kLargestBonus);
    in.read("allclear_b2b_dupes", attack.perfectClearAddsToOwnBackToBack);
    in.read("allclear_b2b_sends", attack.perfectClearSendsBackToBack);
    in.read("garbagespecialbonus", attack.paysForGarbage);
    return attack;
}

TetrioGarbageRules readTetrioGarbage(TetrioOptionReader& in, int version, const QDateTime& played)
{
    const auto wasBefore = [&](const char* date) {
        return played.isValid() && played < QDateTime::fromString(QLatin1StringView(date), Qt::ISODate);
    };
    TetrioGarbageRules garbage;
    in.read("hasgarbage", garbage.isOn);
    using enum TetrioGarbageRules::Crossing;
    const QString passing = in.has("passthrough") ? in.word("passthrough", "full") : u"zero"_s;
    garbage.crossing = passing == u"zero" ? WhenAnnounced : Never;
    if (passing == u"consistent")
        garbage.crossing = WhenConfirmed;
    in.read("garbagespeed", garbage.travelFrames, kLargestOption);
    int largestCap = 40;
    in.read("garbagecap", garbage.mostRowsPerLock, kLargestOption);
    in.read("garbagecapmax", largestCap, kLargestOption);
    garbage.mostRowsPerLock = std::min({garbage.mostRowsPerLock, largestCap, kMaxBoardRows});
    garbage.risesRowByRow = in.choice("garbageentry", {u"instant"_s, u"continuous"_s}) == 1;
    in.read("garbageare", garbage.framesPerRow, kLargestOption);
    in.read("garbagearebump", garbage.framesAfterClear, kLargestOption);
    in.read("messiness_change", garbage.holeChangeBetweenAttacks, kLargestOption);
    in.read("messiness_inner", garbage.holeChangeWithinAttack, kLargestOption);
    garbage.cancellingMovesHole = version >= 19 && !wasBefore("2025-05-06T19:00:00Z");
    in.read("openerphase", garbage.openingPieces, kLargestOption);
    if (wasBefore("2025-02-16T00:00:00Z"))
        --garbage.openingPieces;
    return garbage;
}

std::optional<int> goalLinesOf(const QJsonObject& json)
{
    // The old layout has an object where the current one has a prefix.
    const auto part = [&](const QString& name) {
        return json.contains(u"objective_"_s + name) ? json[u"objective_"_s + name] : json[u"objective"][name];
    };
    return part(u"type"_s) == u"lines"_s ? std::optional(part(u"count"_s).toInt()) : std::nullopt;
}

} // namespace

Result<TetrioOptions> parseTetrioOptions(const QJsonObject& json, const QDateTime& played)
{
    TetrioOptionReader in(json);
    TetrioOptions options;
    if (!in.has("version") || !in.has("seed"))
        return Error{TetrioOptionReader::tr("it does not say which options and seed it was played with")};
    in.read("version", options.version, kLargestOption);
    in.refuseIf(options.version < kOldestTetrioVersion, "version");
    refuseUnsupported(in);

    in.read("seed", options.seed, kLargestSeed, -kLargestSeed);
    in.read("boardwidth", options.size.width, kBoardWidthRange.max, kBoardWidthRange.min);
    in.read("boardheight", options.size.height, kVisibleHeightRange.max, kVisibleHeightRange.min);
    options.goalLines = goalLinesOf(json);
    in.read("no_szo", options.avoidsAwkwardStart);
    in.read("g", options.gravity.value, kLargestOption);
    in.read("gincrease", options.gravity.risePerSecond, kLargestOption);
    in.read("gmargin", options.gravity.firstFrame, kLargestOption);
    in.read("gravitymay20g", options.gravityMayBeInstant);
    in.read("locktime", options.lockFrames, kLargestSeed);
    in.read("lockresets", options.lockResets, kLargestOption);
    in.read("allow180", options.allowsHalfTurn);
    in.read("allow_harddrop", options.allowsHardDrop);
    in.read("display_hold", options.allowsHold);
    in.read("infinite_hold", options.allowsEndlessHold);
    in.read("clutch", options.clearSavesFromTopOut);
    options.hasLockOut = !in.isOn("nolockout");
    options.levels = readTetrioLevels(in);
    options.spins = readTetrioSpins(in);
    options.attack = readTetrioAttack(in);
    options.garbage = readTetrioGarbage(in, options.version, played);

    TetrioOptionReader handling(json[u"handling"].toObject());
    options.handling = readTetrioHandling(handling);
    if (const Failure failure = in.failure() ? in.failure() : handling.failure())
        return *failure;
    return options;
}

Error quickPlayRefused()
{
    return {TetrioOptionReader::tr("it is a game of Quick Play (zenith), which Stackwell cannot follow")};
}

} // namespace stackwell
