#pragma once

#include <QWidget>

namespace stackwell {

void showAbout(QWidget* parent);

} // namespace stackwell
