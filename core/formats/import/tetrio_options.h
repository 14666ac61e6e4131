#pragma once

#include "piece.h"
#include "result.h"

#include <QDateTime>
#include <QJsonObject>

namespace stackwell {

// Times are in TETR.IO's frames, and speeds in rows a frame. They are doubles because its results depend on how doubles
// round.

constexpr int kTetrioFramesPerSecond = 60;
constexpr double kTetrioInstantSoftDrop = 41;

struct TetrioHandling {
    double das = 10;
    double arr = 2;
    double dcd = 0;
    double softDropFactor = 6;
    bool guardsHardDrop = true;
    bool resetsDasOnTurnaround = false;
    bool prefersSoftDrop = true;
    bool turnsOnEntry = false;
    bool holdsOnEntry = false;
};

/// A value that rises each second, from some frame on.
struct TetrioRamp {
    double value = 0;
    double risePerSecond = 0;
    double firstFrame = 0;

    void pass(int frame) { value += frame >= firstFrame ? risePerSecond / kTetrioFramesPerSecond : 0; }
};

struct TetrioLevels {
    bool isOn = false;
    int first = 1;
    double speed = 1;
    std::optional<double> fixedLines;
    double gravityBase = 0.8;
    double gravityStep = 0.007;
};

/// Which turns count as spins.
struct TetrioSpins {

    bool judgesCornersOfT = true;
    bool countsStuckT = false;
    Spin otherStuckPieces = Spin::None;
    bool areAllMini = false;
    bool countsAnyGroundedTurn = false;
};

struct TetrioAttackRules {
    TetrioRamp multiplier{1};
    bool raisesBackToBack = false;
    bool chargesBackToBack = false;
    int chargeFrom = 4;
    int chargeBase = 0;
    bool paysPerfectClears = true;
    int perfectClearRows = 10;
    int perfectClearBackToBacks = 0;
    bool perfectClearAddsToOwnBackToBack = true;
    bool perfectClearSendsBackToBack = false;
    bool paysForGarbage = false;
};

struct TetrioGarbageRules {
    /// When attacks that cross on their way cancel each other.
    enum class Crossing : std::uint8_t { Never, WhenAnnounced, WhenConfirmed };

    bool isOn = false;
    Crossing crossing = Crossing::WhenAnnounced;
    int travelFrames = 20;
    int mostRowsPerLock = 8;
    bool risesRowByRow = false;
    int framesPerRow = 5;
    int framesAfterClear = 12;
    double holeChangeBetweenAttacks = 1;
    double holeChangeWithinAttack = 0;
    bool cancellingMovesHole = true;
    int openingPieces = 0; ///< During these, an attack cancels twice as much.
};

struct TetrioOptions {
    int version = 0;
    qint64 seed = 0;
    BoardSize size;
    std::optional<int> goalLines;
    bool avoidsAwkwardStart = false;
    TetrioRamp gravity{0.02};
    bool gravityMayBeInstant = true;
    double lockFrames = 30;
    int lockResets = 15;
    bool allowsHalfTurn = false;
    bool allowsHardDrop = true;
    bool allowsHold = true;
    bool allowsEndlessHold = false;
    bool hasLockOut = true;
    bool clearSavesFromTopOut = true;
    TetrioHandling handling;
    TetrioLevels levels;
    TetrioSpins spins;
    TetrioAttackRules attack;
    TetrioGarbageRules garbage;
};

/// Refuses by name what cannot be played here, and ignores the keys that it does not know. Some rules have changed
/// without a new version, and go by the date.
Result<TetrioOptions> parseTetrioOptions(const QJsonObject& json, const QDateTime& played);

Error quickPlayRefused();

} // namespace stackwell
