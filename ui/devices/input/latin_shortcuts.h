#pragma once

#include <QObject>

namespace stackwell {

/// Makes Ctrl+Z and its like work when the only keyboard layout has no Latin letters, by going by the key's position.
class LatinShortcuts : public QObject {
public:
    /// It acts in all windows for as long as it lives.
    explicit LatinShortcuts(QObject* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace stackwell
