#include "dialogs.h"

#include "accessibility.h"
#include "custom_game_dialog.h"
#include "file_dialogs.h"
#include "help_dialogs.h"
#include "home_screen.h"
#include "mode.h"
#include "play_screen.h"
#include "preference_list.h"
#include "preferences_dialog.h"
#include "replay_file.h"
#include "replays_dialog.h"
#include "review_dialog.h"
#include "scores_dialog.h"
#include "setup.h"
#include "shape_editor_dialog.h"
#include "table_id.h"
#include "versus_dialog.h"

#include <QScreen>
#include <Qt>

#include <optional>

namespace stackwell {

namespace {

/// A question that the dialog has asked lives on the stack of one of its functions, and must return first.
void deleteWhenUnwound(QDialog* dialog)
{
    auto* question = dialog->findChild<QDialog*>();
    if (question == nullptr) {
        dialog->deleteLater();
        return;
    }
    QObject::connect(
        question, &QObject::destroyed, dialog, [dialog] { deleteWhenUnwound(dialog); }, Qt::QueuedConnection);
    question->reject();
}

} // namespace

Dialogs::Dialogs(Screens& screens, const GameModel& model, Profile& profile, QWidget* window)
    : QObject(window)
    , m_screens(screens)
    , m_model(model)
    , m_profile(profile)
    , m_window(window)
{
    const HomeScreen* home = &screens.home();
    connect(home, &HomeScreen::customGameChosen, this, &Dialogs::showCustomGame);
    connect(home, &HomeScreen::versusChosen, this, &Dialogs::showVersus);
    connect(home, &HomeScreen::scoresChosen, this, &Dialogs::showScores);
    connect(home, &HomeScreen::replaysChosen, this, &Dialogs::showReplays);
    connect(home, &HomeScreen::preferencesChosen, this, &Dialogs::showPreferences);
    connect(home, &HomeScreen::shapeEditorChosen, this, &Dialogs::showShapeEditor);
    connect(home, &HomeScreen::howToPlayChosen, this, &Dialogs::showHowToPlay);
    connect(&screens.play(), &PlayScreen::scoresChosen, this, &Dialogs::showScores);
    connect(&screens, &Screens::reviewWanted, this, &Dialogs::showReview);
}

void Dialogs::showPreferences()
{
    show(new PreferencesDialog(m_profile, m_window));
}

void Dialogs::showShapeEditor()
{
    show(new ShapeEditorDialog(m_profile, m_window));
}

void Dialogs::showHowToPlay()
{
    show(new HowToPlayDialog(m_profile.preferences, m_window));
}

void Dialogs::showScores()
{
    m_screens.play().commitName();
    auto* dialog =
        new ScoresDialog(m_profile.scores, m_profile.replays, m_profile.choices,
                         m_model.hasGame() ? std::optional(TableId(m_model.game().setup())) : std::nullopt, m_window);
    connect(dialog, &ScoresDialog::watchChosen, this, &Dialogs::watch);
    show(dialog);
}

void Dialogs::showReplays()
{
    auto* dialog = new ReplaysDialog(m_profile.replays, m_profile.choices, m_window);
    connect(dialog, &ReplaysDialog::watchChosen, this, &Dialogs::watch);
    show(dialog);
}

void Dialogs::openReplay()
{
    if (const QString path = askWhatToOpen(m_window, tr("Open Replay"), replayFileFilter()); !path.isEmpty())
        m_screens.watch(openReplayFile(path));
}

void Dialogs::show(QDialog* dialog)
{
    m_screens.pause();
    connect(dialog, &QDialog::finished, dialog, [dialog] { deleteWhenUnwound(dialog); });
    dialog->setModal(true);
    // With large type or on a small screen, its buttons must still be within reach.
    if (!dialog->testAttribute(Qt::WA_Resized))
        dialog->adjustSize();
    dialog->resize(dialog->size().boundedTo(m_window->screen()->availableSize() * 0.92));
    orderTabsByLayout(*dialog);
    dialog->show();
}

void Dialogs::showVersus()
{
    auto* dialog = new VersusDialog(m_profile.preferences, m_window);
    connect(dialog, &QDialog::accepted, this,
            [this] { m_screens.startGame(m_profile.choices.setupFor(ModeId::Versus)); });
    show(dialog);
}

void Dialogs::showReview(const Timeline& timeline)
{
    auto* dialog = new ReviewDialog(timeline, m_profile.preferences.get(pref::kPreviews), m_window);
    connect(dialog, &ReviewDialog::retryChosen, &m_screens, &Screens::practise);
    show(dialog);
}

void Dialogs::showCustomGame(const QString& name)
{
    auto* dialog = new CustomGameDialog(m_profile, name, m_window);
    connect(dialog, &QDialog::rejected, &m_screens.home(), &HomeScreen::refresh);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const Result<Setup> setup = dialog->setup())
            m_screens.startGame(*setup);
    });
    show(dialog);
}

void Dialogs::watch(GameId id)
{
    m_screens.watch(m_profile.replays.open(id));
}

} // namespace stackwell
