#pragma once

class QKeyEvent;
class QWidget;

namespace stackwell {

/// If the key is an arrow, gives the focus to the nearest control that lies that way from `from`, within its card or
/// window. Qt's buttons would go by the order of Tab, so that Down could move right. Returns false for other keys.
bool moveFocusByArrow(QWidget& from, const QKeyEvent& press);

} // namespace stackwell
