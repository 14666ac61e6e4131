#include "explanation.h"

#include "colors.h"
#include "theme.h"

#include <QApplication>

namespace stackwell {

QLabel* explanation(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    followLook(label, [label] {
        const QColor ink = QApplication::palette().color(QPalette::WindowText);
        const QColor paper = QApplication::palette().color(QPalette::Window);
        QPalette quiet;
        quiet.setColor(
            QPalette::WindowText,
            lookOf(*label).choices().contrast == Contrast::High ? ink : legible(mixed(ink, paper, 0.3), ink, paper));
        label->setPalette(quiet);
    });
    return label;
}

} // namespace stackwell
