#pragma once

#include "activity.h"
#include "pack_format.h"
#include "solution.h"

namespace stackwell {

/// What the player is to do next. Its words are in the player's language.
struct Assignment {
    Lesson lesson;
    QString task{}; ///< Said before the goal, such as "Follow the outlines".
    bool showsExample = false;
    qreal outlineStrength = 0; ///< From 0, for none, to 1.
    bool showsKeys = false;    ///< For the next outlined piece.
    bool allowsHelp = true;
    int rating = 0; ///< Of a puzzle.
};

/// One try at an assignment, which has ended or was given up.
struct Attempt {
    const Assignment& assignment;
    const Game& game;
    int triesBefore = 0;
    bool wasHelped = false;

    bool isMet() const { return game.status() == Status::Won; }
    bool isClean() const { return isMet() && triesBefore == 0 && !wasHelped; }
};

/// What follows from an attempt.
struct Feedback {
    enum class Then : std::uint8_t { Retry, GoOn, WaitToGoOn };

    Then then = Then::Retry;
    QString text{}; ///< If it is empty after a miss, the goal's own account of the miss is shown.
    int stars = 0;
};

/// A run of exercises: it chooses each, and keeps what comes of them. ExerciseActivity does the playing.
class Course {
public:
    /// Runs on another thread, so it must not refer to the course.
    using Preparation = std::function<std::optional<Assignment>()>;

    Course() = default;
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;
    virtual ~Course() = default;

    virtual QString title() const = 0;
    /// Empty when the course is over.
    virtual Preparation next() = 0;
    virtual Feedback judge(const Attempt& attempt) = 0;
    /// The player leaves an assignment unsolved, for the next.
    virtual void skip(const Attempt& /*attempt*/) {}
    /// Makes the assignment that was just solved the next one too. It is called only after a feedback with stars.
    virtual void repeat() {}
    /// Whether the next assignment is this one again with other pieces.
    virtual bool dealsNewBags() const { return false; }

    /// How the player is doing, in a line.
    virtual QString standing() const = 0;
    /// For the end of the course.
    virtual QString summary() const { return standing(); }
    /// What the player may go on to then, if anything.
    virtual std::unique_ptr<Course> sequel() const { return nullptr; }
    /// Whether its end offers a real game.
    virtual bool leadsToPlay() const { return false; }
};

} // namespace stackwell
