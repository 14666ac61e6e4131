#include "look_page.h"

#include "block_art.h"
#include "board_picture.h"
#include "bundled_shapes.h"
#include "cell_grid.h"
#include "cell_painter.h"
#include "cell_style.h"
#include "colors.h"
#include "explanation.h"
#include "game.h"
#include "game_time.h"
#include "geometry.h"
#include "lettering.h"
#include "look.h"
#include "piece.h"
#include "preference_controls.h"
#include "preference_list.h"
#include "rulebook.h"
#include "setup_format.h"
#include "shape.h"
#include "theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QList>
#include <QPaintEvent>
#include <QPainter>
#include <QPoint>
#include <QRect>
#include <QSlider>
#include <QString>
#include <QStringList>
#include <Qt>

#include <optional>

namespace stackwell {

namespace {

/// A sample well that shows every tetromino, some garbage and a falling piece.
class LookPreview : public QWidget {
public:
    explicit LookPreview(const Preferences& preferences)
        : m_preferences(preferences)
        , m_game(*parseSetup({{field::kSize, u"8x11"_s}, {field::kQueue, u"T"_s}}, tetrominoes()), {})
    {
        m_game.skipTo(Time::zero());
        useGamePalette(this);
        setMinimumSize(ems(*this, 10), ems(*this, 26));
        setAccessibleName(LookPage::tr("Preview"));
        followPreferences(preferences, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Look& look = lookOf(*this);
        const Rulebook& rulebook = m_game.rulebook();
        const int margin = ems(*this, 1.2);
        const QRect room = rect().adjusted(margin, margin, -margin, -margin);
        CellGrid grid = CellGrid::fitting(rulebook, room.size() * devicePixelRatio());
        grid.corner += room.topLeft() * devicePixelRatio();

        BoardPicture picture(grid, m_preferences.get(pref::kGrid));
        const BlockArt stack("I....... I......L IS...LLL ISS.ZZOO JJSZZTOO J###TTT. J######.");
        stack.forEachCell([&](QPoint cell, std::optional<ShapeId> shape) {
            picture.addCell({cell.x(), 6 - cell.y()},
                            {look.paintOf(rulebook, shape), CellLook::Settled, stack.joinsAt(cell)});
        });
        Piece piece = m_game.field().piece().value();
        piece.orientation = Orientation::Reversed;
        const int height = rulebook.squaresOf(piece).front().y;
        if (m_preferences.get(pref::kGhost))
            picture.addPiece(rulebook, piece.movedBy({0, 4 - height}), look, CellLook::Ghost);
        picture.addPiece(rulebook, piece.movedBy({0, 8 - height}), look, CellLook::Falling);

        QPainter painter(this);
        paintCard(painter, rect(), 0.4 * emOf(*this), palette().color(role::kBackdrop), palette().color(role::kEdge));
        useDevicePixels(painter);
        picture.paint(painter, look);
    }

private:
    const Preferences& m_preferences;
    Game m_game;
};

} // namespace

LookPage::LookPage(Preferences& preferences, const StyleLibrary& styles, QWidget* parent)
    : QWidget(parent)
{
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    auto* row = new QHBoxLayout(this);
    row->addLayout(form);
    row->addWidget(new LookPreview(preferences), 1);

    form->addRow(tr("&Theme:"),
                 comboBoxFor(preferences, pref::kScheme, {tr("As the system"), tr("Light"), tr("Dark")}));
    form->addRow(QString(), checkBoxFor(preferences, pref::kScenes, tr("Sce&nes behind the well")));
    form->addRow(QString(), checkBoxFor(preferences, pref::kHighContrast, tr("&High contrast")));
    addGap(*form);
    form->addRow(tr("Cell &style:"), createStyles(preferences, styles));
    form->addRow(QString(), checkBoxFor(preferences, pref::kJoinedPieces, tr("&Join the squares of a piece")));
    form->addRow(tr("Piece c&olours:"),
                 comboBoxFor(preferences, pref::kPieceColors,
                             {tr("Standard"), tr("For protanopia (red)"), tr("For deuteranopia (green)"),
                              tr("For tritanopia (blue)")}));
    form->addRow(QString(), checkBoxFor(preferences, pref::kPatterns, tr("A &pattern for each piece")));
    addGap(*form);
    QSlider* effects = sliderFor(preferences, pref::kEffectsStrength);
    followPreferences(preferences, effects,
                      [&preferences, effects] { effects->setEnabled(!preferences.get(pref::kReducedMotion)); });
    form->addRow(tr("&Effects:"), effects);
    form->addRow(QString(), checkBoxFor(preferences, pref::kReducedMotion, tr("Reduce &motion")));
    form->addRow(QString(), explanation(tr("Turns off all effects that move or flash.")));
}

QWidget* LookPage::createStyles(Preferences& preferences, const StyleLibrary& styles)
{
    //: The six styles in which cells can be drawn
    const QStringList bundledNames{tr("Tile"), tr("Flat"), tr("Gem"), tr("Candy"), tr("Neon"), tr("Pixel")};
    QList<std::pair<QString, QString>> choices;
    for (const QString& key : styles.keys()) {
        if (const std::optional<CellStyle> style = styles.find(key))
            choices.append({bundledNames.value(StyleLibrary::bundledKeys().indexOf(key), style->name), key});
    }
    return comboBoxFor(preferences, pref::kCellStyle, choices);
}

} // namespace stackwell
