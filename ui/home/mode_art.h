#pragma once

#include "mode.h"
#include "theme/block_art.h"

namespace stackwell {

BlockArt artOf(ModeId id);
BlockArt shapeEditorArt();
BlockArt trainerArt();
BlockArt replaysArt();

} // namespace stackwell
