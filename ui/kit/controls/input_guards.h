#pragma once

class QLineEdit;
class QWidget;

namespace stackwell {

/// Lets the wheel change the combo boxes, spin boxes and sliders within `root` only while they have the focus.
/// Otherwise scrolling a page would change whatever passes under the pointer.
void ignoreWheelWithoutFocus(QWidget& root);

/// Keeps the second click of a double-click from landing on a dialog that the first has opened. Call it after show().
void ignoreSecondClick(QWidget& dialog);

/// Like QLineEdit::setMaxLength(), but it counts whole characters, and so never cuts an emoji in half.
void limitCharacters(QLineEdit& edit, int count);

} // namespace stackwell
