#include "positions_dialog.h"

#include "board_image.h"
#include "explanation.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "theme.h"

#include <QAbstractListModel>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListView>
#include <QLocale>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

#include <algorithm>

namespace stackwell {

namespace {

constexpr QSizeF kBoardPictureEms(9, 16);
constexpr qreal kBoardShareOfPicture = 0.95;
constexpr QSizeF kPositionCellEms(13.2, 20.5);

} // namespace

/// A picture needs its game played through, so each is made only when the list first shows it.
class PositionsModel : public QAbstractListModel {
public:
    PositionsModel(const SavedGames& saves, QWidget* dialog)
        : QAbstractListModel(dialog)
        , m_saves(saves)
        , m_dialog(*dialog)
    {
    }

    GameId idAt(const QModelIndex& index) const { return m_positions.at(index.row()).id; }

    void setPositions(const QList<RecordingSummary>& positions)
    {
        beginResetModel();
        m_positions = positions;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_positions.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const RecordingSummary& position = m_positions.at(index.row());
        if (role == Qt::DisplayRole) {
            return QString(PositionsDialog::tr("%Ln piece(s)", nullptr, position.result().pieces) + u'\n'
                           + QLocale().toString(position.written.toLocalTime(), QLocale::ShortFormat));
        }
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(Names::of(position.setup), Qt::WhiteSpaceNormal);
        if (role != Qt::DecorationRole)
            return {};
        // Otherwise the style tints the selected board.
        QIcon icon(pictureOf(position.id));
        icon.addPixmap(pictureOf(position.id), QIcon::Selected);
        return icon;
    }

private:
    /// Always of one size, so that the texts stay in line whatever the board's shape.
    QPixmap pictureOf(GameId id) const
    {
        QPixmap& picture = m_pictures[id];
        if (!picture.isNull())
            return picture;
        const qreal scale = m_dialog.devicePixelRatio();
        picture = QPixmap((kBoardPictureEms * emOf(m_dialog) * scale).toSize());
        picture.fill(Qt::transparent);
        if (const Result<Recording> saved = m_saves.read(id)) {
            const QImage board =
                boardImage(replay(*saved), lookOf(m_dialog))
                    .scaled(picture.size() * kBoardShareOfPicture, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            QPainter(&picture).drawImage((picture.width() - board.width()) / 2, (picture.height() - board.height()) / 2,
                                         board);
        }
        picture.setDevicePixelRatio(scale);
        return picture;
    }

    const SavedGames& m_saves;
    const QWidget& m_dialog;
    QList<RecordingSummary> m_positions;
    mutable QMap<GameId, QPixmap> m_pictures;
};

PositionsDialog::PositionsDialog(Profile& profile, QWidget* parent)
    : QDialog(parent)
    , m_profile(profile)
    , m_model(new PositionsModel(profile.saves, this))
    , m_list(new QListView)
    , m_note(explanation({}))
{
    setWindowTitle(tr("Practice Positions"));
    m_list->setAccessibleName(windowTitle());
    m_list->setModel(m_model);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize((kBoardPictureEms * emOf(*this)).toSize());
    m_list->setGridSize((kPositionCellEms * emOf(*this)).toSize());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_open = buttons->addButton(tr("&Continue"), QDialogButtonBox::ActionRole);
    m_discard = buttons->addButton(tr("&Discard…"), QDialogButtonBox::ResetRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    column->addWidget(buttons);
    m_open->setDefault(true);
    resize(ems(*this, 57), ems(*this, 49));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, &PositionsDialog::openSelected);
    connect(m_list, &QListView::doubleClicked, this, &PositionsDialog::openSelected);
    connect(m_discard, &QPushButton::clicked, this, &PositionsDialog::discardSelected);
    connect(new QShortcut(QKeySequence::Delete, this), &QShortcut::activated, m_discard, &QPushButton::click);
    fill();
}

void PositionsDialog::fill()
{
    const int row = m_list->currentIndex().row();
    m_model->setPositions(m_profile.practicePositions());
    const int count = m_model->rowCount({});
    m_list->setCurrentIndex(m_model->index(std::min(std::max(row, 0), count - 1)));
    m_open->setEnabled(count > 0);
    m_discard->setEnabled(count > 0);
    m_note->setText(count > 0
                        ? tr("The latest comes first. A position stays here until you discard it.")
                        : tr("There are no earlier positions. Each one that you leave in Practice will be here."));
}

void PositionsDialog::openSelected()
{
    if (const QModelIndex selected = m_list->currentIndex(); selected.isValid()) {
        accept();
        emit positionChosen(m_model->idAt(selected));
    }
}

void PositionsDialog::discardSelected()
{
    const QModelIndex selected = m_list->currentIndex();
    if (!selected.isValid() || !confirm(this, tr("Discard this position?"), tr("Discard")))
        return;
    m_profile.saves.discard(m_model->idAt(selected));
    fill();
    m_list->setFocus();
}

} // namespace stackwell
