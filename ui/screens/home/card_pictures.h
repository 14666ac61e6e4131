#pragma once

#include "diagram.h"
#include "game.h"
#include "lettering.h"
#include "mode.h"

#include <QRect>

#include <functional>
#include <optional>

class QPainter;
class QWidget;

namespace stackwell {

/// Paints a card's picture in that area of the card.
using CardPicture = std::function<void(QPainter&, const QRect&, const QWidget&)>;

/// `rows` are those of a BlockArt.
CardPicture blocksPicture(const char* rows);
/// The mode's scene, or its blocks if there are no scenes.
CardPicture modePicture(ModeId id);
/// The board of a saved game. `load` is called when it is first painted, and if it gives nothing the mode stands in.
CardPicture boardPicture(ModeId id, std::function<std::optional<Game>()> load);
/// The lowest rows of a well. `parts` lie on the stack.
CardPicture diagramPicture(std::vector<Row> stack, std::vector<Diagram::Part> parts);
/// As many of the set's pieces as fit.
CardPicture shapesPicture(const ShapeSet& set);

} // namespace stackwell
