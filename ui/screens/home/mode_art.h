#pragma once

#include "block_art.h"
#include "mode.h"

namespace stackwell {

BlockArt artOf(ModeId id);
BlockArt shapeEditorArt();
BlockArt trainerArt();
BlockArt replaysArt();

} // namespace stackwell
