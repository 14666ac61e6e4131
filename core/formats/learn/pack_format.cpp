#include "pack_format.h"

#include "board_format.h"
#include "bundled_shapes.h"
#include "goal_format.h"
#include "setup_format.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace stackwell {

namespace {

struct PackFormat {
    Q_DECLARE_TR_FUNCTIONS(PackFormat)
};

constexpr int kPackVersion = 1;
constexpr int kMostLessonRows = 20;
constexpr int kMaxLessonTextCharacters = 600;
constexpr qsizetype kMostAnswers = 100;

constexpr QLatin1StringView kPackVersionKey("version");
constexpr QLatin1StringView kLessonTitleKey("title");
constexpr QLatin1StringView kLessonTextKey("text");
constexpr QLatin1StringView kLessonHintKey("hint");
constexpr QLatin1StringView kLessonHoldKey("hold");
constexpr QLatin1StringView kLessonMirrorKey("mirror");
constexpr QLatin1StringView kLessonAnswersKey("answers");
constexpr QLatin1StringView kLessonHabitKey("habit");

/// In the order of Tetromino.
constexpr QLatin1StringView kSolutionLetters("iotjlsz");

/// The keys that mean what the flags of the same names do.
QStringList setupKeysOfLesson()
{
    using namespace field;
    return {kQueue, kHeld, kKicks, kAttack, kWaiting, kCheese, kTimedGarbage, kBackfire};
}

QStringList lessonKeys()
{
    return QStringList{kLessonTitleKey, kLessonTextKey,   kLessonHintKey,    field::kGoal,
                       kLessonHoldKey,  kLessonMirrorKey, kLessonAnswersKey, kLessonHabitKey}
    + setupKeysOfLesson();
}

/// In the order of Habit.
QStringList habitWords()
{
    return {u"holes"_s, u"digging"_s, u"well"_s, u"spins"_s, u"height"_s, u"surface"_s, u"stalls"_s, u"finesse"_s};
}

Failure atLine(Failure failure, int line)
{
    if (failure)
        failure->line = line;
    return failure;
}

class LessonReader {
public:
    explicit LessonReader(const IniSection& keys)
        : m_keys(keys)
    {
    }

    Result<Lesson> read()
    {
        for (const auto step :
             {&LessonReader::readSetup, &LessonReader::readBoard, &LessonReader::readGoal, &LessonReader::readWords}) {
            if (const Failure failure = (this->*step)())
                return *failure;
        }
        return m_lesson;
    }

private:
    QString text(const QString& key) const { return m_keys.value(key).text(); }
    int lineOf(const QString& key) const { return m_keys.value(key).line; }

    Failure readSwitch(const QString& key, bool& target) const
    {
        return m_keys.contains(key)
            ? atLine(parseWord(text(key), {u"no"_s, u"yes"_s}, key).assignTo(target), lineOf(key))
            : std::nullopt;
    }

    Failure readSetup()
    {
        bool holds = true;
        if (Failure failure = readSwitch(kLessonHoldKey, holds))
            return failure;
        SetupFields fields{{field::kMode, keyOf(ModeId::Practice)}};
        if (!holds)
            fields[field::kNoHold] = QString();
        m_lesson.exercise.setup = *parseSetup(fields, tetrominoes());
        // One at a time, to know the line of a fault.
        for (const QString& key : setupKeysOfLesson()) {
            if (!m_keys.contains(key))
                continue;
            fields[key] = text(key);
            if (Failure failure = parseSetup(fields, tetrominoes()).assignTo(m_lesson.exercise.setup))
                return Error{failure->cause.remove(u"--"_s), lineOf(key)};
        }
        return std::nullopt;
    }

    Failure readBoard()
    {
        const IniValue drawing = m_keys.value(field::kBoard);
        if (drawing.items.size() > kMostLessonRows)
            return Error{PackFormat::tr("a board may have at most %1 rows").arg(kMostLessonRows), drawing.line};
        std::array<Squares, kTetrominoCount> solution;
        QStringList rows;
        for (const QString& written : drawing.items) {
            QString& row = rows.emplace_back(written.simplified().remove(u' '));
            for (int x = 0; x < row.size(); ++x) {
                if (const qsizetype type = kSolutionLetters.indexOf(row[x]); type >= 0) {
                    solution.at(type).push_back({x, static_cast<int>(drawing.items.size() - rows.size())});
                    row[x] = u'.';
                }
            }
        }
        Setup& setup = m_lesson.exercise.setup;
        if (const Failure failure = parseBoard(rows.join(u'\n'), setup).assignTo(setup.board))
            return atLine(failure, drawing.line + failure->line - 1);
        if (std::ranges::any_of(setup.board, isFullRow))
            return Error{PackFormat::tr("a board cannot start with a full row"), drawing.line};

        Diagram guide{Stack::of(Game(setup).field().board()), {}};
        for (std::size_t type = 0; type < kTetrominoCount; ++type) {
            if (!guide.addParts(solution[type], static_cast<Tetromino>(type)))
                return Error{PackFormat::tr("the small letters of a board must form whole pieces, and at most %1")
                                 .arg(kMostPiecesInDiagram),
                             drawing.line};
        }
        if (!guide.parts.empty())
            m_lesson.exercise.guides = {guide};
        return std::nullopt;
    }

    Failure readGoal()
    {
        Exercise& exercise = m_lesson.exercise;
        std::vector<Squares> outlines;
        for (const QString& answer : text(kLessonAnswersKey).split(u',', Qt::SkipEmptyParts).mid(0, kMostAnswers)) {
            if (Failure failure = parseCells(answer).assignTo(outlines.emplace_back()))
                return atLine(failure, lineOf(kLessonAnswersKey));
        }
        if (outlines.empty() && !exercise.guides.empty())
            outlines = {exercise.guides.front().cells()};
        Goal& goal = exercise.setup.exerciseGoal.emplace();
        if (Failure failure = parseGoal(text(field::kGoal), outlines).assignTo(goal))
            return atLine(failure, lineOf(field::kGoal));
        if (!goal.pieceLimit && exercise.isFixed())
            goal.pieceLimit = static_cast<int>(exercise.setup.queue.size()) + (exercise.setup.held ? 1 : 0);
        return std::nullopt;
    }

    Failure readWords()
    {
        m_lesson.title = firstCharacters(text(kLessonTitleKey), kMaxLessonTextCharacters);
        m_lesson.text = firstCharacters(text(kLessonTextKey), kMaxLessonTextCharacters);
        m_lesson.hint = firstCharacters(text(kLessonHintKey), kMaxLessonTextCharacters);
        for (const QString& word : text(kLessonHabitKey).split(u',', Qt::SkipEmptyParts)) {
            if (Failure failure =
                    parseWord(word.trimmed(), habitWords(), kLessonHabitKey).assignTo(m_lesson.habits.emplace_back()))
                return atLine(failure, lineOf(kLessonHabitKey));
        }
        return readSwitch(kLessonMirrorKey, m_lesson.mirrorsSecondTry);
    }

    const IniSection& m_keys;
    Lesson m_lesson;
};

/// Takes a pack's lines one at a time.
class PackReader {
public:
    Result<Pack> read(const QString& text)
    {
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++m_line;
            if (const Failure failure = readLine(line.trimmed().toString()))
                return *failure;
        }
        if (const Failure failure = endSection())
            return *failure;
        if (m_pack.lessons.isEmpty())
            return Error{PackFormat::tr("there is no exercise; each begins with a name in brackets, such as [first]"),
                         1};
        return m_pack;
    }

private:
    Failure readLine(const QString& line)
    {
        // A semicolon elsewhere belongs to the text.
        if (line.isEmpty() || line.startsWith(u';'))
            return std::nullopt;
        if (line.startsWith(u'[') && line.endsWith(u']'))
            return beginLesson(line.sliced(1).chopped(1).trimmed());
        if (line.contains(u'='))
            return readKey(line.section(u'=', 0, 0).trimmed().toLower(), line.section(u'=', 1).trimmed());
        if (m_headingLine == 0)
            return Error{PackFormat::tr("a board must come after the name of its exercise, such as [first]"), m_line};
        IniValue& board = m_keys[field::kBoard];
        if (board.items.isEmpty())
            board.line = m_line;
        if (m_line != board.line + board.items.size())
            return Error{PackFormat::tr("this is neither a key with = nor the next row of the board"), m_line};
        board.items.append(line);
        return std::nullopt;
    }

    Failure readKey(const QString& key, const QString& value)
    {
        const QStringList known =
            m_headingLine == 0 ? QStringList{kPackVersionKey, kLessonTitleKey, kLessonTextKey} : lessonKeys();
        if (key == kPackVersionKey && value.toInt() > kPackVersion)
            return Error{PackFormat::tr("this pack needs a newer version of Stackwell"), m_line};
        if (!known.contains(key))
            return Error{PackFormat::tr("there is no key %1 here; use %2").arg(quoted(key), known.join(u", ")), m_line};
        if (m_keys.contains(key))
            return Error{PackFormat::tr("%1 is given twice").arg(quoted(key)), m_line};
        m_keys[key] = {{value}, m_line};
        return std::nullopt;
    }

    Failure beginLesson(const QString& id)
    {
        if (Failure failure = endSection())
            return failure;
        if (m_ids.contains(id))
            return Error{PackFormat::tr("%1 is given twice").arg(quoted(id)), m_line};
        if (m_pack.lessons.size() == kMostLessonsInPack)
            return Error{PackFormat::tr("a pack may have at most %L1 exercises").arg(kMostLessonsInPack), m_line};
        m_ids.insert(m_id = id);
        m_headingLine = m_line;
        return std::nullopt;
    }

    Failure endSection()
    {
        const IniSection keys = std::exchange(m_keys, {});
        if (m_headingLine == 0) {
            m_pack.title = firstCharacters(keys.value(kLessonTitleKey).text(), kMaxLessonTextCharacters);
            m_pack.text = firstCharacters(keys.value(kLessonTextKey).text(), kMaxLessonTextCharacters);
            return std::nullopt;
        }
        Result<Lesson> lesson = lessonFrom(keys);
        if (!lesson)
            return atLine(lesson.error(), std::max(lesson.error().line, m_headingLine));
        lesson->id = m_id;
        lesson->line = m_headingLine;
        if (lesson->title.isEmpty())
            lesson->title = firstCharacters(m_id, kMaxLessonTextCharacters);
        m_pack.lessons.append(std::move(*lesson));
        return std::nullopt;
    }

    Pack m_pack;
    QSet<QString> m_ids;
    QString m_id;
    IniSection m_keys;
    int m_line = 0;
    int m_headingLine = 0;
};

QStringList drawingOf(const Exercise& exercise)
{
    QStringList rows = formatRows(exercise.setup.board, exercise.setup.shapes);
    for (const Diagram::Part& part :
         exercise.guides.empty() ? std::vector<Diagram::Part>() : exercise.guides.front().parts) {
        for (const Point cell : part.cells) {
            while (rows.size() <= cell.y)
                rows.prepend(QString(kStackWidth, u'.'));
            rows[rows.size() - 1 - cell.y][cell.x] = kSolutionLetters.at(static_cast<qsizetype>(part.type));
        }
    }
    return rows;
}

} // namespace

Result<Pack> parsePack(const QString& text)
{
    return PackReader().read(text);
}

Result<Pack> readPackFile(const QString& path)
{
    const Result<QString> text = readTextFile(path, kMaxPackBytes);
    Result<Pack> pack = text ? parsePack(*text) : text.error();
    return pack ? std::move(pack) : pack.error().inFile(path);
}

QString formatPack(const Pack& pack)
{
    QStringList lines{u"; Exercises for Stackwell. Paste this text into its window to play them."_s};
    const auto add = [&lines](const QString& key, const QString& value) {
        if (!value.isEmpty())
            lines.append(key + u" = "_s + value.simplified());
    };
    add(kPackVersionKey, QString::number(kPackVersion));
    add(kLessonTitleKey, pack.title);
    add(kLessonTextKey, pack.text);
    for (const Lesson& lesson : pack.lessons) {
        lines.append(u"\n[%1]"_s.arg(lesson.id));
        const IniSection keys = keysOf(lesson);
        for (const QString& key : lessonKeys())
            add(key, keys.value(key).text());
        lines.append(keys.value(field::kBoard).items);
    }
    return lines.join(u'\n') + u'\n';
}

bool isPackPath(const QString& path)
{
    // Some editors add an ending of their own.
    return path.endsWith(kPackEnding, Qt::CaseInsensitive)
        || path.endsWith(kPackEnding + u".txt"_s, Qt::CaseInsensitive);
}

bool looksLikePack(const QString& text)
{
    static const QRegularExpression goalKey(
        uR"(^[ \t]*goal[ \t]*=)"_s, QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(goalKey);
}

Result<Lesson> lessonFrom(const IniSection& keys)
{
    return LessonReader(keys).read();
}

IniSection keysOf(const Lesson& lesson)
{
    const Setup& setup = lesson.exercise.setup;
    const Goal& goal = setup.exerciseGoal.value();
    SetupFields fields = fieldsOf(setup);
    fields[field::kQueue].remove(u',');
    fields[field::kGoal] = formatGoal(goal);
    fields[kLessonTitleKey] = lesson.title;
    fields[kLessonTextKey] = lesson.text;
    fields[kLessonHintKey] = lesson.hint;
    fields[kLessonHoldKey] = setup.hold ? QString() : u"no"_s;
    fields[kLessonMirrorKey] = lesson.mirrorsSecondTry ? u"yes"_s : QString();

    IniSection keys{{field::kBoard, {drawingOf(lesson.exercise)}}};
    for (const QString& key : lessonKeys()) {
        if (!fields.value(key).isEmpty())
            keys[key] = {{fields[key]}};
    }
    for (const Squares& outline : goal.outlines)
        keys[kLessonAnswersKey].items.append(formatCells(outline));
    for (const Habit habit : lesson.habits)
        keys[kLessonHabitKey].items.append(habitWords().at(static_cast<int>(habit)));
    return keys;
}

} // namespace stackwell
