#pragma once

#include "profile.h"
#include "shape_draft.h"

#include <QDialog>

class QAction;
class QComboBox;
class QPushButton;

namespace stackwell {

class DraftEditor;

/// Opens, saves, imports and exports sets of shapes, and lets the player try them.
class ShapeEditorDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShapeEditorDialog(Profile& profile, QWidget* parent = nullptr);
    ~ShapeEditorDialog() override;

    /// Opens the file as a new set that is not saved yet.
    Failure importFrom(const QString& path);
    Failure exportTo(const QString& path) const;
    void reject() override;

private:
    QWidget* createToolBar();
    void openSet(const QString& key);
    void begin(const ShapeDraft& draft);
    void fillChooser();
    void followDraft();
    bool isOwnSet() const;
    /// Asks what to do with unsaved changes. Returns false if the player cancels, or if saving fails.
    bool mayLeaveDraft();
    bool save();
    void duplicate();
    void deleteSet();
    void askToImport();
    void askToExport();
    void tryIt();

    Profile& m_profile;
    QString m_key; ///< Empty for a set that has never been saved.
    QComboBox* m_chooser;
    DraftEditor* m_editor;
    QPushButton* m_save = nullptr;
    QPushButton* m_try = nullptr;
    QAction* m_export = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace stackwell
