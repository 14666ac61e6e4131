#include "shape_editor_dialog.h"

#include "bundled_shapes.h"
#include "draft_editor.h"
#include "file_dialogs.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "safe_files.h"
#include "text_input.h"
#include "trial_well.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeySequence>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QToolBar>
#include <QUndoStack>
#include <QVBoxLayout>

#include <optional>

namespace stackwell {

ShapeEditorDialog::ShapeEditorDialog(Profile& profile, QWidget* parent)
    : QDialog(parent)
    , m_profile(profile)
    , m_chooser(new QComboBox)
    , m_editor(new DraftEditor)
{
    setWindowTitle(tr("Shape Editor") + u"[*]"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    m_save = buttons->button(QDialogButtonBox::Save);
    // This is a separate QShortcut, because the button's own shortcut is taken by its underlined letter.
    new QShortcut(QKeySequence::Save, this, m_save, &QPushButton::click);
    m_try = buttons->addButton(tr("&Try It"), QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ShapeEditorDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &ShapeEditorDialog::reject);
    connect(m_try, &QPushButton::clicked, this, &ShapeEditorDialog::tryIt);

    auto* column = new QVBoxLayout(this);
    column->addWidget(createToolBar());
    column->addWidget(m_editor, 1);
    column->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(ems(*this, 62), ems(*this, 43));

    connect(m_editor, &DraftEditor::changed, this, &ShapeEditorDialog::followDraft);
    connect(&m_editor->history(), &QUndoStack::cleanChanged, this, &ShapeEditorDialog::followDraft);
    connect(m_chooser, &QComboBox::activated, this, [this] {
        if (const QString key = m_chooser->currentData().toString(); key != m_key && mayLeaveDraft())
            openSet(key);
        fillChooser();
    });
    const NamedShapeSet last = profile.shapes.sets().constLast();
    openSet(last.isBundled ? bundledShapeSetKeys().constFirst() : last.key);
    m_editor->setFocus();
}

/// Disconnects the undo stack, which emits cleanChanged() when it is destroyed, after this dialog is partly gone.
ShapeEditorDialog::~ShapeEditorDialog()
{
    m_editor->history().disconnect(this);
}

Failure ShapeEditorDialog::importFrom(const QString& path)
{
    const Result<ShapeSet> set = readShapeSetFile(path);
    if (!set)
        return set.error();
    begin(ShapeDraft::of(*set));
    m_editor->history().resetClean();
    return std::nullopt;
}

Failure ShapeEditorDialog::exportTo(const QString& path) const
{
    return writeAtomically(path, formatShapeSet(m_editor->draft().toSet()).toUtf8());
}

void ShapeEditorDialog::reject()
{
    if (mayLeaveDraft())
        QDialog::reject();
}

QWidget* ShapeEditorDialog::createToolBar()
{
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_chooser->setAccessibleName(tr("Set of shapes"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(12);
    m_chooser->setPlaceholderText(tr("Not saved yet"));
    bar->addWidget(m_chooser);
    bar->addAction(tr("New"), QKeySequence::New, this, [this] {
        if (mayLeaveDraft())
            begin({tr("My shapes"), {ShapeDraft().freshShape()}});
    });
    bar->addAction(tr("Duplicate"), this, &ShapeEditorDialog::duplicate);
    m_delete = bar->addAction(tr("Delete"), this, &ShapeEditorDialog::deleteSet);
    bar->addSeparator();
    bar->addAction(tr("Import"), QKeySequence::Open, this, &ShapeEditorDialog::askToImport);
    m_export = bar->addAction(tr("Export"), this, &ShapeEditorDialog::askToExport);
    bar->addSeparator();
    QAction* undo = m_editor->history().createUndoAction(this);
    QAction* redo = m_editor->history().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    bar->addActions({undo, redo});
    for (QAction* action : bar->actions())
        bar->widgetForAction(action)->setFocusPolicy(action->isSeparator() ? Qt::NoFocus : Qt::TabFocus);
    return bar;
}

void ShapeEditorDialog::openSet(const QString& key)
{
    const std::optional<ShapeSet> set = m_profile.shapes.find(key);
    if (!set)
        return;
    m_key = key;
    ShapeDraft draft = ShapeDraft::of(*set);
    // A bundled set cannot be changed, so it opens as a copy that is saved as one of the player's own.
    if (!isOwnSet())
        draft.name = tr("%1 (copy)").arg(Names::of(NamedShapeSet{key, *set, true}));
    m_editor->load(draft);
    fillChooser();
}

void ShapeEditorDialog::begin(const ShapeDraft& draft)
{
    m_key.clear();
    m_editor->load(draft);
    fillChooser();
    m_editor->setFocus();
}

void ShapeEditorDialog::fillChooser()
{
    m_chooser->clear();
    for (const NamedShapeSet& named : m_profile.shapes.sets())
        m_chooser->addItem(Names::of(named), named.key);
    m_chooser->setCurrentIndex(m_chooser->findData(m_key));
    followDraft();
}

void ShapeEditorDialog::followDraft()
{
    const bool isPlayable = m_editor->draft().firstFaultyShape() < 0;
    setWindowModified(!m_editor->history().isClean());
    m_save->setEnabled(isPlayable && (isWindowModified() || !isOwnSet()));
    m_try->setEnabled(isPlayable);
    m_export->setEnabled(isPlayable);
    m_delete->setEnabled(isOwnSet());
}

bool ShapeEditorDialog::isOwnSet() const
{
    return !m_key.isEmpty() && !bundledShapeSetKeys().contains(m_key);
}

bool ShapeEditorDialog::mayLeaveDraft()
{
    if (!isWindowModified())
        return true;
    const QMessageBox::StandardButtons ways =
        QMessageBox::Discard | QMessageBox::Cancel | (m_save->isEnabled() ? QMessageBox::Save : QMessageBox::NoButton);
    const QMessageBox::StandardButton way =
        QMessageBox::question(this, tr("Shape Editor"), tr("This set has changes that are not saved."), ways,
                              m_save->isEnabled() ? QMessageBox::Save : QMessageBox::Cancel);
    return way == QMessageBox::Discard || (way == QMessageBox::Save && save());
}

bool ShapeEditorDialog::save()
{
    const QString key = isOwnSet() ? m_key : ShapeLibrary::freshKey();
    ShapeSet set = m_editor->draft().toSet();
    if (set.name.empty())
        set.name = tr("My shapes").toStdString();
    if (const Failure failure = m_profile.shapes.save(key, set)) {
        showError(this, *failure);
        return false;
    }
    m_key = key;
    m_editor->history().setClean();
    fillChooser();
    return true;
}

void ShapeEditorDialog::duplicate()
{
    ShapeDraft copy = m_editor->draft();
    if (isOwnSet())
        copy.name = firstCharacters(tr("%1 (copy)").arg(copy.name), kMaxShapeSetNameLength);
    begin(copy);
    m_editor->history().resetClean();
}

void ShapeEditorDialog::deleteSet()
{
    if (!confirm(this,
                 tr("Delete the set “%1”? Saved games and high scores that use it stay.").arg(m_chooser->currentText()),
                 tr("Delete")))
        return;
    if (const Failure failure = m_profile.shapes.remove(m_key))
        showError(this, *failure);
    else
        openSet(bundledShapeSetKeys().constFirst());
}

void ShapeEditorDialog::askToImport()
{
    const QString path =
        mayLeaveDraft() ? askWhatToOpen(this, tr("Import Shapes"), tr("Sets of shapes (*.shapes *.txt)")) : QString();
    if (const Failure failure = path.isEmpty() ? Failure() : importFrom(path))
        showError(this, *failure);
}

void ShapeEditorDialog::askToExport()
{
    const QString path =
        askWhereToSave(this, tr("Export Shapes"), u"stackwell.shapes"_s, tr("Sets of shapes (*.shapes *.txt)"));
    if (const Failure failure = path.isEmpty() ? Failure() : exportTo(path))
        showError(this, *failure);
}

void ShapeEditorDialog::tryIt()
{
    QDialog trial(this);
    trial.setWindowTitle(tr("Try It"));
    auto* well = new TrialWell(defaultSetup(ModeId::Zen, m_editor->draft().toSet()), TrialWell::Panels::All,
                               m_profile.preferences);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &trial, &QDialog::reject);
    auto* column = new QVBoxLayout(&trial);
    column->addWidget(well, 1);
    column->addWidget(buttons);
    well->setMinimumSize(ems(*this, 44), ems(*this, 42));
    well->setFocus();
    trial.exec();
}

} // namespace stackwell
