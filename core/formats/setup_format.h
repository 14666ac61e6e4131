#pragma once

#include "handling.h"
#include "result.h"
#include "setup.h"

#include <QMap>
#include <QStringList>

namespace stackwell {

/// A set-up as words: the flags of the command line, without their dashes. Home's choices, custom games and saved
/// games are kept in the same words, so that one parser checks them all.
using SetupFields = QMap<QString, QString>;

namespace field {
constexpr QLatin1StringView kMode("mode");
constexpr QLatin1StringView kShapes("shapes");
constexpr QLatin1StringView kSize("size");
constexpr QLatin1StringView kLevel("level");
constexpr QLatin1StringView kSeed("seed");
constexpr QLatin1StringView kGoal("goal");
constexpr QLatin1StringView kRules("rules");
constexpr QLatin1StringView kRandomizer("randomizer");
constexpr QLatin1StringView kKicks("kicks");
constexpr QLatin1StringView kNoHold("no-hold");
constexpr QLatin1StringView kFallMs("fall-ms");
constexpr QLatin1StringView kQueue("queue");
constexpr QLatin1StringView kBoard("board");
constexpr QLatin1StringView kAttack("attack");
constexpr QLatin1StringView kMessiness("messiness");
constexpr QLatin1StringView kSpeedUp("speed-up");
constexpr QLatin1StringView kHandicap("handicap");
constexpr QLatin1StringView kHeld("held");
constexpr QLatin1StringView kWaiting("waiting");
constexpr QLatin1StringView kCheese("cheese");
constexpr QLatin1StringView kTimedGarbage("timed-garbage");
constexpr QLatin1StringView kBackfire("backfire");
constexpr QLatin1StringView kDas("das");
constexpr QLatin1StringView kArr("arr");
constexpr QLatin1StringView kDcd("dcd");
constexpr QLatin1StringView kSdf("sdf");
} // namespace field

// The words for each enumeration, in its order.
QStringList modeKeys();
QStringList ruleSetKeys();
QStringList randomizerKeys();
QStringList kickSetKeys();
QStringList attackPresetKeys();

QString keyOf(ModeId id);

/// The `shapes` and `board` fields name files, which are the caller's to read.
Result<Setup> parseSetup(const SetupFields& fields, ShapeSet shapes);

/// The mode, and the fields that differ from its defaults; never `shapes` or `board`.
SetupFields fieldsOf(const Setup& setup);

/// Names, such as "I3,L3 T" or "TIO"; a whole name is tried before single letters.
Result<std::vector<ShapeId>> parseQueue(const QString& text, const ShapeSet& shapes);

/// `base`, with the handling fields applied.
Result<Handling> parseHandling(const SetupFields& fields, Handling base);

Result<SoftDropFactor> parseSoftDropFactor(const QString& text, const QString& subject);
QString formatSoftDropFactor(SoftDropFactor factor);

} // namespace stackwell
