#pragma once

namespace stackwell {

/// Fits the system's widget style to the game: flat buttons, outlines where the colours are dark or of high contrast,
/// and no underlined shortcuts in a right-to-left language.
void adaptDialogStyle();

} // namespace stackwell
