#include "home_cards.h"

#include "activity_factory.h"
#include "messages.h"
#include "mode_table.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "saved_game_text.h"
#include "setup_format.h"
#include "trainer_activity.h"

namespace stackwell {

namespace {

constexpr const char* kPlayArt = "...TTT... ....T.... J.......L J.SS.OO.L JSS..OOLL";
constexpr const char* kLearnArt = ".......II .....SSII ...OOSSII .LLOOSSII";
constexpr const char* kVersusArt = "J.......Z JJ.....ZZ JJJ...ZZZ ###...### ###...###";
constexpr const char* kCreateArt = ".T...L.L. TTT..LLL. .T....... ...OO..SS .I.O..SS.";
constexpr const char* kTrainerArt = ".LLL. L...L L.Z.L L...L .LLL.";
constexpr const char* kReplaysArt = ".T... .TT.. .TTT. .TT.. .T...";
constexpr const char* kInsightsArt = "......S ....I.S ....I.S ..O.I.S L.O.I.S";
constexpr const char* kHelpArt = "OOO ..O .OO ... .O.";
constexpr const char* kShapeEditorArt = "....Z ...O. ..O.. .O... #.TTT";

} // namespace

HomeCards::HomeCards(HomeActivity& home, Navigator& navigator, std::function<void(HomePage)> turnTo)
    : m_home(home)
    , m_navigator(navigator)
    , m_profile(navigator.context().profile)
    , m_turnTo(std::move(turnTo))
    , m_learn(navigator, m_turnTo)
{
}

QList<HomeCard> HomeCards::on(HomePage page)
{
    QList<HomeCard> cards;
    switch (page) {
    case HomePage::Front:
        return front();
    case HomePage::Learn:
        return learning();
    case HomePage::Lessons:
        return m_learn.chapters();
    case HomePage::Chapter:
        return m_learn.lessons();
    case HomePage::Puzzles:
        return m_learn.puzzles();
    case HomePage::Create:
        return creations();
    case HomePage::Play:
        for (const ModeId id : kModeIds) {
            if (ModeTable::of(id).group == ModeGroup::Play)
                cards.append(modeCard(id));
        }
        break;
    case HomePage::SavedGames:
        for (const SavedEntry& entry : m_home.savedEntries())
            cards.append(savedCard(entry));
        break;
    }
    return cards;
}

QString HomeCards::firstKeyOn(HomePage page, HomePage before) const
{
    if (page == HomePage::Lessons || page == HomePage::Chapter)
        return m_learn.nextKeyOn(page);
    return page == pageAbove(before) ? HomeCard::keyOf(before) : keyOf(m_profile.preferences.get(pref::kLastMode));
}

QString HomeCards::titleOf(HomePage page) const
{
    if (page >= HomePage::Lessons)
        return m_learn.titleOf(page);
    //: The doors on Home
    return QStringList{{}, tr("Play"), tr("Learn"), tr("Create"), tr("Saved Games")}.at(static_cast<int>(page));
}

CardText HomeCards::textOf(ModeId id) const
{
    return {Names::of(id), Names::descriptionOf(id), bestOf(m_profile.choices.setupFor(id))};
}

/// The main card carries on with the latest game if that was left unfinished, and else plays the last mode again.
QList<HomeCard> HomeCards::front()
{
    const QList<SavedEntry> saved = m_home.savedEntries();
    HomeCard main = saved.isEmpty() ? modeCard(m_profile.preferences.get(pref::kLastMode)) : savedCard(saved.first());
    const QString progress = saved.isEmpty()
        ? Names::joined(Names::optionsOf(m_profile.choices.setupFor(m_profile.preferences.get(pref::kLastMode)))
                        << main.text.note)
        : main.text.note;
    main.kind = GameCard::Kind::Main;
    main.text = {main.text.title, main.text.description + u'\n' + progress, main.startText};
    main.options.reset();

    const auto door = [this](HomePage page, const char* art, const QString& description) {
        return HomeCard{
            HomeCard::keyOf(page),           GameCard::Kind::Door, blocksPicture(art), {titleOf(page), description}, {},
            [this, page] { m_turnTo(page); }};
    };
    QList<HomeCard> cards{main,
                          door(HomePage::Play, kPlayArt, tr("Choose from all the modes")),
                          door(HomePage::Learn, kLearnArt, tr("Lessons, puzzles and openers")),
                          {keyOf(ModeId::Versus),
                           GameCard::Kind::Door,
                           blocksPicture(kVersusArt),
                           {Names::of(ModeId::Versus), Names::descriptionOf(ModeId::Versus)},
                           {},
                           actionFor(Command::SetUpVersus)},
                          door(HomePage::Create, kCreateArt, tr("Your own rules and shapes"))};
    if (const std::optional<HomeCard> first = saved.isEmpty() ? m_learn.firstLesson() : std::nullopt)
        cards.insert(1, *first);
    return cards;
}

QList<HomeCard> HomeCards::learning()
{
    using enum GameCard::Kind;
    return m_learn.doors()
        + QList<HomeCard>{
            modeCard(ModeId::Practice),
            {kTrainerKey,
             Poster,
             blocksPicture(kTrainerArt),
             {tr("Finesse Trainer"), tr("Place each piece with the fewest key presses")},
             tr("Train"),
             [this] { m_navigator.open(std::make_unique<TrainerActivity>(m_navigator.context())); },
             ModeId::Practice},
            {u"replays"_s,
             Poster,
             blocksPicture(kReplaysArt),
             {tr("Replays"), tr("Watch your games, and see better moves")},
             tr("Open"),
             actionFor(Command::Replays)},
            {u"insights"_s,
             Poster,
             blocksPicture(kInsightsArt),
             {tr("Insights"), tr("Your progress, and the habits that cost you most")},
             tr("Open"),
             actionFor(Command::Insights)},
            {u"help"_s,
             Poster,
             blocksPicture(kHelpArt),
             {tr("How to Play"), tr("The rules and the modes, with pictures")},
             tr("Open"),
             actionFor(Command::HowToPlay)},
        };
}

QList<HomeCard> HomeCards::creations() const
{
    using enum GameCard::Kind;
    QList<HomeCard> cards{
        {keyOf(ModeId::Custom),
         Poster,
         modePicture(ModeId::Custom),
         {Names::of(ModeId::Custom), Names::descriptionOf(ModeId::Custom)},
         tr("Set Up…"),
         [this] { emit m_navigator.customGameWanted({}); }},
        {u"shapes"_s,
         Poster,
         blocksPicture(kShapeEditorArt),
         {tr("Shape Editor"), tr("Draw pieces of your own")},
         tr("Open"),
         actionFor(Command::ShapeEditor)},
    };
    for (const CustomGame& game : m_profile.choices.customGames()) {
        const auto edit = [this, name = game.name] { emit m_navigator.customGameWanted(name); };
        if (const Result<Setup> setup = m_profile.choices.setupFrom(game.fields); setup && !game.problem)
            cards.append({game.key,
                          Poster,
                          shapesPicture(setup->shapes),
                          {game.name, Names::of(*setup), bestOf(*setup)},
                          tr("Play"),
                          [this, chosen = *setup] { play(chosen); },
                          {},
                          tr("Edit…"),
                          edit});
        else
            cards.append({game.key,
                          Poster,
                          blocksPicture(ModeTable::of(ModeId::Custom).art),
                          {game.name, tr("Cannot be played until you edit it")},
                          tr("Edit…"),
                          edit});
    }
    return cards;
}

HomeCard HomeCards::modeCard(ModeId id) const
{
    return {keyOf(id),
            GameCard::Kind::Poster,
            modePicture(id),
            textOf(id),
            tr("Play"),
            [this, id] { play(m_profile.choices.setupFor(id)); },
            id};
}

HomeCard HomeCards::savedCard(const SavedEntry& entry) const
{
    const RecordingSummary& game = entry.game;
    HomeCard card{formatGameId(game.id),
                  GameCard::Kind::Saved,
                  boardPicture(game.setup.mode, [this, game] { return m_home.gameOf(game); }),
                  savedGameText(entry, m_profile.choices),
                  tr("Continue"),
                  [this, id = game.id] { m_navigator.continueGame(id); }};
    card.otherText = entry.earlierPositions > 0 ? tr("Earlier Positions…") : tr("Discard…");
    card.other = entry.earlierPositions > 0 ? actionFor(Command::EarlierPositions) : [this, game] { discard(game); };
    return card;
}

QString HomeCards::bestOf(const Setup& setup) const
{
    const std::optional<ScoreEntry> best = m_profile.scores.book().best(TableId(setup));
    const Ranking ranking = mode(setup.mode).ranking;
    if (!best || (ranking == Ranking::HighestScore && best->score == 0))
        return {};
    return tr("Best %1").arg(formatResult(*best, ranking));
}

std::function<void()> HomeCards::actionFor(Command command) const
{
    return [this, command] { m_navigator.run(command); };
}

void HomeCards::play(const Setup& setup) const
{
    m_profile.preferences.set(pref::kLastMode, setup.mode);
    m_navigator.open(activityFor(m_navigator.context(), m_profile.playStyle.withKicks(setup)));
}

void HomeCards::discard(const RecordingSummary& game) const
{
    const QString name = Names::of(game.setup, m_profile.choices.nameOf(game.setup));
    if (!confirm(&m_navigator, tr("Discard the saved game “%1”?").arg(name), tr("Discard")))
        return;
    m_home.discard(game.id);
    emit m_navigator.dialogDismissed();
}

} // namespace stackwell
