#include "figures_panel.h"

#include "lettering.h"

#include <QPaintEvent>
#include <QPainter>
#include <QStringList>

namespace stackwell {

namespace {

constexpr int kMostFigures = 5;
constexpr qreal kFigureHeightEm = 4.6;

} // namespace

FiguresPanel::FiguresPanel(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_preferences(preferences)
    , m_tick(this)
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &FiguresPanel::refresh);
    connect(&model, &GameFeed::gameReplaced, this, [this] { setBestRun({}); });
    connect(&model, &GameFeed::rowsCleared, this, &FiguresPanel::compareWithBestRun);
    // Do not refresh on every step: a plain move changes no figure, and should reach the screen without waiting for
    // this panel.
    connect(&model, &GameFeed::pieceLocked, this, &FiguresPanel::refresh);
    connect(&model, &GameFeed::scoreChanged, this, &FiguresPanel::refresh);
    connect(&model, &GameFeed::levelChanged, this, &FiguresPanel::refresh);
    connect(&model, &GameFeed::phaseChanged, this, &FiguresPanel::refresh);
    preferences.onChange({pref::kFinesse}, this, &FiguresPanel::refresh);
    refresh();
}

void FiguresPanel::setBestRun(Splits splits)
{
    m_bestRun = std::move(splits);
    m_goalDone = m_model.hasGame() ? m_model.game().field().goalDone() : 0;
    m_lead = m_bestRun.empty() ? std::nullopt : std::optional<Duration>(0s);
    refresh();
}

QSize FiguresPanel::sizeHint() const
{
    return {ems(*this, 10), ems(*this, kFigureHeightEm) * kMostFigures};
}

void FiguresPanel::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    for (qsizetype i = 0; i < m_figures.size(); ++i) {
        if (!event->region().intersects(rectOf(i)))
            continue;
        const Figure& figure = m_figures[i];
        const QRectF area = QRectF(rectOf(i)).adjusted(em, 0, -0.3 * em, 0);
        painter.setFont(styledFont(*this, TextStyle::Label));
        painter.setPen(palette().color(role::kQuietText));
        drawFitted(painter, {area.left(), area.top() + 0.7 * em, area.width(), 1.2 * em}, Qt::AlignLeft, figure.label);
        painter.setFont(styledFont(*this, TextStyle::Figure));
        painter.setPen(palette().color(figure.color));
        drawFigure(painter, {area.left(), area.top() + 1.85 * em, area.width(), 2.2 * em}, Qt::AlignLeft, figure.value);
        if (figure.progress) {
            QRectF bar(area.left(), std::round(area.top() + 4.2 * em), area.width(), std::round(0.22 * em));
            painter.fillRect(bar, mixed(palette().color(role::kBackdrop), palette().color(role::kText), 0.14));
            bar.setWidth(bar.width() * *figure.progress);
            painter.fillRect(bar, palette().color(role::kAccent));
        }
    }
}

void FiguresPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

/// The figures are aligned to the bottom of the panel, level with the floor of the well.
QRect FiguresPanel::rectOf(qsizetype index) const
{
    const int each = ems(*this, kFigureHeightEm);
    return {0, height() - static_cast<int>(m_figures.size() - index) * each, width(), each};
}

void FiguresPanel::compareWithBestRun()
{
    const int done = m_model.game().field().goalDone();
    if (std::exchange(m_goalDone, done) < done && done <= std::ssize(m_bestRun))
        m_lead = m_model.game().time() - m_bestRun[done - 1];
    refresh();
}

void FiguresPanel::refresh()
{
    const Time elapsed = m_model.elapsed();
    const QList<Figure> before =
        std::exchange(m_figures, m_model.hasGame() ? Figures::live(m_model.game(), elapsed, m_lead) : QList<Figure>());
    // Finesse is not shown in a match: there is no time to read it, and it means nothing for the bot.
    if (m_model.hasGame() && m_preferences.get(pref::kFinesse) && !m_model.game().rulebook().mode().hasRival)
        m_figures += Figures::finesse(m_model.game());
    QStringList spoken;
    for (const Figure& figure : std::as_const(m_figures))
        spoken.append(figure.label + u' ' + figure.value);
    setAccessibleName(spoken.join(u", "));
    if (before.size() != m_figures.size())
        update();
    for (qsizetype i = 0; i < std::min(before.size(), m_figures.size()); ++i) {
        if (before[i] != m_figures[i])
            update(rectOf(i));
    }

    if (m_model.phase() != GameFeed::Phase::Playing) {
        m_tick.stop();
        return;
    }
    const Duration step = m_model.game().rulebook().mode().racesTheClock() ? 100ms : 1s;
    m_tick.start(std::chrono::ceil<std::chrono::milliseconds>(m_model.realTimeFor(step - elapsed % step)));
}

} // namespace stackwell
