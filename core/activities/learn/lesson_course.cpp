#include "lesson_course.h"

#include "bundled_lessons.h"
#include "fresh_numbers.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr qsizetype kLessonsInFirstMinute = 4;

} // namespace

QList<Chapter> Chapter::all(const Profile& profile)
{
    QList<Chapter> chapters;
    while (chapters.size() < bundledChapters().size())
        chapters.append(bundled(chapters.size()));
    for (const TextLibrary<Pack>::Entry& file : profile.packs.entries())
        chapters.append(own(file));
    return chapters;
}

Chapter Chapter::bundled(qsizetype index)
{
    Pack pack = bundledChapters().at(index);
    pack.title = translatedTeaching(pack.title);
    pack.text = translatedTeaching(pack.text);
    for (Lesson& lesson : pack.lessons) {
        for (QString* text : {&lesson.title, &lesson.text, &lesson.hint})
            *text = translatedTeaching(*text);
    }
    return {pack};
}

Chapter Chapter::own(const TextLibrary<Pack>::Entry& file)
{
    Pack pack = file.content;
    // By its names, so that the stars stay while a position or a text is improved.
    for (Lesson& lesson : pack.lessons)
        lesson.id = LearningRecord::keyFor(pack.title + u'\n' + lesson.id);
    if (pack.title.isEmpty())
        pack.title = pack.lessons.first().title;
    return {pack, file.path};
}

int Chapter::starsIn(const LearningRecord& record) const
{
    int stars = 0;
    for (const Lesson& lesson : pack.lessons)
        stars += record.starsOf(lesson.id);
    return stars;
}

qsizetype Chapter::nextIn(const LearningRecord& record) const
{
    return std::ranges::min_element(pack.lessons, {}, [&](const Lesson& lesson) { return record.starsOf(lesson.id); })
        - pack.lessons.begin();
}

LessonCourse::LessonCourse(Profile& profile, Chapter chapter, qsizetype first)
    : m_profile(profile)
    , m_chapter(std::move(chapter))
    , m_index(first)
    , m_shown(first)
{
}

std::unique_ptr<Course> LessonCourse::firstMinute(Profile& profile)
{
    auto course = std::make_unique<LessonCourse>(profile, Chapter::bundled(0), 0);
    course->m_isFirstMinute = true;
    return course;
}

std::unique_ptr<Course> LessonCourse::from(Profile& profile, const Chapter& chapter, qsizetype first)
{
    auto course = std::make_unique<LessonCourse>(profile, chapter, first);
    const int stars = profile.learning.starsOf(chapter.pack.lessons.at(first).id);
    course->m_isOutlinedPassDone = stars > 0 && stars < kMostStars && course->hasUnaidedPass();
    return course;
}

std::unique_ptr<Course> LessonCourse::about(Habit habit, Profile& profile)
{
    for (qsizetype chapter = 0; chapter < bundledChapters().size(); ++chapter) {
        const QList<Lesson>& lessons = bundledChapters()[chapter].lessons;
        const auto found =
            std::ranges::find_if(lessons, [habit](const Lesson& lesson) { return lesson.habits.contains(habit); });
        if (found != lessons.end())
            return std::make_unique<LessonCourse>(profile, Chapter::bundled(chapter), found - lessons.begin());
    }
    return std::make_unique<LessonCourse>(profile, Chapter::bundled(0), 0);
}

Course::Preparation LessonCourse::next()
{
    if (m_index >= count())
        return {};
    m_shown = m_index;
    Assignment assignment{m_chapter.pack.lessons[m_index]};
    Exercise& exercise = assignment.lesson.exercise;
    const bool isOutlined = hasOutlinedPass() && !m_isOutlinedPassDone;
    if (!exercise.isFixed())
        exercise.setup.seed = freshSeed();
    assignment.showsExample = isOutlined;
    assignment.outlineStrength = isOutlined ? 1 : 0;
    assignment.showsKeys = isOutlined && chapterIndex() == 0;
    if (isOutlined)
        assignment.task = tr("Follow the outlines");
    else if (m_isOutlinedPassDone)
        assignment.task = tr("Now without help");
    return [assignment, mirrors = m_isOutlinedPassDone && assignment.lesson.mirrorsSecondTry]() mutable {
        if (const Exercise mirror = assignment.lesson.exercise.mirrored(); mirrors && solve(mirror)) {
            assignment.lesson.exercise = mirror;
            assignment.task = tr("Now mirrored, and without help");
        }
        return assignment;
    };
}

Feedback LessonCourse::judge(const Attempt& attempt)
{
    using enum Feedback::Then;
    const Lesson& lesson = m_chapter.pack.lessons[m_index];
    if (!attempt.isMet())
        return {lesson.exercise.isFixed() ? Retry : GoOn};

    if (attempt.assignment.outlineStrength > 0 && hasUnaidedPass()) {
        m_profile.learning.award(lesson.id, 1);
        m_isOutlinedPassDone = true;
        if (m_isFirstMinute)
            moveOn();
        return {GoOn, tr("Good!")};
    }
    const int stars = attempt.wasHelped ? 1 : kMostStars - std::min(attempt.triesBefore, 1);
    m_profile.learning.award(lesson.id, stars);
    moveOn();
    if (m_isFirstMinute)
        return {GoOn, tr("Good!")};
    return {WaitToGoOn,
            QStringList{tr("Solved. Without a hint, it gives more stars."),
                        tr("Solved. The third star is for the first try."), tr("Solved at the first try!")}
                .at(stars - 1),
            stars};
}

void LessonCourse::skip(const Attempt& /*attempt*/)
{
    moveOn();
}

void LessonCourse::repeat()
{
    m_index = m_shown;
    m_isOutlinedPassDone = hasUnaidedPass();
}

QString LessonCourse::standing() const
{
    return tr("%L1 of %L2").arg(m_shown + 1).arg(count());
}

QString LessonCourse::summary() const
{
    if (m_isFirstMinute)
        return tr("That is all you need. In a game the pieces fall by themselves, a little faster with each level. "
                  "Keep clearing rows, because the game ends when the stack reaches the top.");
    return tr("You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without "
              "outlines or hints.")
        .arg(m_chapter.starsIn(m_profile.learning))
        .arg(kMostStars * count());
}

std::unique_ptr<Course> LessonCourse::sequel() const
{
    if (m_isFirstMinute)
        return std::make_unique<LessonCourse>(m_profile, m_chapter, count());
    const qsizetype next = chapterIndex() + 1;
    return next < bundledChapters().size() ? std::make_unique<LessonCourse>(m_profile, Chapter::bundled(next), 0)
                                           : nullptr;
}

qsizetype LessonCourse::chapterIndex() const
{
    const auto isThis = [this](const Pack& pack) {
        return pack.lessons.first().id == m_chapter.pack.lessons.first().id;
    };
    return std::ranges::find_if(bundledChapters(), isThis) - bundledChapters().begin();
}

qsizetype LessonCourse::count() const
{
    return m_isFirstMinute ? kLessonsInFirstMinute : m_chapter.pack.lessons.size();
}

/// A pack's exercise whose solution is not drawn is a puzzle, and an example would give it away.
bool LessonCourse::hasOutlinedPass() const
{
    const Exercise& exercise = m_chapter.pack.lessons[m_index].exercise;
    return exercise.isFixed() && (m_chapter.path.isEmpty() || !exercise.guides.empty());
}

/// Where the outline is the goal, there is nothing to do without it.
bool LessonCourse::hasUnaidedPass() const
{
    return hasOutlinedPass() && m_chapter.pack.lessons[m_index].exercise.setup.exerciseGoal.value().outlines.empty();
}

void LessonCourse::moveOn()
{
    ++m_index;
    m_isOutlinedPassDone = false;
}

} // namespace stackwell
