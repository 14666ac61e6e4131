#pragma once

#include "activity.h"
#include "analysis_board.h"
#include "mistake_puzzles.h"

#include <memory>

namespace stackwell {

/// What a review begins with.
struct ReviewStart {
    WellIndex well = WellIndex::First;
    std::optional<std::size_t> move{};      ///< Otherwise it shows the first mistake.
    std::size_t previews = kMaxQueuePieces; ///< As many as the player had on show.
    Handling handling{};                    ///< For the moves that the player tries.
    bool makesPuzzles = false;              ///< Whether to look for mistakes that make good puzzles.
};

/// Where the player is in finding better moves for their mistakes.
struct MistakeQuiz {
    enum class Stage : std::uint8_t { Asking, Solved, Revealed };

    std::vector<std::size_t> moves;
    std::size_t current = 0;
    Stage stage = Stage::Asking;
    int solved = 0;

    bool isAtLast() const { return current + 1 == moves.size(); }
};

/// The engine's review of a recorded game, one well at a time. It is worked out on other threads, and fills in move by
/// move.
class ReviewActivity : public Activity {
    Q_OBJECT

public:
    ReviewActivity(Timeline timeline, const ReviewStart& start, const Clock& clock = readSystemClock);

    /// With all its wells.
    const Recording& recording() const { return m_whole->recording(); }
    WellIndex well() const { return m_start.well; }
    /// Of the well that is being reviewed.
    const Timeline& timeline() const { return *m_reviewed; }
    const Review& review() const { return m_review; }
    bool isFinished() const { return m_isFinished; }
    AnalysisBoard& board() { return m_board; }
    /// The index of the move on the board.
    std::optional<std::size_t> current() const { return m_current; }

    /// Gives up the review that is under way, and starts on that well's.
    void reviewWell(WellIndex well);
    /// Also ends the quiz.
    void showMove(std::size_t index);
    void tryMove() { m_board.startTrying(m_start.handling); }
    /// The game taken over just before the move on the board, for Practice.
    Recording retry() const { return takenOver(*m_reviewed, m_review.moves.at(m_current.value()).played.before); }

    const std::optional<MistakeQuiz>& quiz() const { return m_quiz; }
    /// The mistakes that have a better move to find.
    std::vector<std::size_t> movesForQuiz() const;
    void startQuiz();
    void revealAnswer();
    /// Goes on to the next mistake, or ends the quiz after the last.
    void goOnInQuiz();

    void begin() override { reviewWell(m_start.well); }
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override { return {&m_board.model()}; }

signals:
    /// There are other moves now, none of them judged yet.
    void movesListed();
    void moveJudged(std::size_t index);
    void finished();
    void puzzlesFound(const std::vector<stackwell::MistakePuzzle>& puzzles);
    /// Another move is on the board, or the quiz has moved on.
    void currentChanged();

private:
    void putOnBoard(std::size_t index);
    void takeJudgement(std::size_t index, const Judgement& judgement);
    void finish(Review review);
    void checkAnswer();

    // Shared with the job, which may still be on the well before.
    std::shared_ptr<const Timeline> m_whole;
    std::shared_ptr<const Timeline> m_reviewed;
    ReviewStart m_start;
    Viewpoint m_viewpoint;
    Review m_review;
    bool m_isFinished = false;
    std::optional<std::size_t> m_current;
    bool m_hasPlayerChosen = false;
    std::optional<MistakeQuiz> m_quiz;
    AnalysisBoard m_board;
    BackgroundJob m_job;
};

} // namespace stackwell
