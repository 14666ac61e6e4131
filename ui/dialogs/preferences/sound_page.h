#pragma once

#include "preferences.h"

#include <QWidget>

namespace stackwell {

class SoundPage : public QWidget {
    Q_OBJECT

public:
    explicit SoundPage(Preferences& preferences, QWidget* parent = nullptr);
};

} // namespace stackwell
