#include "key_labels.h"
#include "sandbox.h"
#include "suite.h"

#include <QGuiApplication>
#include <QTest>

namespace stackwell {

/// tools/check-wayland runs it under a compositor with a French keyboard.
class WaylandTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreNamedAsTheLayoutPrintsThem()
    {
        if (QGuiApplication::platformName() != "wayland")
            QSKIP("This needs a compositor.");
        const Sandbox sandbox;
        const Profile profile(sandbox.paths());
        const KeyLabels labels(profile.preferences);
        QCOMPARE(labels.firstOf(Command::CounterClockwise), "W");
        QCOMPARE(labels.firstOf(Command::HalfTurn), "Q");
        QCOMPARE(labels.of(PhysicalKey::named("LeftBracket").value()), "^");
    }
};

REGISTER_SUITE(WaylandTest)

} // namespace stackwell

#include "wayland_test.moc"
