#include "key_script.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stackwell {
namespace {

struct KeyScriptText {
    Q_DECLARE_TR_FUNCTIONS(KeyScript)
};

/// The script's word for each action, in the order of Action.
QStringList actionWords()
{
    return {u"left"_s, u"right"_s, u"down"_s, u"drop"_s, u"cw"_s, u"ccw"_s, u"flip"_s, u"hold"_s};
}

void setKey(Game& game, KeyChange key, std::vector<Record>& records)
{
    if (game.accepts(key.action, key.state))
        play(game, records.emplace_back(Record{game.time(), key}));
}

void tap(Game& game, Action action, std::vector<Record>& records)
{
    if (!game.accepts(action, KeyState::Pressed))
        return;
    // Retro and Arcade rules read the keys once a frame, so the press and the release each need a frame.
    const bool takesFrames = game.rulebook().rules().motion != MotionKind::Timed;
    for (const KeyState state : {KeyState::Pressed, KeyState::Released}) {
        setKey(game, {action, state}, records);
        if (takesFrames)
            game.skipTo(game.nextDeadline().value_or(game.time()));
    }
}

} // namespace

Result<KeyScript> parseKeyScript(const QString& text)
{
    static const QRegularExpression separators(uR"([,\s]+)"_s);
    static const QRegularExpression wait(uR"(^(\d+)ms$)"_s);
    const QStringList words = actionWords();

    KeyScript script;
    qint64 millisecondsLeft = wholeMilliseconds(kLatestTime);
    for (const QString& typed : text.split(separators, Qt::SkipEmptyParts)) {
        const QString word = typed.toLower();
        if (const QRegularExpressionMatch match = wait.match(word); match.hasMatch()) {
            bool fits = false;
            const qint64 milliseconds = match.captured(1).toLongLong(&fits);
            if (!fits || milliseconds > millisecondsLeft)
                return Error{KeyScriptText::tr("--keys: %1 takes the game past 100 hours").arg(quoted(typed))};
            millisecondsLeft -= milliseconds;
            script.emplace_back(Wait{std::chrono::milliseconds(milliseconds)});
            continue;
        }

        const bool presses = word.startsWith(u'+');
        const bool releases = word.startsWith(u'-');
        const qsizetype index = words.indexOf(presses || releases ? word.sliced(1) : word);
        if (index < 0) {
            return Error{KeyScriptText::tr("--keys: unknown word %1; use %2, each also with + or - in front, or a "
                                           "time such as 500ms")
                             .arg(quoted(typed), words.join(u", "))};
        }
        const auto action = static_cast<Action>(index);
        if (presses)
            script.emplace_back(Press{action});
        else if (releases)
            script.emplace_back(Release{action});
        else
            script.emplace_back(Tap{action});
    }
    return script;
}

QString keyWordsFor(const Solution& solution)
{
    const auto wordOf = [](Action action) { return actionWords().at(static_cast<int>(action)); };
    QStringList words;
    for (const SolutionMove& move : solution) {
        if (move.holds)
            words.append(wordOf(Action::Hold));
        for (const Step step : move.route) {
            const QString word = wordOf(actionOf(step));
            const bool slides = step == Step::SlideLeft || step == Step::SlideRight;
            words.append(slides ? u"+%1 %2ms -%1"_s.arg(word).arg(wholeMilliseconds(Handling().das) + 1) : word);
        }
        words.append(wordOf(Action::HardDrop));
    }
    return words.join(u' ');
}

std::vector<Record> runKeyScript(const KeyScript& script, Game& game)
{
    std::vector<Record> records;
    game.skipTo(Time::zero());
    for (const auto& step : script) {
        std::visit(Overloaded{
                       [&](Tap key) { tap(game, key.action, records); },
                       [&](Press key) {
                           setKey(game, {key.action, KeyState::Pressed}, records);
                       },
                       [&](Release key) {
                           setKey(game, {key.action, KeyState::Released}, records);
                       },
                       [&](Wait wait) { game.skipTo(game.time() + wait.duration); },
                   },
                   step);
    }
    return records;
}

} // namespace stackwell
