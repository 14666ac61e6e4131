#include "narrator.h"

#include "accessibility.h"
#include "board_view.h"
#include "game_view.h"
#include "preferences.h"
#include "well_words.h"

#include <utility>

namespace stackwell {

namespace {

/// A slide across the well is told once, where it ends.
constexpr std::chrono::milliseconds kRestBeforeSpeaking = 90ms;

} // namespace

Narrator::Narrator(GameView& view, const Preferences& preferences)
    : QObject(&view)
    , m_view(view)
    , m_game(view.model())
    , m_preferences(preferences)
    , m_rest(this)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &Narrator::tell);
    for (const auto signal : {&GameFeed::pieceAppeared, &GameFeed::pieceHeld, &GameFeed::gameReplaced})
        connect(&m_game, signal, this, [this] { note(News::Piece); });
    connect(&m_game, &GameFeed::phaseChanged, this, [this] { note(News::Piece); });
    connect(&m_game, &GameFeed::pieceMoved, this, &Narrator::noteMove);
    connect(&m_game, &GameFeed::pieceLocked, this, [this](const Lock& lock) {
        if (m_preferences.get(pref::kPlaysByEar) && lock.rows.any())
            m_events.append(WellWords::ofLock(lock));
    });
    connect(&m_game, &GameFeed::boardEmptied, this, [this] {
        if (m_preferences.get(pref::kPlaysByEar))
            m_events.append(tr("The stack reached the top, and the well starts empty."));
    });
}

CommandSet Narrator::commands() const
{
    // A pause hides the stack from the ear as from the eye.
    const auto saying = [this](auto words) {
        return CommandHandler{[this, words] { announce(m_view, words(m_game.game())); },
                              [this] { return m_game.hasGame() && !m_game.hidesStack(); }};
    };
    return {
        {Command::SayPiece, saying(WellWords::piece)},
        {Command::SayLanding,
         saying([this](const Game& game) { return WellWords::landing(game, m_view.board().nextOutline()); })},
        {Command::SayHeights, saying(WellWords::heights)},
        {Command::SayGaps, saying(WellWords::gaps)},
        {Command::SayQueue,
         saying([this](const Game& game) { return WellWords::queue(game, m_preferences.get(pref::kPreviews)); })},
    };
}

void Narrator::note(News news)
{
    if (!m_preferences.get(pref::kPlaysByEar))
        return;
    m_news = std::max(m_news, news);
    m_rest.start(kRestBeforeSpeaking);
}

void Narrator::noteMove(Move move)
{
    if (move == Move::Shift)
        note(News::Shifted);
    else if (move == Move::Turn)
        note(News::Piece);
    else if (!m_game.game().field().canMove(kOneRowDown))
        note(News::Landed);
    else if (move == Move::SoftDrop)
        note(News::Lowered);
}

void Narrator::tell()
{
    const News news = std::exchange(m_news, News::None);
    QStringList parts = std::exchange(m_events, {});
    if (m_game.phase() != GameFeed::Phase::Playing || !m_game.game().field().piece())
        return;
    const Game& game = m_game.game();
    if (news == News::Landed) {
        parts << tr("Landed.");
    } else if (news == News::Lowered) {
        parts << WellWords::bottomOfPiece(game);
    } else {
        parts << (news == News::Piece ? WellWords::pieceInShort(game)
                                      : WellWords::columnsOf(game.rulebook().squaresOf(*game.field().piece())) + u'.')
              << WellWords::landingInShort(game, m_view.board().nextOutline());
    }
    announce(m_view, parts.join(u' '));
}

} // namespace stackwell
