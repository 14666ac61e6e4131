#include "openers_screen.h"

#include "caption.h"
#include "diagram_grid.h"
#include "fumen_opener_dialog.h"
#include "game_table.h"
#include "language.h"
#include "messages.h"
#include "navigator.h"
#include "queue_pattern.h"
#include "theme.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStandardItemModel>

namespace stackwell {

namespace {

constexpr int kEntryIndexRole = Qt::UserRole;
constexpr int kOpenerColumns = 3;

/// Nothing until a whole bag has been typed.
std::optional<TetrominoQueue> bagIn(const QLineEdit& field)
{
    const Result<TetrominoQueue> bag = parseTetrominoes(field.text());
    return bag && bag->size() == kTetrominoCount ? std::optional(*bag) : std::nullopt;
}

} // namespace

OpenersScreen::OpenersScreen(OpenersActivity& activity, Navigator& navigator)
    : PageScreen(navigator, {72, 48})
    , m_activity(activity)
    , m_rows(new QStandardItemModel(0, kOpenerColumns, this))
    , m_list(new GameTable(m_rows, 0))
    , m_bag(new QLineEdit)
    , m_name(new Caption(TextStyle::Heading, role::kText))
    , m_purpose(new Caption(TextStyle::Small, role::kText))
    , m_firstTitle(new Caption(TextStyle::Label, role::kQuietText))
    , m_laterTitle(new Caption(TextStyle::Label, role::kQuietText))
    , m_first(new DiagramGrid)
    , m_later(new DiagramGrid)
{
    m_bag->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[IOTJLSZiotjlsz]{0,7}"_s), m_bag));
    m_bag->setClearButtonEnabled(true);
    auto* left = new QVBoxLayout;
    left->addWidget(m_list, 1);
    left->addWidget(m_bag);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addLayout(left, 10);
    row->addLayout(createDetails(), 10);
    body().addLayout(row, 1);
    setFocusProxy(m_list);

    using enum GameButton::Weight;
    m_remove = addButton(Normal, [this] { removeOpener(); });
    GameButton* add = addButton(Normal, [this] { addOpener(); });
    GameButton* quiz =
        addButton(Normal, [this, &navigator] { navigator.learn(std::make_unique<OpenerQuiz>(profile())); });
    m_train = addButton(Primary, [this] { train(); });

    connect(m_list, &GameTable::activated, this, &OpenersScreen::train);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &OpenersScreen::showSelected);
    connect(m_bag, &QLineEdit::textChanged, this, &OpenersScreen::fillList);
    connect(&activity, &OpenersActivity::changed, this, &OpenersScreen::fillList);
    answer(Command::PasteFumen, {[this] { addOpener(); }});
    keepTranslated(this, [this, add, quiz] {
        setTitle(tr("Openers"));
        m_list->setAccessibleName(tr("Openers"));
        m_bag->setPlaceholderText(tr("Which fit a bag? Type it: IZSLOJT"));
        m_bag->setAccessibleName(m_bag->placeholderText());

        m_laterTitle->setText(tr("Follow-ups"));
        m_remove->setText(tr("Remove…"));
        add->setText(tr("Add…"));
        add->setToolTip(tr("Make an opener of your own from a fumen"));
        quiz->setText(tr("Quiz"));
        quiz->setToolTip(tr("Which of your openers fits this bag?"));
        m_train->setText(tr("Train"));
        fillList();
    });
}

void OpenersScreen::showEvent(QShowEvent* event)
{
    // The trainer may have counted more tries.
    fillList();
    PageScreen::showEvent(event);
}

QLayout* OpenersScreen::createDetails()
{
    m_purpose->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    for (QWidget* widget : QWidgetList{m_name, m_purpose, m_firstTitle, m_first, m_laterTitle, m_later}) {
        const bool isGrid = widget == m_first || widget == m_later;
        widget->setSizePolicy(QSizePolicy::Ignored, isGrid ? QSizePolicy::Ignored : QSizePolicy::Preferred);
        column->addWidget(widget, widget == m_later ? 3 : (isGrid ? 2 : 0));
    }
    return column;
}

std::optional<std::size_t> OpenersScreen::selected() const
{
    const QVariant index = m_list->currentIndex().siblingAtColumn(0).data(kEntryIndexRole);
    return index.isValid() && index.toUInt() < m_activity.entries().size() ? std::optional<std::size_t>(index.toUInt())
                                                                           : std::nullopt;
}

void OpenersScreen::select(std::size_t index)
{
    const QModelIndexList rows =
        m_rows->match(m_rows->index(0, 0), kEntryIndexRole, static_cast<int>(index), 1, Qt::MatchExactly);
    m_list->setCurrentIndex(rows.value(0, m_rows->index(0, 0)));
    showSelected();
}

void OpenersScreen::fillList()
{
    const std::size_t before = selected().value_or(0);
    const std::optional<TetrominoQueue> bag = bagIn(*m_bag);
    m_rows->setRowCount(0);
    //: The share of first bags that can build an opener
    const QString rateTitle = tr("Bags");
    m_rows->setHorizontalHeaderLabels({tr("Opener"), rateTitle, tr("Built")});
    for (int index = -1; const OpenersActivity::Entry& entry : m_activity.entries()) {
        ++index;
        if (bag && !entry.fit.fits(*bag))
            continue;
        const OpenerRecord record = profile().learning.opener(entry.known.key);
        const QList<QStandardItem*> cells{
            new QStandardItem(toQString(entry.known.opener.name)),
            new QStandardItem(entry.buildRate ? tr("%L1%").arg(qRound(100 * *entry.buildRate)) : QString()),
            new QStandardItem(record.tries > 0 ? u"%L1/%L2"_s.arg(record.successes).arg(record.tries) : QString()),
        };
        cells[0]->setData(index, kEntryIndexRole);
        m_rows->appendRow(cells);
    }
    select(before);
}

void OpenersScreen::showSelected()
{
    const std::optional<std::size_t> index = selected();
    const OpenersActivity::Entry* entry = index ? &m_activity.entries()[*index] : nullptr;
    const Opener opener = entry != nullptr ? entry->known.opener : Opener();
    std::vector<Diagram> first;
    std::vector<Diagram> later;
    for (const Diagram& diagram : opener.diagrams)
        (opener.beginsWith(diagram) ? first : later).push_back(diagram);

    const std::optional<TetrominoQueue> bag = bagIn(*m_bag);
    if (entry != nullptr && bag)
        first = entry->fit.waysFor(*bag);
    m_firstTitle->setText(bag ? tr("With this bag") : tr("First bag, also mirrored"));
    const QString rate = entry != nullptr && entry->buildRate
        ? tr("With hold, %L1% of first bags can build it.").arg(100 * *entry->buildRate, 0, 'f', 1)
        : QString();
    m_name->setText(entry != nullptr ? toQString(opener.name) : tr("None fits this bag"));
    m_purpose->setText((toQString(opener.purpose) + u' ' + rate).trimmed());
    m_firstTitle->setVisible(!first.empty());
    m_laterTitle->setVisible(!later.empty());
    m_first->setDiagrams(std::move(first));
    m_later->setDiagrams(std::move(later));
    m_remove->setVisible(entry != nullptr && !entry->known.path.isEmpty());
    m_train->setEnabled(entry != nullptr);
}

void OpenersScreen::train()
{
    if (const std::optional<std::size_t> index = selected())
        navigator().learn(std::make_unique<OpenerTrainer>(navigator().context(), m_activity.entries()[*index].known));
}

void OpenersScreen::addOpener()
{
    FumenOpenerDialog dialog([this](const QString& name, const QString& fumen) { return m_activity.add(name, fumen); },
                             window());
    useDialogLook(&dialog);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_bag->clear();
    select(m_activity.entries().size() - 1);
    m_list->setFocus();
}

void OpenersScreen::removeOpener()
{
    const std::size_t index = selected().value();
    const std::vector<OpenersActivity::Entry>& entries = m_activity.entries();
    // A file that was written by hand may hold several.
    QStringList names;
    for (const OpenersActivity::Entry& entry : entries) {
        if (entry.known.path == entries[index].known.path)
            names.append(toQString(entry.known.opener.name));
    }
    if (!confirm(this, tr("Remove “%1”?").arg(names.join(u", ")), tr("Remove")))
        return;
    if (const Failure failure = m_activity.remove(index))
        showError(this, *failure);
}

} // namespace stackwell
