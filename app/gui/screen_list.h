#pragma once

#include "navigator.h"

#include <QList>

namespace stackwell {

/// Every screen of the window.
QList<ScreenMaker> screenList();

} // namespace stackwell
