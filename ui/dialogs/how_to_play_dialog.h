#pragma once

#include "mode.h"

#include <QDialog>
#include <QImage>
#include <QString>

class QTextBrowser;

namespace stackwell {

class Preferences;

/// The game, its modes and Versus in plain words and pictures, and the keys as they are bound.
class HowToPlayDialog : public QDialog {
    Q_OBJECT

public:
    HowToPlayDialog(const Preferences& preferences, QWidget* parent = nullptr);

private:
    QString basicsPage();
    QString keysPage() const;
    QString modesPage();
    QString scoringPage();
    QString versusPage();
    static QString explanationOf(ModeId id);

    /// A picture with a heading and a paragraph beside it, as rich text.
    QString illustrated(const QImage& picture, const QString& heading, const QString& text);
    /// Small boards, each in the rows of a BlockArt, with arrows between them.
    QImage steps(const QList<const char*>& boards) const;

    const Preferences& m_preferences;
    QTextBrowser* m_text;
    int m_pictureCount = 0;
};

} // namespace stackwell
