#pragma once

#include "result.h"

#include <QDialog>

#include <functional>

namespace stackwell {

/// Asks for the name and the fumen of an opener, until `add` takes them.
class FumenOpenerDialog : public QDialog {
    Q_OBJECT

public:
    using Adder = std::function<Failure(const QString& name, const QString& fumen)>;

    explicit FumenOpenerDialog(const Adder& add, QWidget* parent = nullptr);
};

} // namespace stackwell
