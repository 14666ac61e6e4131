#include "dialogs.h"

#include "accessibility.h"
#include "activity_factory.h"
#include "custom_game_dialog.h"
#include "file_dialogs.h"
#include "how_to_play_dialog.h"
#include "input_guards.h"
#include "mode.h"
#include "positions_dialog.h"
#include "preference_list.h"
#include "preferences_dialog.h"
#include "replay_file.h"
#include "replay_opener.h"
#include "setup.h"
#include "shape_editor_dialog.h"
#include "table_id.h"
#include "theme.h"

#include <QFileDialog>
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

Dialogs::Dialogs(Navigator& navigator, QWidget* window)
    : QObject(window)
    , m_navigator(navigator)
    , m_profile(navigator.context().profile)
    , m_window(window)
{
    navigator.answer(Command::Preferences, {[this] { show(new PreferencesDialog(m_profile, m_window)); }});
    navigator.answer(Command::ShapeEditor, {[this] { show(new ShapeEditorDialog(m_profile, m_window)); }});
    navigator.answer(Command::HowToPlay, {[this] { show(new HowToPlayDialog(m_profile.preferences, m_window)); }});
    navigator.answer(Command::OpenReplay, {[this] { openReplay(); }});
    navigator.answer(Command::ImportFolder, {[this] { importFolder(); }});
    navigator.answer(Command::EarlierPositions, {[this] { showPositions(); }});
    connect(&navigator, &Navigator::customGameWanted, this, &Dialogs::showCustomGame);
}

void Dialogs::openReplay()
{
    const QString filter = tr("Replays of Stackwell, TETR.IO and Jstris (%1)").arg(replayNamePatterns().join(u' '));
    ReplayOpener(m_navigator).openFiles(askWhichToOpen(m_window, tr("Open Replay"), filter));
}

void Dialogs::importFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Import a Folder of Replays"));
        !folder.isEmpty())
        ReplayOpener(m_navigator).openFiles({folder});
}

void Dialogs::show(QDialog* dialog)
{
    m_navigator.pause();
    connect(dialog, &QDialog::finished, dialog, [dialog] { deleteWhenUnwound(dialog); });
    connect(dialog, &QDialog::rejected, &m_navigator, &Navigator::dialogDismissed);
    dialog->setModal(true);
    useDialogLook(dialog);
    // With large type or on a small screen, its buttons must still be within reach.
    if (!dialog->testAttribute(Qt::WA_Resized))
        dialog->adjustSize();
    dialog->resize(dialog->size().boundedTo(m_window->screen()->availableSize() * 0.92));
    orderTabsByLayout(*dialog);
    ignoreWheelWithoutFocus(*dialog);
    dialog->show();
    ignoreSecondClick(*dialog);
}

void Dialogs::showPositions()
{
    auto* dialog = new PositionsDialog(m_profile, m_window);
    connect(dialog, &PositionsDialog::positionChosen, this, [this](GameId id) { m_navigator.continueGame(id); });
    show(dialog);
}

void Dialogs::showCustomGame(const QString& name)
{
    auto* dialog = new CustomGameDialog(m_profile, name, m_window);

    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const Result<Setup> setup = dialog->setup())
            start(*setup);
    });
    show(dialog);
}

void Dialogs::start(const Setup& setup)
{
    m_navigator.open(activityFor(m_navigator.context(), setup));
}

} // namespace stackwell
