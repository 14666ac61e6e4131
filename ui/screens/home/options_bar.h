#pragma once

#include "mode.h"

#include <QLatin1StringView>
#include <QWidget>

#include <optional>

namespace stackwell {

class Chooser;
class GameChoices;
class ShapeLibrary;
class ShapesLine;

/// The few choices that a mode offers before it starts. Each is remembered at once.
class OptionsBar : public QWidget {
    Q_OBJECT

public:
    OptionsBar(GameChoices& choices, const ShapeLibrary& shapes, QWidget* parent = nullptr);

    void showOptionsOf(std::optional<ModeId> id);
    void hideAllButShapes();
    QWidgetList choosers() const;

signals:
    void changed();

private:
    void fill(Chooser& chooser, QLatin1StringView name, const QString& usual,
              const QList<std::pair<QString, QString>>& options);
    void showShapes(int index);
    void choose(QLatin1StringView name, const QString& value);

    GameChoices& m_choices;
    const ShapeLibrary& m_shapes;
    ModeId m_mode = ModeId::Marathon;
    Chooser* m_level;
    Chooser* m_goal;
    Chooser* m_attack;
    Chooser* m_shapeSet;
    ShapesLine* m_shapesLine;
};

} // namespace stackwell
