#include "review_activity.h"

#include "bundled_shapes.h"
#include "opener_book_format.h"

namespace stackwell {

namespace {

/// An answer that loses less than this is as good as the engine's, for a person.
constexpr float kMostLossOfAnswer = 1.0F;

} // namespace

ReviewActivity::ReviewActivity(Timeline timeline, const ReviewStart& start, const Clock& clock)
    : m_whole(std::make_shared<Timeline>(std::move(timeline)))
    , m_reviewed(m_whole)
    , m_start(start)
    , m_board(clock)
{
    connect(&m_board, &AnalysisBoard::judged, this, &ReviewActivity::checkAnswer);
}

void ReviewActivity::reviewWell(WellIndex well)
{
    m_start.well = well;
    m_reviewed = well == WellIndex::First ? m_whole : std::make_shared<Timeline>(recording().only(well));
    m_viewpoint = Viewpoint::of(*m_reviewed, m_start.previews);
    m_review = {};
    m_isFinished = false;
    m_hasPlayerChosen = m_start.move.has_value();
    m_current.reset();
    m_quiz.reset();
    m_board.clear();
    emit movesListed();

    const auto list = [this, first = std::exchange(m_start.move, {}).value_or(0)](const Review& review) {
        m_review = review;
        emit movesListed();
        if (!m_review.moves.empty())
            putOnBoard(std::min(first, m_review.moves.size() - 1));
    };
    m_job.run(
        [this, list, timeline = m_reviewed, previews = m_start.previews](const StopRequest& shouldStop) {
            const auto tell = [this, shouldStop](const auto& news) {
                QMetaObject::invokeMethod(
                    this, [shouldStop, news] { shouldStop() ? void() : news(); }, Qt::QueuedConnection);
            };
            return reviewGame(*timeline,
                              {
                                  .book = &bundledOpenerBook(),
                                  .previews = previews,
                                  .onStart = [&](const Review& review) { tell([list, review] { list(review); }); },
                                  .onJudged =
                                      [&](std::size_t index, const Judgement& judgement) {
                                          tell([this, index, judgement] { takeJudgement(index, judgement); });
                                      },
                                  .shouldStop = shouldStop,
                              });
        },
        [this](const std::optional<Review>& review) { finish(review.value()); });
}

void ReviewActivity::showMove(std::size_t index)
{
    m_hasPlayerChosen = true;
    m_quiz.reset();
    putOnBoard(index);
}

std::vector<std::size_t> ReviewActivity::movesForQuiz() const
{
    std::vector<std::size_t> moves = m_review.mistakes();
    std::erase_if(moves, [this](std::size_t index) { return m_review.moves[index].judgement.value().isStall(); });
    return moves;
}

void ReviewActivity::startQuiz()
{
    if (movesForQuiz().empty())
        return;
    m_quiz = {movesForQuiz()};
    putOnBoard(m_quiz->moves.front());
    tryMove();
}

void ReviewActivity::revealAnswer()
{
    m_quiz.value().stage = MistakeQuiz::Stage::Revealed;
    m_board.showLine(AnalysisBoard::Line::Engine);
    emit currentChanged();
}

void ReviewActivity::goOnInQuiz()
{
    MistakeQuiz& quiz = m_quiz.value();
    if (quiz.isAtLast())
        return showMove(quiz.moves.back());
    quiz.stage = MistakeQuiz::Stage::Asking;
    putOnBoard(quiz.moves[++quiz.current]);
    tryMove();
}

void ReviewActivity::leave(const Activity* /*next*/)
{
    m_job.cancel();
    m_board.clear();
}

void ReviewActivity::putOnBoard(std::size_t index)
{
    m_current = index;
    m_board.show(m_reviewed, m_viewpoint, std::span(m_review.moves).subspan(index));
    emit currentChanged();
}

void ReviewActivity::takeJudgement(std::size_t index, const Judgement& judgement)
{
    m_review.moves.at(index).judgement = judgement;
    emit moveJudged(index);
    if (index == m_current && m_board.line() == AnalysisBoard::Line::Played && m_board.step() == 0
        && !m_board.isTrying())
        putOnBoard(index);
}

void ReviewActivity::finish(Review review)
{
    m_review = std::move(review);
    m_isFinished = true;
    const std::vector<std::size_t> mistakes = m_review.mistakes();
    const std::optional<std::size_t> first = mistakes.empty() ? m_review.bestMoment() : mistakes.front();
    if (first && !m_hasPlayerChosen && !m_board.isTrying())
        putOnBoard(*first);
    emit finished();
    if (m_start.makesPuzzles) {
        m_job.run(
            [review = m_review, timeline = m_reviewed, previews = m_start.previews](const StopRequest& /*shouldStop*/) {
                return puzzlesFrom(review, *timeline, previews, tetrominoes());
            },
            [this](const std::vector<MistakePuzzle>& puzzles) { emit puzzlesFound(puzzles); });
    }
}

void ReviewActivity::checkAnswer()
{
    if (!m_quiz || m_quiz->stage != MistakeQuiz::Stage::Asking)
        return;
    if (m_board.triedJudgement().value().loss < kMostLossOfAnswer) {
        m_quiz->stage = MistakeQuiz::Stage::Solved;
        ++m_quiz->solved;
    } else {
        tryMove();
    }
    emit currentChanged();
}

} // namespace stackwell
