#pragma once

#include "background_job.h"
#include "course.h"
#include "game_model.h"
#include "replay_player.h"

namespace stackwell {

/// Plays the exercises of a course: it shows the example, runs each try, and gives outlines, hints and solutions.
class ExerciseActivity : public Activity {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Preparing, Watching, Playing, Missed, Solved, Finished };

    /// Where a piece of the solution goes.
    struct PlannedPiece {
        ShapeId shape;
        Squares cells;
        qreal strength; ///< From 0 to 1.
    };

    ExerciseActivity(const ActivityContext& context, std::unique_ptr<Course> course);

    GameModel& model() { return m_model; }
    /// Shows the example or the solution, while the stage is Watching.
    const ReplayPlayer& demonstration() const { return m_demonstration; }
    const Course& course() const { return *m_course; }
    Stage stage() const { return m_stage; }
    /// Nothing until the first is ready.
    const std::optional<Assignment>& assignment() const { return m_assignment; }
    /// Of the last try. After a miss it stays until the first piece of the next one is placed.
    const Feedback& feedback() const { return m_feedback; }
    bool isFeedbackGood() const { return m_isFeedbackGood; }

    /// The next piece comes first.
    std::vector<PlannedPiece> outlines() const;
    /// The holes that have just ended the try.
    Squares faultyCells() const;
    /// The next move of the plan, if its keys are to be shown.
    std::optional<SolutionMove> spelledMove() const;
    /// Whether the outlined piece is one that Hold gives.
    bool needsHold() const;
    /// Words that go with the outlines or the hint.
    QString advice() const;
    /// False where hints are forbidden, or the board is one that the solver does not know.
    bool hasHelp() const;
    bool offersHelp() const;

    bool isHintShown() const { return m_stage == Stage::Playing && m_hintedPiece == m_model.game().tally().pieces; }

    bool hintShowsSolution() const { return isHintShown() || m_isLost; }
    bool skipShowsSolution() const;
    /// Whether retry() plays a solved lesson again, for the stars that it lacks.
    bool offersMoreStars() const;

    /// Goes on from whatever is being shown: to a try, to the next exercise or to the next course.
    void proceed();
    void retry();
    /// Leaves this exercise for the next, solved or not. A puzzle that is given up shows its solution first.
    void skip();
    /// Outlines the next piece, and the second time shows the solution.
    void hint();
    void showSolution();

    void begin() override { prepareNext(); }
    void pause() override;
    /// Ends a pause.
    void resume();
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override { return {&m_model}; }

signals:
    void changed();

private:
    struct Prepared {
        Assignment assignment;
        std::optional<Solution> solution;
    };

    Attempt attempt() const { return {m_assignment.value(), m_model.game(), m_tries, m_wasHelped}; }
    void setStage(Stage stage);
    void prepareNext();
    void take(const std::optional<Prepared>& prepared);
    void watch();
    void startTry();
    void followLock(const Lock& lock);
    void planAgain();
    void judge();

    Profile& m_profile;
    std::unique_ptr<Course> m_course;
    GameModel m_model;
    ReplayPlayer m_demonstration;
    Stage m_stage = Stage::Preparing;
    std::optional<Assignment> m_assignment;
    std::optional<Solution> m_solution; ///< From the start.
    Solution m_plan;                    ///< From the present position. Empty if none is known.
    bool m_isLost = false;              ///< A search for a plan has found none.
    bool m_hasLeftOutlines = false;
    int m_tries = 0;
    bool m_wasHelped = false;
    bool m_hasWatched = false;
    bool m_isStandardGame = false;
    std::optional<int> m_hintedPiece;
    Feedback m_feedback;
    bool m_isFeedbackGood = false;
    QTimer m_wait; ///< Until what shows is followed by the next thing.
    BackgroundJob m_job;
};

} // namespace stackwell
