#include "learn_cards.h"

#include "due_course.h"
#include "file_dialogs.h"
#include "goal_texts.h"
#include "messages.h"
#include "mistake_course.h"
#include "navigator.h"
#include "openers_activity.h"
#include "puzzle_courses.h"

namespace stackwell {

namespace {

constexpr const char* kFirstLessonArt = "..OO. ..OO. ..... ##oo# ##oo#";
constexpr const char* kLessonsArt = "...OO.... ...OO.... ......... JJJooLLL. IIJooLSS.";
constexpr const char* kPuzzlesArt = "ZZ....... JZZ...OOI JJtttSOOI LLLtSSZZI";
constexpr const char* kOpenersArt = "...JJJ.... L..ZZJS... LtttZZSSOO LLtIIIISOO";
constexpr const char* kTenMinutesArt = ".I..OOO II..O.O .I..O.O .I..O.O .I..OOO";
constexpr const char* kDailyArt = "L.L.L .OOO. LOOOL .OOO. L.L.L";
constexpr const char* kRushArt = "..OO .OO. OOOO .OO. OO..";
constexpr const char* kMistakesArt = "Z...Z......S .Z.Z......S. ..Z...S..S.. .Z.Z...SS... Z...Z.......";
constexpr const char* kAnyPiecesArt = ".T...SS.L. TTT.SS..L. ........LL OO.IIII... OO........";
constexpr const char* kOpenPackArt = "..S.. ..S.. SSSSS ..S.. ..S..";
/// In the order of PuzzleTheme.
constexpr std::array kThemeArt{"##...... #TTT#### ##T#####",          "##...... #....... #T###### #TT##### #T######",
                               "######I# ######I# ######I# ######I#", "###LLLOO ###LJJOO ###IIIIJ",
                               "###SS### ##SSZ### ###ZZ### ###Z.###", "....L... ####L### ####LL## #.######"};

/// A page of more cards would be slow to make and to look through.
constexpr qsizetype kMostLessonsOnPage = 60;

CardPicture pictureOf(const Exercise& exercise)
{
    if (exercise.setup.board.empty() && exercise.guides.empty())
        return blocksPicture(kAnyPiecesArt);
    return diagramPicture(exercise.setup.board,
                          exercise.guides.empty() ? std::vector<Diagram::Part>() : exercise.guides.front().parts);
}

QString starsText(int stars)
{
    return stars == 0 ? QString() : QString(stars, u'★') + QString(kMostStars - stars, u'☆');
}

QString keyOf(const Chapter& chapter)
{
    return chapter.pack.lessons.first().id;
}

} // namespace

LearnCards::LearnCards(Navigator& navigator, std::function<void(HomePage)> turnTo)
    : m_navigator(navigator)
    , m_profile(navigator.context().profile)
    , m_turnTo(std::move(turnTo))
{
}

template<typename SomeCourse, typename... Arguments>
std::function<void()> LearnCards::learning(Arguments... arguments) const
{
    return [&navigator = m_navigator, arguments...] { navigator.learn(std::make_unique<SomeCourse>(arguments...)); };
}

std::optional<HomeCard> LearnCards::firstLesson() const
{
    if (!m_profile.scores.book().tables().isEmpty())
        return std::nullopt;
    if (m_profile.learning.hasStars())
        return nextLesson();
    return HomeCard{u"first-lesson"_s,
                    GameCard::Kind::Offer,
                    blocksPicture(kFirstLessonArt),
                    {tr("New here?"), tr("Learn the moves in one minute"), tr("First Lesson")},
                    {},
                    [this] { m_navigator.learn(LessonCourse::firstMinute(m_profile)); }};
}

std::optional<HomeCard> LearnCards::nextLesson() const
{
    const Chapter chapter = Chapter::bundled(0);
    const qsizetype index = chapter.nextIn(m_profile.learning);
    const Lesson& lesson = chapter.pack.lessons[index];
    if (m_profile.learning.starsOf(lesson.id) > 0)
        return std::nullopt;
    return HomeCard{u"first-lesson"_s,
                    GameCard::Kind::Offer,
                    pictureOf(lesson.exercise),
                    {lesson.title, chapter.pack.title, tr("Next Lesson")},
                    {},
                    [this, chapter, index] { m_navigator.learn(LessonCourse::from(m_profile, chapter, index)); }};
}

QList<HomeCard> LearnCards::doors() const
{
    using enum GameCard::Kind;
    const ActivityContext& context = m_navigator.context();
    int stars = 0;
    for (const Chapter& chapter : Chapter::all(m_profile))
        stars += chapter.starsIn(m_profile.learning);
    const Rating rating = m_profile.learning.puzzles().rating;
    const auto due = static_cast<int>(DueCourse::countDue(context));
    return {
        {HomeCard::keyOf(HomePage::Lessons),
         Poster,
         blocksPicture(kLessonsArt),
         {titleOf(HomePage::Lessons), tr("From the first piece to expert play"),
          stars > 0 ? u"★ %L1"_s.arg(stars) : QString()},
         tr("Open"),
         [this] { m_turnTo(HomePage::Lessons); }},
        {HomeCard::keyOf(HomePage::Puzzles),
         Poster,
         blocksPicture(kPuzzlesArt),
         {titleOf(HomePage::Puzzles), tr("Find the plan, at your own level"),
          rating.deviation < Rating().deviation ? PuzzleTexts::of(rating) : QString()},
         tr("Open"),
         [this] { m_turnTo(HomePage::Puzzles); }},
        {u"openers"_s,
         Poster,
         blocksPicture(kOpenersArt),
         {OpenerTrainer::tr("Openers"), tr("Strong ways to begin, and a trainer")},
         tr("Open"),
         [this] { m_navigator.visit(std::make_unique<OpenersActivity>(m_navigator.context())); }},
        {u"due"_s,
         Poster,
         blocksPicture(kTenMinutesArt),
         {DueCourse::tr("Ten Minutes"), tr("Today's mistakes, openers and puzzles"),
          due > 0 ? tr("%Ln due", nullptr, due) : QString()},
         tr("Start"),
         learning<DueCourse>(context)},
    };
}

QList<HomeCard> LearnCards::chapters()
{
    QList<HomeCard> cards;
    for (const Chapter& chapter : Chapter::all(m_profile))
        cards.append(chapterCard(chapter));
    const auto open = [this] {
        const QString path = askWhatToOpen(&m_navigator, tr("Open a Pack"), tr("Stackwell packs (*.pack)"));
        path.isEmpty() ? void() : m_navigator.openPackFile(path);
    };
    cards.append({u"open-pack"_s,
                  GameCard::Kind::Poster,
                  blocksPicture(kOpenPackArt),
                  {tr("Open a Pack"), tr("Exercises that you or others have made")},
                  tr("Open"),
                  open});
    return cards;
}

QList<HomeCard> LearnCards::lessons() const
{
    const Chapter& chapter = m_chapter.value();
    const QList<Lesson>& lessons = chapter.pack.lessons;
    const qsizetype first = chapter.nextIn(m_profile.learning) / kMostLessonsOnPage * kMostLessonsOnPage;
    QList<HomeCard> cards;
    for (qsizetype i = first; i < std::min(lessons.size(), first + kMostLessonsOnPage); ++i) {
        const Lesson& lesson = lessons[i];
        const QStringList goal = GoalTexts::of(lesson.exercise.setup.exerciseGoal.value());
        // A card has room for two conditions. Of more, the first says best what the lesson is about.
        const QString summary = goal.size() > 2 ? goal.first() : goal.join(u" · ");
        cards.append({lesson.id,
                      GameCard::Kind::Poster,
                      pictureOf(lesson.exercise),
                      {lesson.title, goal.isEmpty() ? LessonCourse::tr("Follow the outlines") : summary,
                       starsText(m_profile.learning.starsOf(lesson.id))},
                      tr("Start"),
                      [this, chapter, i] { m_navigator.learn(LessonCourse::from(m_profile, chapter, i)); }});
    }
    return cards;
}

QList<HomeCard> LearnCards::puzzles() const
{
    using enum GameCard::Kind;
    const ActivityContext& context = m_navigator.context();
    const PuzzleRecord record = m_profile.learning.puzzles();
    const bool isDailySolved = record.lastDailyDay == SpacedSchedule::dayOf(context.today());
    const auto due = static_cast<int>(m_profile.mistakes.due(context.today()).size());
    QList<HomeCard> cards{
        {u"rated"_s,
         Poster,
         blocksPicture(kPuzzlesArt),
         {tr("Rated Puzzles"), tr("All themes, chosen by your rating"), PuzzleTexts::of(record.rating)},
         tr("Start"),
         learning<RatedPuzzles>(std::ref(m_profile))},
        {u"daily"_s,
         Poster,
         blocksPicture(kDailyArt),
         {DailyPuzzle::tr("Daily Puzzle"), tr("The same for everyone"), isDailySolved ? u"✓"_s : QString()},
         tr("Start"),
         [this] { m_navigator.learn(std::make_unique<DailyPuzzle>(m_profile, m_navigator.context().today())); }},
        {u"rush"_s,
         Poster,
         blocksPicture(kRushArt),
         {PuzzleRush::tr("Puzzle Rush"), tr("As many as you can in three minutes"),
          record.bestRush > 0 ? tr("Best %L1").arg(record.bestRush) : QString()},
         tr("Start"),
         learning<PuzzleRush>(std::ref(m_profile))},
        {u"mistakes"_s,
         Poster,
         blocksPicture(kMistakesArt),
         {MistakeCourse::tr("Your Mistakes"), tr("From the games that you have reviewed"),
          due > 0 ? tr("%Ln due", nullptr, due) : QString()},
         tr("Start"),
         learning<MistakeCourse>(context)},
    };
    for (const PuzzleTheme theme : kPuzzleThemes) {
        cards.append({PuzzleTexts::nameOf(theme),
                      Poster,
                      blocksPicture(kThemeArt.at(static_cast<std::size_t>(theme))),
                      {PuzzleTexts::nameOf(theme), tr("Rated puzzles of this theme")},
                      tr("Start"),
                      learning<RatedPuzzles>(std::ref(m_profile), theme)});
    }
    return cards;
}

QString LearnCards::titleOf(HomePage page) const
{
    if (page == HomePage::Chapter)
        return m_chapter.value().pack.title;
    return page == HomePage::Lessons ? tr("Lessons") : RatedPuzzles::tr("Puzzles");
}

QString LearnCards::nextKeyOn(HomePage page) const
{
    if (m_chapter)
        return page == HomePage::Chapter ? m_chapter->pack.lessons[m_chapter->nextIn(m_profile.learning)].id
                                         : keyOf(*m_chapter);
    for (const Chapter& chapter : Chapter::all(m_profile)) {
        if (m_profile.learning.starsOf(chapter.pack.lessons[chapter.nextIn(m_profile.learning)].id) == 0)
            return keyOf(chapter);
    }
    return {};
}

HomeCard LearnCards::chapterCard(const Chapter& chapter)
{
    const QList<Lesson>& lessons = chapter.pack.lessons;
    // One from the middle shows what the chapter is about better than its first steps do.
    const Exercise& shown = lessons[(lessons.size() - 1) / 2].exercise;
    HomeCard card{keyOf(chapter),
                  GameCard::Kind::Poster,
                  pictureOf(shown),
                  {chapter.pack.title, chapter.pack.text,
                   u"★ %L1/%L2"_s.arg(chapter.starsIn(m_profile.learning)).arg(kMostStars * lessons.size())},
                  tr("Open"),
                  [this, chapter] {
                      m_chapter = chapter;
                      m_turnTo(HomePage::Chapter);
                  }};
    if (!chapter.path.isEmpty()) {
        card.otherText = tr("Remove…");
        card.other = [this, chapter] { removePack(chapter); };
    }
    return card;
}

void LearnCards::removePack(const Chapter& pack) const
{
    if (!confirm(&m_navigator, tr("Remove “%1”?").arg(pack.pack.title), tr("Remove")))
        return;
    if (const Failure failure = TextLibrary<Pack>::remove(pack.path))
        showError(&m_navigator, *failure);
    emit m_navigator.dialogDismissed();
}

} // namespace stackwell
