#pragma once

#include "handling.h"
#include "opponent.h"
#include "recording.h"
#include "result.h"
#include "rotation.h"
#include "setup_format.h"
#include "targeting.h"
#include "text_input.h"

#include <tuple>

namespace stackwell {

// The kinds of preference. Each knows its default, and how it reads and writes as text.

struct PreferenceKey {
    const char* section;
    const char* key; ///< Null stands for the whole section.

    QString name() const { return QLatin1StringView(key); }
};

struct SwitchPreference : PreferenceKey {
    using Value = bool;
    bool fallback;

    Result<bool> parse(const QString& text) const;
    static QString format(bool value) { return value ? u"true"_s : u"false"_s; }
};

enum class FinesseDisplay : std::uint8_t { SprintAndPractice, Always, Never };

/// A switch that can also be left to the mode.
struct FinessePreference : PreferenceKey {
    using Value = FinesseDisplay;
    static constexpr FinesseDisplay fallback = FinesseDisplay::SprintAndPractice;

    Result<FinesseDisplay> parse(const QString& text) const;
    static QString format(FinesseDisplay value);
};

struct NumberPreference : PreferenceKey {
    using Value = int;
    int fallback;
    Range range;

    Result<int> parse(const QString& text) const { return parseNumber(text, range, name()); }
    static QString format(int value) { return QString::number(value); }
};

struct TextPreference : PreferenceKey {
    using Value = QString;
    static constexpr QLatin1StringView fallback{};

    static Result<QString> parse(const QString& text) { return text; }
    static QString format(const QString& value) { return value; }
};

struct SoftDropPreference : PreferenceKey {
    using Value = SoftDropFactor;
    SoftDropFactor fallback;

    Result<SoftDropFactor> parse(const QString& text) const { return parseSoftDropFactor(text, name()); }
    static QString format(SoftDropFactor value) { return formatSoftDropFactor(value); }
};

template<typename Enum>
struct ChoicePreference : PreferenceKey {
    using Value = Enum;
    Enum fallback;
    QStringList (*words)(); ///< In the order of the enumeration.

    Result<Enum> parse(const QString& text) const
    {
        const Result<qsizetype> index = parseWord(text, words(), name());
        return index ? Result<Enum>(static_cast<Enum>(*index)) : index.error();
    }
    QString format(Enum value) const { return words().at(static_cast<qsizetype>(value)); }
};

enum class StartCountdown : std::uint8_t { Never, TimedModes, Always };

QStringList startCountdownKeys();

enum class RivalKind : std::uint8_t { Bot, ExternalBot, Person };
QStringList rivalKindKeys();
QStringList targetingKeys();

enum class SchemeChoice : std::uint8_t { System, Light, Dark };
QStringList schemeChoiceKeys();

/// The kind of colour blindness that the pieces' colours are chosen for.
enum class PieceColors : std::uint8_t { Standard, Protanopia, Deuteranopia, Tritanopia };
QStringList pieceColorsKeys();

namespace pref {

/// Whole sections, for Preferences::onChange().
namespace section {

constexpr PreferenceKey kHandling{"handling", nullptr};
constexpr PreferenceKey kKeys{"keys", nullptr};
constexpr PreferenceKey kKeyLabels{"key_labels", nullptr};
constexpr PreferenceKey kPad{"pad", nullptr};
constexpr PreferenceKey kLook{"look", nullptr};
constexpr PreferenceKey kSound{"sound", nullptr};
constexpr PreferenceKey kLeftPlayer{"left_player", nullptr};
constexpr PreferenceKey kRightPlayer{"right_player", nullptr};
constexpr PreferenceKey kLeftPlayerKeys{"left_player_keys", nullptr};
constexpr PreferenceKey kRightPlayerKeys{"right_player_keys", nullptr};

} // namespace section

constexpr Handling kUsualHandling;

constexpr int inMs(Duration duration)
{
    return static_cast<int>(wholeMilliseconds(duration));
}

constexpr NumberPreference kDas{{"handling", "das"}, inMs(kUsualHandling.das), kDasRangeMs};
constexpr NumberPreference kArr{{"handling", "arr"}, inMs(kUsualHandling.arr), kArrRangeMs};
constexpr NumberPreference kDcd{{"handling", "dcd"}, inMs(kUsualHandling.dcd), kDcdRangeMs};
constexpr SoftDropPreference kSoftDrop{{"handling", "sdf"}, kUsualHandling.softDropFactor};
constexpr NumberPreference kDropGuard{{"handling", "drop_guard"}, inMs(kUsualHandling.dropGuard), kDropGuardRangeMs};
constexpr SwitchPreference kInitialRotation{{"handling", "initial_rotation"}, kUsualHandling.initialRotation};
constexpr SwitchPreference kInitialHold{{"handling", "initial_hold"}, kUsualHandling.initialHold};

constexpr TextPreference kPlayerName{{"game", "name"}};
constexpr TextPreference kNameInImports{{"game", "name_in_imports"}};
constexpr TextPreference kLanguage{{"game", "language"}};
constexpr SwitchPreference kGhost{{"game", "ghost"}, true};
constexpr SwitchPreference kGrid{{"game", "grid"}, true};
constexpr SwitchPreference kKeyHints{{"game", "key_hints"}, true};
constexpr FinessePreference kFinesse{{"game", "finesse"}};
constexpr SwitchPreference kTakeBackFaults{{"game", "take_back_faults"}, false};
constexpr SwitchPreference kAllFigures{{"game", "all_figures"}, false};
constexpr NumberPreference kPreviews{{"game", "previews"}, 5, {0, 5}};
constexpr ChoicePreference<StartCountdown> kStartCountdown{
    {"game", "start_countdown"}, StartCountdown::TimedModes, startCountdownKeys};
constexpr SwitchPreference kPauseCountdown{{"game", "pause_countdown"}, false};
constexpr ChoicePreference<KickSet> kKicks{{"game", "kicks"}, KickSet::Srs, kickSetKeys};

constexpr ChoicePreference<SchemeChoice> kScheme{{"look", "theme"}, SchemeChoice::System, schemeChoiceKeys};
constexpr SwitchPreference kHighContrast{{"look", "high_contrast"}, false};
constexpr TextPreference kCellStyle{{"look", "style"}};
constexpr ChoicePreference<PieceColors> kPieceColors{{"look", "colors"}, PieceColors::Standard, pieceColorsKeys};
constexpr SwitchPreference kPatterns{{"look", "patterns"}, false};
constexpr SwitchPreference kScenes{{"look", "scenes"}, true};
constexpr SwitchPreference kJoinedPieces{{"look", "joined"}, true};
constexpr NumberPreference kEffectsStrength{{"look", "effects"}, 70, {0, 100}};
constexpr SwitchPreference kReducedMotion{{"look", "reduced_motion"}, false};

constexpr SwitchPreference kMute{{"sound", "mute"}, false};
constexpr NumberPreference kEffectsVolume{{"sound", "effects_volume"}, 75, {0, 100}};
constexpr SwitchPreference kMusic{{"sound", "music"}, false};
constexpr NumberPreference kMusicVolume{{"sound", "music_volume"}, 60, {0, 100}};
constexpr SwitchPreference kPlaysByEar{{"sound", "play_by_ear"}, false};

constexpr NumberPreference kDeadZone{{"pad", "dead_zone"}, 50, {10, 90}};

struct PlayerHandling {
    NumberPreference das;
    NumberPreference arr;
    SoftDropPreference softDrop;
};

constexpr PlayerHandling handlingIn(const char* name)
{
    return {{{name, kDas.key}, kDas.fallback, kDas.range},
            {{name, kArr.key}, kArr.fallback, kArr.range},
            {{name, kSoftDrop.key}, kSoftDrop.fallback}};
}

constexpr PlayerHandling kLeftPlayer = handlingIn(section::kLeftPlayer.section);
constexpr PlayerHandling kRightPlayer = handlingIn(section::kRightPlayer.section);

constexpr ChoicePreference<RivalKind> kRival{{"versus", "rival"}, RivalKind::Bot, rivalKindKeys};
constexpr NumberPreference kBotLevel{{"versus", "level"}, kBotLevels.min, {kBotLevels.min, kAdaptiveBotLevel}};
/// 0 stands for the speed of the chosen level.
constexpr NumberPreference kBotSpeed{{"versus", "speed"}, 0, {0, kBotLevels.max}};
constexpr NumberPreference kBotCount{{"versus", "bots"}, 1, {1, kWellsInMatch.max - 1}};
constexpr ChoicePreference<Targeting> kTargeting{{"versus", "targeting"}, Targeting::InTurn, targetingKeys};
constexpr SwitchPreference kListsRoom{{"versus", "list_room"}, true};
constexpr NumberPreference kRoundsToWin{{"versus", "rounds"}, 2, kRoundsToWinRange};
constexpr TextPreference kBotCommand{{"versus", "command"}};
constexpr TextPreference kBotFolder{{"versus", "folder"}};
constexpr NumberPreference kBotPace{{"versus", "piece_ms"}, 600, {100, 5000}};

constexpr ChoicePreference<ModeId> kLastMode{{"window", "mode"}, ModeId::Marathon, modeKeys};
constexpr TextPreference kWindowGeometry{{"window", "geometry"}};

inline constexpr std::tuple kHandlingPage{kDas, kArr, kDcd, kSoftDrop, kDropGuard, kInitialRotation, kInitialHold};
inline constexpr std::tuple kGamePage{kPlayerName, kLanguage,       kGhost,          kGrid,
                                      kKeyHints,   kFinesse,        kAllFigures,     kTakeBackFaults,
                                      kPreviews,   kStartCountdown, kPauseCountdown, kKicks};
inline constexpr std::tuple kControlsPage{kDeadZone};
inline constexpr std::tuple kLookPage{kScheme, kHighContrast, kCellStyle,       kPieceColors,  kPatterns,
                                      kScenes, kJoinedPieces, kEffectsStrength, kReducedMotion};
inline constexpr std::tuple kSoundPage{kMute, kEffectsVolume, kMusic, kMusicVolume, kPlaysByEar};
inline constexpr std::tuple kTwoPlayersPage{kLeftPlayer.das,  kLeftPlayer.arr,  kLeftPlayer.softDrop,
                                            kRightPlayer.das, kRightPlayer.arr, kRightPlayer.softDrop};
inline constexpr auto kAll =
    std::tuple_cat(kControlsPage, kHandlingPage, kGamePage, kLookPage, kSoundPage, kTwoPlayersPage,
                   std::tuple(kRival, kBotLevel, kBotSpeed, kBotCount, kTargeting, kListsRoom, kRoundsToWin,
                              kBotCommand, kBotFolder, kBotPace, kLastMode, kNameInImports, kWindowGeometry));

} // namespace pref
} // namespace stackwell
