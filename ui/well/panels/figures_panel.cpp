#include "figures_panel.h"

#include "lettering.h"

#include <QFontMetricsF>
#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QStringList>

namespace stackwell {

namespace {

constexpr qreal kFiguresPaddingEm = 0.6;
constexpr qreal kFiguresMarginEm = 0.5;

/// A panel narrower than this puts each label above its value.
constexpr qreal kNarrowestOneLineEms = 7.5;
/// Type shrinks this far in a low panel. After that, the last figures are left out.
constexpr qreal kSmallestFigureScale = 0.7;

qreal heightInEms(const Figure& figure, bool isNarrow)
{
    return (figure.isLarge ? 3.8 : isNarrow ? 2.7 : 1.6) + (figure.progress ? 0.55 : 0);
}

qreal heightInEms(const QList<Figure>& figures, bool isNarrow)
{
    qreal sum = 0;
    for (const Figure& figure : figures)
        sum += heightInEms(figure, isNarrow);
    return sum;
}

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
    preferences.onChange({pref::kFinesse, pref::kAllFigures}, this, &FiguresPanel::refresh);
    refresh();
}

void FiguresPanel::setBestRun(Splits splits)
{
    m_bestRun = std::move(splits);
    m_goalDone = m_model.hasGame() ? m_model.game().field().goalDone() : 0;
    m_lead = m_bestRun.empty() ? std::nullopt : std::optional<Duration>(0s);
    refresh();
}

void FiguresPanel::showAll()
{
    m_showsAll = true;
    refresh();
}

int FiguresPanel::heightForWidth(int width) const
{
    return ems(*this, heightInEms(m_figures, isNarrowAt(width)) + 2 * kFiguresPaddingEm);
}

bool FiguresPanel::isNarrowAt(int width) const
{
    return width < ems(*this, kNarrowestOneLineEms);
}

bool FiguresPanel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        for (qsizetype i = 0; i < m_figures.size(); ++i) {
            if (rectOf(i).contains(static_cast<QHelpEvent*>(event)->pos()))
                setToolTip(m_figures[i].help);
        }
    }
    return QWidget::event(event);
}

void FiguresPanel::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const bool isNarrow = isNarrowAt(width());
    for (qsizetype i = 0; i < m_figures.size(); ++i) {
        if (rectOf(i).isEmpty() || !event->region().intersects(rectOf(i)))
            continue;
        const Figure& figure = m_figures[i];
        // Where the panel is short of room, its type shrinks with it.
        const qreal em = rectOf(i).height() / heightInEms(figure, isNarrow);
        const qreal scale = std::min(1.0, 1.15 * em / emOf(*this));
        const auto use = [&](TextStyle style, QPalette::ColorRole color) {
            const QFont font = styledFont(*this, style);
            painter.setFont(withPixelSize(font, font.pixelSize() * scale));
            painter.setPen(palette().color(color));
        };
        const QRectF area = QRectF(rectOf(i)).adjusted(0.2 * em, 0, -0.1 * em, 0);
        QRectF line(area.topLeft(), QSizeF(area.width(), 1.6 * em));
        if (figure.isLarge) {
            use(TextStyle::Figure, figure.color);
            drawFigure(painter, {area.left(), area.top() + 1.4 * em, area.width(), 2.2 * em}, Qt::AlignLeft,
                       figure.value);
        } else if (isNarrow) {
            use(TextStyle::Strong, figure.color);
            drawFigure(painter, line.translated(0, 1.15 * em), Qt::AlignLeft, figure.value);
        } else {
            use(TextStyle::Strong, figure.color);
            drawFigure(painter, line, Qt::AlignRight, figure.value);
            line.setWidth(line.width() - QFontMetricsF(painter.font()).horizontalAdvance(figure.value) - 0.3 * em);
        }
        use(TextStyle::Small, role::kQuietText);
        drawFitted(painter, line, Qt::AlignLeft, figure.label);
        if (figure.progress) {
            QRectF bar(area.left(), std::round(area.bottom() - 0.5 * em), area.width(), std::round(0.25 * em));
            painter.fillRect(bar, palette().color(role::kLitCard));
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

QRect FiguresPanel::rectOf(qsizetype index) const
{
    const bool isNarrow = isNarrowAt(width());
    const auto emWith = [&](qsizetype count) {
        return height() / (heightInEms(m_figures.first(count), isNarrow) + 2 * kFiguresPaddingEm);
    };
    qsizetype shown = m_figures.size();
    while (shown > 1 && emWith(shown) < kSmallestFigureScale * emOf(*this))
        --shown;
    if (index >= shown)
        return {};
    const qreal em = emWith(shown);
    const int margin = ems(*this, kFiguresMarginEm);
    return {margin, qRound(em * (kFiguresPaddingEm + heightInEms(m_figures.first(index), isNarrow))),
            width() - 2 * margin, qRound(em * heightInEms(m_figures[index], isNarrow))};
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
    FigureChoice choice = FigureChoice::of(m_preferences);
    choice.showsAll = choice.showsAll || m_showsAll;
    const QList<Figure> before = std::exchange(
        m_figures, m_model.hasGame() ? Figures::live(m_model.game(), elapsed, m_lead, choice) : QList<Figure>());
    QStringList spoken;
    for (const Figure& figure : std::as_const(m_figures))
        spoken.append(figure.label + u' ' + figure.value);
    setAccessibleName(spoken.join(u", "));
    if (before.size() != m_figures.size())
        emit countChanged();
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
