#include "two_players_page.h"

#include "explanation.h"
#include "key_button.h"
#include "key_labels.h"
#include "messages.h"
#include "names.h"
#include "preference_controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace stackwell {

namespace {

QString placeName(TwoPlayerKeys::Place place)
{
    return Names::of(place.side) + u": "_s + Names::of(commandFor(place.action));
}

} // namespace

TwoPlayersPage::TwoPlayersPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_preferences(preferences)
{
    auto* table = new QGridLayout(this);
    QStringList rows{QString()};
    for (const Action action : kActions)
        rows.append(Names::of(commandFor(action)));
    rows << tr("Repeat delay (DAS)") << tr("Repeat interval (ARR)") << tr("Soft drop factor");
    for (int row = 1; row < rows.size(); ++row)
        table->addWidget(new QLabel(rows[row]), row, 0);

    for (const Side side : kSides) {
        const int column = static_cast<int>(side) + 1;
        int row = 0;
        table->addWidget(new QLabel(Names::of(side)), row++, column, Qt::AlignCenter);
        for (const Action action : kActions)
            table->addWidget(createKeyButton({side, action}), row++, column);
        const pref::PlayerHandling& handling = side == Side::Left ? pref::kLeftPlayer : pref::kRightPlayer;
        for (const NumberPreference& time : {handling.das, handling.arr}) {
            QSpinBox* box = spinBoxFor(preferences, time, tr(" ms"));
            box->setAccessibleName(Names::of(side) + u": "_s + rows[row]);
            table->addWidget(box, row++, column);
        }
        table->addLayout(softDropControlsFor(preferences, handling.softDrop), row++, column);
        table->setColumnStretch(column, 1);
    }
    table->addWidget(explanation(tr("These count only when two people play Versus. Delete removes a key.")),
                     table->rowCount(), 0, 1, 3, Qt::AlignTop);
    table->setRowStretch(table->rowCount() - 1, 1);
}

QWidget* TwoPlayersPage::createKeyButton(TwoPlayerKeys::Place place)
{
    auto* button = new KeyButton;
    button->setAccessibleName(placeName(place));
    followPreferences(m_preferences, button, [this, button, place] {
        const std::optional<PhysicalKey> key = TwoPlayerKeys(m_preferences).keyAt(place);
        button->setKeyLabel(key ? KeyLabels(m_preferences).of(*key) : QString());
    });
    connect(button, &KeyButton::keyChosen, this,
            [this, button, place](const PhysicalKey& key) { offer(*button, place, key); });
    connect(button, &KeyButton::removalAsked, this, [this, place] { set(place, std::nullopt); });
    return button;
}

void TwoPlayersPage::offer(QWidget& button, TwoPlayerKeys::Place place, const PhysicalKey& key)
{
    const std::optional<Command> command = m_preferences.bindings().commandOf(key);
    QString owner = command && !actionOf(*command) && !isPracticeTool(*command) ? Names::of(*command) : QString();
    if (const std::optional<TwoPlayerKeys::Place> other = TwoPlayerKeys(m_preferences).placeOf(key))
        owner = other == place ? QString() : placeName(*other);
    const QString question = tr("%1 is already the key for “%2”. Move it to “%3”?")
                                 .arg(KeyLabels(m_preferences).of(key), owner, placeName(place));
    if (owner.isEmpty())
        set(place, key);
    else
        askAt(button, question, tr("Move Key"), [this, place, key] { set(place, key); });
}

void TwoPlayersPage::set(TwoPlayerKeys::Place place, const std::optional<PhysicalKey>& key)
{
    TwoPlayerKeys keys(m_preferences);
    keys.set(place, key);
    keys.store(m_preferences);
}

} // namespace stackwell
