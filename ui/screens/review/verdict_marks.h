#pragma once

#include "judgement.h"

#include <QColor>
#include <QPalette>

namespace stackwell {

/// As chess writes it, so that a verdict never rests on colour alone. Empty for a move that calls for none.
QString markOf(const Judgement& judgement);
QPalette::ColorRole colorOf(const Judgement& judgement);

} // namespace stackwell
