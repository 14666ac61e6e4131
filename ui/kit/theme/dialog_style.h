#pragma once

namespace stackwell {

/// Lays two corrections over the system's widget style: outlines while the palette is of high contrast, and no
/// underlined shortcuts in a right-to-left language. Call it when either begins; most players never need it.
void adaptDialogStyle();

} // namespace stackwell
