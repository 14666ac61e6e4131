#include "setup_format.h"

#include "text_input.h"
#include "well_index.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stackwell {
namespace {

constexpr QLatin1StringView kInstantWord("instant");

QString flag(QLatin1StringView name)
{
    return u"--"_s + name;
}

std::optional<ShapeId> shapeNamed(const QString& name, const ShapeSet& set)
{
    for (std::size_t i = 0; i < set.shapes.size(); ++i) {
        if (name.compare(toQString(set.shapes[i].name), Qt::CaseInsensitive) == 0)
            return static_cast<ShapeId>(i);
    }
    return std::nullopt;
}

template<typename Enum>
Failure readWord(const SetupFields& fields, QLatin1StringView name, const QStringList& words, Enum& target)
{
    if (!fields.contains(name))
        return std::nullopt;
    return parseWord(fields[name], words, flag(name)).assignTo(target);
}

Failure readMilliseconds(const SetupFields& fields, QLatin1StringView name, Range range, Duration& target)
{
    if (!fields.contains(name))
        return std::nullopt;
    const Result<int> value = parseNumber(fields[name], range, flag(name));
    if (!value)
        return value.error();
    target = std::chrono::milliseconds(*value);
    return std::nullopt;
}

struct DrillGarbageField {
    QLatin1StringView name;
    Range range;
    int DrillGarbage::*value;
};

constexpr std::array<DrillGarbageField, 4> kDrillGarbageFields{{
    {field::kWaiting, kWaitingRowsRange, &DrillGarbage::waitingRows},
    {field::kCheese, kCheeseRange, &DrillGarbage::cheeseRows},
    {field::kTimedGarbage, kGarbagePerMinuteRange, &DrillGarbage::rowsPerMinute},
    {field::kBackfire, kBackfireRangePercent, &DrillGarbage::backfirePercent},
}};

class SetupParser {
    Q_DECLARE_TR_FUNCTIONS(SetupParser)

public:
    SetupParser(SetupFields fields, ShapeSet shapes)
        : m_fields(std::move(fields))
    {
        m_setup.shapes = std::move(shapes);
    }

    Result<Setup> parse()
    {
        for (const auto step : {&SetupParser::readMode, &SetupParser::refuseUnsuitableFields, &SetupParser::readParts,
                                &SetupParser::readNumbers, &SetupParser::readSize, &SetupParser::checkShapes,
                                &SetupParser::readVersusRules, &SetupParser::readHandicaps, &SetupParser::readSeed,
                                &SetupParser::readQueue, &SetupParser::readHeld, &SetupParser::readDrillGarbage}) {
            if (const Failure failure = (this->*step)())
                return *failure;
        }
        return m_setup;
    }

private:
    bool has(QLatin1StringView name) const { return m_fields.contains(name); }
    QString rulesKey() const { return toQString(ruleSet(m_setup.rules).key); }

    Failure readMode()
    {
        if (Failure failure = readWord(m_fields, field::kMode, modeKeys(), m_setup.mode))
            return failure;
        RuleSetId rules = mode(m_setup.mode).rules;
        if (Failure failure = readWord(m_fields, field::kRules, ruleSetKeys(), rules))
            return failure;
        m_setup = defaultSetup(m_setup.mode, std::move(m_setup.shapes), rules);
        return std::nullopt;
    }

    Failure refuseUnsuitableFields()
    {
        using namespace field;
        const Mode& chosen = mode(m_setup.mode);
        const RuleSet& rules = ruleSet(m_setup.rules);
        for (const QLatin1StringView name : {kRules, kRandomizer, kNoHold, kFallMs}) {
            if (has(name) && !chosen.hasFreeParts && !(name == kFallMs && chosen.survivesTopOut))
                return Error{tr("%1 is for --mode custom, not %2").arg(flag(name), keyOf(m_setup.mode))};
        }
        for (const auto& [name, fits] :
             {std::pair(kGoal, chosen.takesGoal()), std::pair(kMessiness, chosen.hasRival),
              std::pair(kSpeedUp, chosen.hasRival), std::pair(kHandicap, chosen.hasRival),
              std::pair(kHeld, chosen.isPractice), std::pair(kWaiting, chosen.isPractice),
              std::pair(kCheese, chosen.isPractice), std::pair(kTimedGarbage, chosen.isPractice),
              std::pair(kBackfire, chosen.isPractice), std::pair(kBoard, chosen.goalKind != GoalKind::GarbageRows)}) {
            if (has(name) && !fits)
                return Error{tr("%1 makes no sense in the mode %2").arg(flag(name), keyOf(m_setup.mode))};
        }
        for (const QLatin1StringView name : {kKicks, kAttack, kFallMs, kDas, kArr, kDcd, kSdf}) {
            if (has(name) && (name == kKicks || name == kAttack ? !rules.offersKickSets : rules.standardGameOnly))
                return Error{tr("%1 makes no sense under %2 rules").arg(flag(name), rulesKey())};
        }
        return std::nullopt;
    }

    Failure readParts()
    {
        m_setup.hold = m_setup.hold && !has(field::kNoHold);
        if (Failure failure = readWord(m_fields, field::kRandomizer, randomizerKeys(), m_setup.randomizer))
            return failure;
        if (Failure failure = readWord(m_fields, field::kKicks, kickSetKeys(), m_setup.kicks))
            return failure;
        if (!has(field::kFallMs))
            return std::nullopt;
        return readMilliseconds(m_fields, field::kFallMs, kFallIntervalRangeMs, m_setup.fallInterval.emplace());
    }

    template<typename Target>
    Failure readNumber(QLatin1StringView name, Range range, Target& target) const
    {
        return has(name) ? parseNumber(m_fields[name], range, flag(name)).assignTo(target) : std::nullopt;
    }

    Failure readNumbers()
    {
        if (Failure failure = readNumber(field::kLevel, m_setup.startLevels(), m_setup.level))
            return failure;
        return readNumber(field::kGoal, kGoalRange, m_setup.goal);
    }

    Failure readSize()
    {
        if (!has(field::kSize))
            return std::nullopt;
        const QString text = m_fields[field::kSize];
        const QStringList sides = text.toLower().replace(u'×', u'x').split(u'x');
        if (sides.size() != 2 || !kBoardWidthRange.contains(sides[0].toInt())
            || !kVisibleHeightRange.contains(sides[1].toInt())) {
            return Error{tr("--size must be a width and a height from %1x%2 to %3x%4, not %5")
                             .arg(kBoardWidthRange.min)
                             .arg(kVisibleHeightRange.min)
                             .arg(kBoardWidthRange.max)
                             .arg(kVisibleHeightRange.max)
                             .arg(quoted(text))};
        }
        m_setup.size = {sides[0].toInt(), sides[1].toInt()};
        if (ruleSet(m_setup.rules).standardGameOnly && m_setup.size != BoardSize{})
            return Error{tr("%1 rules take only --size 10x20, not %2").arg(rulesKey(), quoted(text))};
        return std::nullopt;
    }

    Failure checkShapes()
    {
        if (!isTetrominoSet(m_setup.shapes)) {
            const QString name = quoted(toQString(m_setup.shapes.name));
            if (ruleSet(m_setup.rules).standardGameOnly)
                return Error{tr("%1 rules take only --shapes tetrominoes, not %2").arg(rulesKey(), name)};
            if (m_setup.randomizer == RandomizerKind::Retro)
                return Error{tr("--randomizer retro deals only --shapes tetrominoes, not %1").arg(name)}.about(
                    field::kRandomizer);
        }
        for (const Shape& shape : m_setup.shapes.shapes) {
            if (const int side = boundsOf(shape.squares).longerSide(); side > m_setup.size.width) {
                return Error{tr("the shape %1 is %2 cells long, too wide for a board of --size %3x%4")
                                 .arg(quoted(toQString(shape.name)), QString::number(side),
                                      QString::number(m_setup.size.width), QString::number(m_setup.size.height))}
                    .about(field::kSize);
            }
        }
        return std::nullopt;
    }

    Failure readVersusRules()
    {
        VersusRules& rules = m_setup.versus;
        if (Failure failure = readWord(m_fields, field::kAttack, attackPresetKeys(), rules.attack))
            return failure;
        if (Failure failure = readNumber(field::kMessiness, kMessinessRangePercent, rules.messinessPercent))
            return failure;
        int seconds = 0;
        Failure failure = readNumber(field::kSpeedUp, kSpeedUpRangeSeconds, seconds);
        if (seconds > 0)
            rules.speedUpPeriod = std::chrono::seconds(seconds);
        return failure;
    }

    Failure readHandicaps()
    {
        if (!has(field::kHandicap))
            return std::nullopt;
        std::vector<int>& percents = m_setup.versus.handicapsPercent;
        const QStringList words = m_fields[field::kHandicap].split(u',');
        if (!kWellsInMatch.contains(words.size()))
            return Error{tr("--handicap takes a percentage for each well, such as 100,50")};
        for (const QString& word : words) {
            if (Failure failure =
                    parseNumber(word, kHandicapRangePercent, flag(field::kHandicap)).assignTo(percents.emplace_back()))
                return failure;
        }
        if (std::ranges::count(percents, kNoHandicapPercent) == std::ssize(percents))
            percents.clear();
        return std::nullopt;
    }

    Failure readSeed()
    {
        if (!has(field::kSeed))
            return std::nullopt;
        const QString text = m_fields[field::kSeed];
        m_setup.seed = Seed{text.toULongLong(&m_setup.seedIsChosen)};
        if (m_setup.seedIsChosen)
            return std::nullopt;
        return Error{tr("--seed must be a whole number from 0 to %1, not %2")
                         .arg(QString::number(std::numeric_limits<quint64>::max()), quoted(text))}
            .about(field::kSeed);
    }

    Failure readQueue() { return parseQueue(m_fields.value(field::kQueue), m_setup.shapes).assignTo(m_setup.queue); }

    Failure readHeld()
    {
        if (!has(field::kHeld))
            return std::nullopt;
        m_setup.held = shapeNamed(m_fields[field::kHeld], m_setup.shapes);
        if (m_setup.held && m_setup.hold)
            return std::nullopt;
        return Error{
            tr("--held takes one piece of the set, in a game with hold; not %1").arg(quoted(m_fields[field::kHeld]))};
    }

    Failure readDrillGarbage()
    {
        for (const DrillGarbageField& each : kDrillGarbageFields) {
            if (Failure failure = readNumber(each.name, each.range, m_setup.drillGarbage.*each.value))
                return failure;
        }
        return std::nullopt;
    }

    const SetupFields m_fields;
    Setup m_setup;
};

Error unknownPiece(const QString& word, QChar letter, const ShapeSet& shapes)
{
    QStringList names;
    for (const Shape& shape : shapes.shapes)
        names.append(toQString(shape.name));
    if (word.size() == 1)
        return {SetupParser::tr("--queue: there is no piece %1; this set has %2").arg(quoted(word), names.join(u' '))};
    return {SetupParser::tr("--queue: there is no piece %1, nor %2 within it; this set has %3")
                .arg(quoted(word), quoted(letter), names.join(u' '))};
}

} // namespace

QStringList modeKeys()
{
    QStringList keys;
    for (const ModeId id : kModeIds)
        keys.append(keyOf(id));
    return keys;
}

QStringList ruleSetKeys()
{
    QStringList keys;
    for (const RuleSetId id : kRuleSetIds)
        keys.append(toQString(ruleSet(id).key));
    return keys;
}

QStringList randomizerKeys()
{
    return {u"bag"_s, u"uniform"_s, u"history"_s, u"retro"_s};
}

QStringList kickSetKeys()
{
    return {u"srs"_s, u"srs+"_s};
}

QStringList attackPresetKeys()
{
    QStringList keys;
    for (const AttackPreset preset : kAttackPresets)
        keys.append(toQString(attackRules(preset).key));
    return keys;
}

QString keyOf(ModeId id)
{
    return toQString(mode(id).key);
}

Result<Setup> parseSetup(const SetupFields& fields, ShapeSet shapes)
{
    return SetupParser(fields, std::move(shapes)).parse();
}

SetupFields fieldsOf(const Setup& setup)
{
    using namespace field;
    const Setup usual = defaultSetup(setup.mode, {}, setup.rules);
    SetupFields fields{{kMode, keyOf(setup.mode)}};
    if (setup.rules != mode(setup.mode).rules)
        fields[kRules] = toQString(ruleSet(setup.rules).key);
    if (setup.size != usual.size)
        fields[kSize] = u"%1x%2"_s.arg(setup.size.width).arg(setup.size.height);
    if (setup.level != usual.level)
        fields[kLevel] = QString::number(setup.level);
    if (setup.goal && setup.goal != usual.goal)
        fields[kGoal] = QString::number(*setup.goal);
    if (setup.randomizer != usual.randomizer)
        fields[kRandomizer] = randomizerKeys().at(static_cast<int>(setup.randomizer));
    if (setup.kicks != usual.kicks)
        fields[kKicks] = kickSetKeys().at(static_cast<int>(setup.kicks));
    if (setup.hold != usual.hold)
        fields[kNoHold] = QString();
    if (setup.fallInterval)
        fields[kFallMs] = QString::number(wholeMilliseconds(*setup.fallInterval));
    if (setup.versus.attack != usual.versus.attack)
        fields[kAttack] = toQString(attackRules(setup.versus.attack).key);
    if (setup.versus.messinessPercent != usual.versus.messinessPercent)
        fields[kMessiness] = QString::number(setup.versus.messinessPercent);
    if (setup.versus.speedUpPeriod)
        fields[kSpeedUp] = QString::number(*setup.versus.speedUpPeriod / 1s);
    for (const DrillGarbageField& each : kDrillGarbageFields) {
        if (setup.drillGarbage.*each.value > 0)
            fields[each.name] = QString::number(setup.drillGarbage.*each.value);
    }
    if (setup.held)
        fields[kHeld] = toQString(setup.shapes[*setup.held].name);
    QStringList handicaps;
    for (const int percent : setup.versus.handicapsPercent)
        handicaps.append(QString::number(percent));
    if (!handicaps.isEmpty())
        fields[kHandicap] = handicaps.join(u',');
    if (setup.seedIsChosen)
        fields[kSeed] = QString::number(static_cast<quint64>(setup.seed));

    QStringList queue;
    for (const ShapeId shape : setup.queue)
        queue.append(toQString(setup.shapes[shape].name));
    if (!queue.isEmpty())
        fields[kQueue] = queue.join(u',');
    return fields;
}

Result<std::vector<ShapeId>> parseQueue(const QString& text, const ShapeSet& shapes)
{
    static const QRegularExpression separators(uR"([,\s]+)"_s);
    std::vector<ShapeId> queue;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        if (const std::optional<ShapeId> shape = shapeNamed(word, shapes)) {
            queue.push_back(*shape);
            continue;
        }
        for (const QChar letter : word) {
            const std::optional<ShapeId> shape = shapeNamed(letter, shapes);
            if (!shape)
                return unknownPiece(word, letter, shapes);
            queue.push_back(*shape);
        }
    }
    if (queue.size() > kMaxQueuePieces)
        return Error{SetupParser::tr("--queue takes at most %1 pieces").arg(kMaxQueuePieces)};
    return queue;
}

Result<Handling> parseHandling(const SetupFields& fields, Handling base)
{
    for (const auto& [name, range, target] :
         {std::tuple(field::kDas, kDasRangeMs, &base.das), std::tuple(field::kArr, kArrRangeMs, &base.arr),
          std::tuple(field::kDcd, kDcdRangeMs, &base.dcd)}) {
        if (const Failure failure = readMilliseconds(fields, name, range, *target))
            return *failure;
    }
    if (fields.contains(field::kSdf)) {
        if (const Failure failure =
                parseSoftDropFactor(fields[field::kSdf], flag(field::kSdf)).assignTo(base.softDropFactor))
            return *failure;
    }
    return base;
}

Result<SoftDropFactor> parseSoftDropFactor(const QString& text, const QString& subject)
{
    if (text.compare(kInstantWord, Qt::CaseInsensitive) == 0)
        return SoftDropFactor::Instant;
    if (kSoftDropFactorRange.contains(text.toInt()))
        return SoftDropFactor{text.toInt()};
    return Error{SetupParser::tr("%1 must be a whole number from %2 to %3, or the word instant; not %4")
                     .arg(subject, QString::number(kSoftDropFactorRange.min), QString::number(kSoftDropFactorRange.max),
                          quoted(text))};
}

QString formatSoftDropFactor(SoftDropFactor factor)
{
    return factor == SoftDropFactor::Instant ? QString(kInstantWord) : QString::number(static_cast<int>(factor));
}

} // namespace stackwell
