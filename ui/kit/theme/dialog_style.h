#pragma once

namespace stackwell {

/// Adds two corrections to the system's widget style: outlines in high contrast, and no underlined shortcuts in a
/// right-to-left language. Call it when either is switched on; most players never need it.
void adaptDialogStyle();

} // namespace stackwell
