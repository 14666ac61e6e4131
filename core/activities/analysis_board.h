#pragma once

#include "background_job.h"
#include "game_model.h"
#include "review.h"

#include <memory>

namespace stackwell {

/// The well of a review. It shows one move's position, steps through the lines that start there, and lets the player
/// try a move of their own, which it judges.
class AnalysisBoard : public QObject {
    Q_OBJECT

public:
    enum class Line : std::uint8_t { Played, Engine, Tried };

    explicit AnalysisBoard(const Clock& clock, QObject* parent = nullptr);

    GameModel& model() { return m_model; }
    const GameModel& model() const { return m_model; }
    Line line() const { return m_line; }
    /// How many moves of the line have been made.
    std::size_t step() const { return m_step; }
    std::size_t lengthOf(Line line) const;
    /// Where the next move of the line goes. Empty at its end.
    const Squares& target() const { return m_target; }
    /// Whether that move is made with the other piece.
    bool needsHold() const;
    /// What the last move that was made has cleared.
    Clear lastClear() const;
    bool isTrying() const { return m_isTrying; }
    /// Of the move that was last tried here.
    const std::optional<Judgement>& triedJudgement() const { return m_tried; }

    /// `moves` begins with the one to show, and runs to the end of the game.
    void show(std::shared_ptr<const Timeline> timeline, const Viewpoint& viewpoint,
              std::span<const ReviewedMove> moves);
    void clear();
    void showLine(Line line, std::size_t step = 0);
    /// Hands the position to the player, until a piece locks.
    void startTrying(const Handling& handling);

signals:
    void changed();
    void judged();

private:
    const std::vector<Decision>& movesOf(Line line) const;
    Recording playOut(std::span<const Decision> line);
    void judge(const Lock& lock);

    GameModel m_model;
    std::shared_ptr<const Timeline> m_timeline;
    Viewpoint m_viewpoint;
    std::vector<PlayedMove> m_played;
    std::optional<Judgement> m_judgement;
    std::optional<Judgement> m_tried;
    Line m_line = Line::Played;
    std::size_t m_step = 0;
    Squares m_target;
    bool m_isTrying = false;
    BackgroundJob m_job;
};

} // namespace stackwell
