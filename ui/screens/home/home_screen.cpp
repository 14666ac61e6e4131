#include "home_screen.h"

#include "accessibility.h"
#include "caption.h"
#include "card_list.h"
#include "command_table.h"
#include "game_button.h"
#include "language.h"
#include "navigator.h"
#include "options_bar.h"
#include "plate.h"
#include "theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

#include <algorithm>

namespace stackwell {

namespace {

constexpr qreal kHomeWidthEm = 70;
constexpr qreal kHomeHeightEm = 52;
constexpr qreal kHomeMarginEm = 1;
constexpr int kFrontColumns = 4;
constexpr int kPageColumns = 3;
constexpr qsizetype kMostLargeCards = 4;
constexpr int kLargeCardColumns = 2;

class Wordmark : public QWidget {
public:
    QSize sizeHint() const override { return {ems(*this, 24), controlHeight(*this)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const BlockArt art = BlockArt::wordmark();
        const QSize size = art.cells().scaled(sizeHint().boundedTo(this->size()) * 0.86, Qt::KeepAspectRatio);
        QPainter painter(this);
        art.paint(painter, QStyle::alignedRect(layoutDirection(), Qt::AlignLeading | Qt::AlignVCenter, size, rect()),
                  lookOf(*this));
    }
};

} // namespace

HomeScreen::HomeScreen(HomeActivity& home, Navigator& navigator)
    : Screen(navigator)
    , m_home(home)
    , m_source(home, navigator, [this](HomePage page) { turnTo(page); })
    , m_list(new CardList)
    , m_options(new OptionsBar(profile().choices, profile().shapes))
    , m_other(new GameButton)
    , m_start(new GameButton(GameButton::Weight::Primary))
    , m_foot(createFoot())
{
    setScene({SceneId::WellOnHill});
    auto* column = new QVBoxLayout(this);
    column->addLayout(createHeader());
    column->addWidget(m_list, 1);
    column->addWidget(m_foot);

    connect(m_list, &CardList::selectionChanged, this, &HomeScreen::followSelection);
    connect(m_options, &OptionsBar::changed, this, [this] {
        if (const std::optional<ModeId> id = selectedCard().options; id && selectedCard().key != HomeCards::kTrainerKey)
            m_list->selectedCard()->setCardText(m_source.textOf(*id));
        m_list->setFocus();
    });
    connect(&profile().scores, &HighScores::changed, this, &HomeScreen::refresh);
    connect(&profile().shapes, &ShapeLibrary::changed, this, &HomeScreen::refresh);
    profile().preferences.onChange({pref::kPlaysByEar}, this, &HomeScreen::refresh);
    connect(&navigator, &Navigator::dialogDismissed, this, &HomeScreen::refresh);
    const CommandHandler toFront{[this] { turnTo(HomePage::Front); }, [this] { return m_page != HomePage::Front; }};
    answer(Command::Home, toFront);
    answer(Command::Back, {[this] { turnTo(pageAbove(m_page)); }, toFront.isEnabled});
}

void HomeScreen::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    refresh();
    m_list->setFocus();
}

void HomeScreen::focusInEvent(QFocusEvent* /*event*/)
{
    passFocusTo(*m_list);
}

void HomeScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    // The type follows the window's size, and changes only after the screens have been resized.
    else if (event->type() == QEvent::FontChange)
        spaceOut();
    QWidget::changeEvent(event);
}

void HomeScreen::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_start->click();
    else if (event->key() == Qt::Key_Delete)
        m_other->click();
    else
        Screen::keyPressEvent(event);
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/)
{
    spaceOut();
}

QLayout* HomeScreen::createHeader()
{
    auto* plate = new Plate;
    auto* row = new QHBoxLayout(plate);
    row->setContentsMargins(8, 4, 6, 4);
    row->setSpacing(0);
    const auto addButton = [this, row](const std::function<void()>& action) {
        auto* button = new GameButton(GameButton::Weight::Quiet);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(button);
        connect(button, &GameButton::clicked, this, action);
        return button;
    };
    m_wordmark = new Wordmark;
    m_title = new Caption(TextStyle::Title, role::kText);

    row->addSpacing(4);
    row->addWidget(m_wordmark, 1);
    row->addWidget(m_title, 1);
    const auto link = [&](Command command) { return addButton([this, command] { navigator().run(command); }); };
    m_saves = addButton([this] { turnTo(HomePage::SavedGames); });
    GameButton* scores = link(Command::Scores);
    GameButton* replays = link(Command::Replays);
    m_lastLink = link(Command::Preferences);
    keepTranslated(this, [this, scores, replays] {
        m_back->setText(tr("Back"));
        m_saves->setText(m_source.titleOf(HomePage::SavedGames));
        scores->setText(tr("High Scores"));
        replays->setText(tr("Replays"));
        m_lastLink->setText(tr("Preferences"));
    });
    auto* header = new QHBoxLayout;
    header->addWidget(plate);
    return header;
}

QWidget* HomeScreen::createFoot()
{
    auto* plate = new Plate;
    auto* row = new QHBoxLayout(plate);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(0);
    m_back = new GameButton;
    row->addWidget(m_back, 0, Qt::AlignTop);
    row->addWidget(m_options, 1);
    row->addWidget(m_other, 0, Qt::AlignTop);
    row->addWidget(m_start, 0, Qt::AlignTop);
    connect(m_back, &GameButton::clicked, this, [this] { turnTo(pageAbove(m_page)); });
    // The selection may have moved on between a button's press and its release.
    for (const auto& [button, action] : {std::pair(m_start, &HomeCard::start), {m_other, &HomeCard::other}}) {
        connect(button, &GameButton::clicked, this, [this, action = action] {
            if (const HomeCard card = selectedCard(); card.*action)
                (card.*action)();
        });
    }
    return plate;
}

void HomeScreen::turnTo(HomePage page)
{
    const HomePage before = std::exchange(m_page, page);
    m_cards.clear();
    refresh();
    select(m_source.firstKeyOn(page, before));
    m_list->setFocus();
    emit commandsChanged();
}

void HomeScreen::refresh()
{
    if (!isVisible())
        return;
    const QString selected = selectedCard().key;
    const bool hadFocus = m_list->isAncestorOf(window()->focusWidget());
    m_cards = m_source.on(m_page);
    if (m_cards.isEmpty())
        return turnTo(HomePage::Front);

    const bool isFront = m_page == HomePage::Front;
    m_wordmark->setVisible(isFront);
    m_title->setVisible(!isFront);
    m_title->setText(m_source.titleOf(m_page));
    m_saves->setVisible(isFront && m_cards.first().other);
    m_foot->setVisible(!isFront);
    const bool hasLargeCards = m_page != HomePage::Chapter && m_cards.first().kind == GameCard::Kind::Poster
        && m_cards.size() <= kMostLargeCards;
    const int pageColumns = hasLargeCards ? kLargeCardColumns : kPageColumns;
    m_list->clear(isFront ? kFrontColumns : pageColumns, isFront ? Qt::AlignBottom : Qt::AlignTop);
    for (const HomeCard& each : std::as_const(m_cards)) {
        const bool hasChoices = !isFront && (each.options || each.other);
        auto* card = new GameCard(hasLargeCards ? GameCard::Kind::Large : each.kind, each.picture,
                                  hasChoices ? GameCard::Opens::WhenSelected : GameCard::Opens::AtOnce);
        card->setCardText(each.text);
        // The first card has the focus at the start, so a screen reader says this before anything else is tried.
        if (each.kind == GameCard::Kind::Main && !profile().preferences.get(pref::kPlaysByEar))
            card->setAccessibleDescription(
                card->accessibleDescription() + u". "_s
                + tr("To play without sight, press %1.")
                      .arg(QKeySequence(CommandTable::kPlayByEarShortcut).toString(QKeySequence::NativeText)));
        // A copy, because starting may replace the cards.
        connect(card, &GameCard::started, this, [start = each.start] { start(); });
        m_list->addCard(card, each.kind <= GameCard::Kind::Offer ? CardList::Place::HalfRow : CardList::Place::Next);
    }
    m_list->select(0);
    select(selected);
    if (hadFocus)
        m_list->setFocus();
}

void HomeScreen::spaceOut()
{
    const int margin = ems(*this, kHomeMarginEm);
    const int side = std::max(margin, (width() - ems(*this, kHomeWidthEm)) / 2);
    const int top = std::max(margin * 2 / 3, (height() - ems(*this, kHomeHeightEm)) / 2);
    layout()->setContentsMargins(side, top, side, top);
    layout()->setSpacing(ems(*this, 0.5));
    m_start->setMinimumWidth(ems(*this, 7));
    for (GameCard* card : m_list->cards())
        card->updateGeometry();
}

void HomeScreen::select(const QString& key)
{
    m_list->select(std::ranges::find(m_cards, key, &HomeCard::key) - m_cards.begin());
}

HomeCard HomeScreen::selectedCard() const
{
    return m_cards.value(m_list->selectedIndex());
}

void HomeScreen::followSelection()
{
    const HomeCard card = selectedCard();
    setTabOrder(m_lastLink, m_list->selectedCard());
    QWidget* before = m_list->selectedCard();
    for (QWidget* next : m_options->choosers() + QWidgetList{m_other, m_start, m_back})
        setTabOrder(std::exchange(before, next), next);
    m_options->showOptionsOf(card.options);
    if (card.key == HomeCards::kTrainerKey)
        m_options->hideAllButShapes();
    m_start->setText(card.startText);
    m_other->setText(card.otherText);
    m_other->setVisible(static_cast<bool>(card.other));
}

} // namespace stackwell
