#include "versus_dialog.h"

#include "explanation.h"
#include "external_bot.h"
#include "key_bindings.h"
#include "key_labels.h"
#include "lettering.h"
#include "names.h"
#include "numbers.h"
#include "opponent.h"
#include "physical_key.h"
#include "preference_controls.h"
#include "preference_list.h"
#include "preferences.h"
#include "progress.h"
#include "roomy_delegate.h"
#include "two_players.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSizePolicy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>
#include <QTreeWidgetItem>

#include <optional>

namespace stackwell {

VersusDialog::VersusDialog(Preferences& preferences, Progress& progress, QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
{
    setWindowTitle(Names::of(ModeId::Versus));
    auto* rivals = new QTabWidget;
    // In the order of RivalKind.
    rivals->addTab(createLevels(progress), tr("&Computer"));
    rivals->addTab(createExternal(), tr("&Other Bot"));
    rivals->addTab(createTwoPlayers(), tr("&Two Players"));
    rivals->setCurrentIndex(static_cast<int>(preferences.get(pref::kRival)));
    connect(rivals, &QTabWidget::currentChanged, this,
            [this](int index) { m_preferences.set(pref::kRival, static_cast<RivalKind>(index)); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(rivals);
    form->addRow(tr("&Rounds to win:"), spinBoxFor(preferences, pref::kRoundsToWin));
    form->addRow(buttons);
    play->setDefault(true);
    followPreferences(preferences, play, [this, play] {
        play->setEnabled(m_preferences.get(pref::kRival) != RivalKind::ExternalBot
                         || !m_preferences.get(pref::kBotCommand).isEmpty());
    });
    rivals->currentWidget()->setFocus();
}

QWidget* VersusDialog::createLevels(Progress& progress)
{
    // Another running copy may have added to the counts.
    progress.reload();
    auto* list = new QTreeWidget;
    list->setHeaderLabels({tr("Level"), tr("Pieces/s"), tr("Won"), tr("Lost")});
    list->setAccessibleName(tr("Level"));
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->setItemDelegate(new RoomyDelegate(list));
    list->setMinimumSize(ems(*this, 34), ems(*this, 20));
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int level = kBotLevels.min; level <= kBotLevels.max; ++level) {
        const VersusRecord record = progress.versusRecord(level);
        list->addTopLevelItem(new QTreeWidgetItem({formatCount(level) + u"  "_s + Names::ofBot(level),
                                                   formatPerSecond(1, strengthAt(level).timePerPiece),
                                                   formatCount(record.won), formatCount(record.lost)}));
    }
    list->setCurrentItem(list->topLevelItem(m_preferences.get(pref::kBotLevel) - kBotLevels.min));
    connect(list, &QTreeWidget::currentItemChanged, this, [this, list](QTreeWidgetItem* item) {
        m_preferences.set(pref::kBotLevel, list->indexOfTopLevelItem(item) + kBotLevels.min);
    });
    connect(list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    return list;
}

QWidget* VersusDialog::createExternal()
{
    auto* page = new QWidget;
    auto* command = new QLineEdit(m_preferences.get(pref::kBotCommand));
    connect(command, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_preferences.set(pref::kBotCommand, text.trimmed()); });
    auto* folder = new QLineEdit(m_preferences.get(pref::kBotFolder));
    folder->setPlaceholderText(tr("Where Stackwell runs"));
    connect(folder, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_preferences.set(pref::kBotFolder, text.trimmed()); });
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(browse, &QPushButton::clicked, this, [this, command, folder] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Bot")); !path.isEmpty()) {
            command->setText(u'"' + path + u'"');
            folder->setText(QDir::toNativeSeparators(QFileInfo(path).absolutePath()));
        }
    });
    auto* form = new QFormLayout(page);
    form->addRow(explanation(tr(
        "Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.")));
    form->addRow(tr("Co&mmand:"), command);
    form->addRow(QString(), browse);
    form->addRow(tr("Runs &in folder:"), folder);
    form->addRow(tr("Time &for a piece:"), spinBoxFor(m_preferences, pref::kBotPace, tr(" ms")));
    return page;
}

QWidget* VersusDialog::createTwoPlayers()
{
    auto* page = new QWidget;
    auto* table = new QGridLayout(page);
    table->addWidget(new QLabel(Names::of(Side::Left)), 0, 1);
    table->addWidget(new QLabel(Names::of(Side::Right)), 0, 2);
    const TwoPlayerKeys keys(m_preferences);
    for (const TwoPlayerKeys::Place place : TwoPlayerKeys::places()) {
        const int row = static_cast<int>(place.action) + 1;
        const std::optional<PhysicalKey> key = keys.keyAt(place);
        if (place.side == Side::Left)
            table->addWidget(explanation(Names::of(commandFor(place.action))), row, 0);
        auto* label = new QLabel(key ? KeyLabels(m_preferences).of(*key) : u"–"_s);
        label->setTextFormat(Qt::PlainText);
        table->addWidget(label, row, static_cast<int>(place.side) + 1);
    }
    table->addWidget(explanation(tr("Each player's keys and handling can be changed in Preferences.")),
                     table->rowCount(), 0, 1, 3);
    return page;
}

} // namespace stackwell
