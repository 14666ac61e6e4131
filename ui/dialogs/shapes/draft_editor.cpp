#include "draft_editor.h"

#include "colors.h"
#include "input_guards.h"
#include "lettering.h"
#include "shape_canvas.h"
#include "theme.h"
#include "turn_preview.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QIcon>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPainter>
#include <QPixmap>
#include <QPushButton>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QSignalBlocker>
#include <QSizePolicy>
#include <QSpinBox>
#include <QUndoCommand>
#include <QUndoStack>
#include <QVBoxLayout>

namespace stackwell {

namespace {

QIcon iconOf(const Squares& cells, Rgb color, int sidePx, const QWidget& widget)
{
    const qreal scale = widget.devicePixelRatio();
    QPixmap pixmap(QSize(sidePx, sidePx) * scale);
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(Qt::transparent);
    if (!cells.empty()) {
        QPainter painter(&pixmap);
        lookOf(widget).cells().paintSquares(painter, QRectF(3, 3, sidePx - 6, sidePx - 6),
                                            cells.size() == 1 ? sidePx / 2.0 : sidePx / 4.0, cells,
                                            {toColor(color).rgb()});
    }
    QIcon icon(pixmap);
    // A selected shape gets a background, because it may have the same colour as the selection.
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    paintCard(painter, QRectF(0, 0, sidePx, sidePx), sidePx / 8.0, widget.palette().base().color(), Qt::transparent);
    painter.end();
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

void setTextIfOther(QLineEdit* edit, const QString& text)
{
    if (edit->text() != text)
        edit->setText(text);
}

} // namespace

class DraftEditor::Step : public QUndoCommand {
public:
    Step(DraftEditor& editor, ShapeDraft after, int currentAfter, Typing typing)
        : m_editor(editor)
        , m_before(editor.m_draft)
        , m_after(std::move(after))
        , m_currentBefore(editor.m_current)
        , m_currentAfter(currentAfter)
        , m_typing(typing)
    {
    }

    void undo() override { m_editor.display(m_before, m_currentBefore); }
    void redo() override { m_editor.display(m_after, m_currentAfter); }
    int id() const override { return static_cast<int>(m_typing); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.m_currentAfter != m_currentAfter)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    DraftEditor& m_editor;
    ShapeDraft m_before;
    ShapeDraft m_after;
    int m_currentBefore;
    int m_currentAfter;
    Typing m_typing;
};

DraftEditor::DraftEditor(QWidget* parent)
    : QWidget(parent)
    , m_history(new QUndoStack(this))
    , m_setName(new QLineEdit)
    , m_list(new QListWidget)
    , m_add(new QPushButton(tr("&Add Shape")))
    , m_copy(new QPushButton(tr("Cop&y Shape")))
    , m_remove(new QPushButton(tr("Re&move Shape")))
    , m_canvas(new ShapeCanvas)
    , m_shapeName(new QLineEdit)
    , m_color(new QPushButton(tr("Choose…")))
    , m_frequency(new QSpinBox)
    , m_preview(new TurnPreview)
    , m_problem(new QLabel)
{
    m_setName->setObjectName("setName");
    limitCharacters(*m_setName, kMaxShapeSetNameLength);
    // Semicolons are refused, because in the file one would begin a comment.
    m_setName->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[^;]*"_s), this));
    connect(m_setName, &QLineEdit::textEdited, this, [this](const QString& name) {
        change({name, m_draft.shapes}, m_current, Typing::SetName);
    });
    connect(m_canvas, &ShapeCanvas::shapeDrawn, this,
            [this](const DraftShape& drawn) { changeShape([&](DraftShape& shape) { shape = drawn; }); });
    m_problem->setObjectName("problem");
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* heading = new QFormLayout;
    column->addLayout(heading);
    heading->addRow(tr("Name &of the set:"), m_setName);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addLayout(createList());
    row->addWidget(m_canvas, 1);
    row->addLayout(createProperties());
    column->addWidget(m_problem);
    setFocusProxy(m_canvas);
}

void DraftEditor::load(const ShapeDraft& draft)
{
    m_history->clear();
    display(draft, 0);
}

QLayout* DraftEditor::createList()
{
    m_list->setAccessibleName(tr("Shapes"));
    m_list->setIconSize(QSize(1, 1) * ems(*this, 2.8));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_list->setMinimumWidth(ems(*this, 11));
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { display(m_draft, std::max(row, 0)); });
    connect(m_add, &QPushButton::clicked, this, [this] { addShape(m_draft.freshShape()); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        DraftShape copy = m_draft.shapes[m_current];
        copy.name = m_draft.freshShape().name;
        addShape(copy);
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        ShapeDraft fewer = m_draft;
        fewer.shapes.removeAt(m_current);
        change(fewer, std::min(m_current, static_cast<int>(fewer.shapes.size()) - 1));
    });
    auto* column = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_list, m_add, m_copy, m_remove})
        column->addWidget(widget);
    return column;
}

QLayout* DraftEditor::createProperties()
{
    m_shapeName->setObjectName("shapeName");
    m_shapeName->setMaxLength(kMaxShapeNameLength);
    m_frequency->setRange(kFrequencyRange.min, kFrequencyRange.max);
    m_frequency->setSuffix(u" ×"_s);
    connect(m_shapeName, &QLineEdit::textEdited, this, [this](const QString& name) {
        changeShape([&](DraftShape& shape) { shape.name = name; }, Typing::ShapeName);
    });
    connect(m_frequency, &QSpinBox::valueChanged, this, [this](int frequency) {
        changeShape([=](DraftShape& shape) { shape.frequency = frequency; }, Typing::Frequency);
    });
    // From the right, Qt pushes the text away from the icon and against the edge.
    m_color->setLayoutDirection(Qt::LeftToRight);
    connect(m_color, &QPushButton::clicked, this, &DraftEditor::chooseColor);

    auto* form = new QFormLayout;
    form->addRow(tr("&Name:"), m_shapeName);
    form->addRow(tr("Co&lour:"), m_color);
    form->addRow(tr("&Frequency:"), m_frequency);
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(m_preview, 1);
    return column;
}

void DraftEditor::change(const ShapeDraft& draft, int current, Typing typing)
{
    if (draft != m_draft)
        m_history->push(new Step(*this, draft, current, typing));
}

void DraftEditor::changeShape(const std::function<void(DraftShape&)>& edit, Typing typing)
{
    ShapeDraft edited = m_draft;
    edit(edited.shapes[m_current]);
    change(edited, m_current, typing);
}

void DraftEditor::display(const ShapeDraft& draft, int current)
{
    m_draft = draft;
    m_current = current;
    const DraftShape& shape = m_draft.shapes.at(current);
    fillList();
    setTextIfOther(m_setName, m_draft.name);
    setTextIfOther(m_shapeName, shape.name);
    m_frequency->setValue(shape.frequency);
    m_color->setIcon(iconOf({{0, 0}}, shape.color, 2 * m_color->iconSize().height(), *this));
    m_canvas->setShape(shape);
    m_preview->setShape(shape.toShape());
    m_problem->setText(problemText());
    for (QPushButton* button : {m_add, m_copy})
        button->setEnabled(std::cmp_less(m_draft.shapes.size(), kMaxShapesInSet));
    m_remove->setEnabled(m_draft.shapes.size() > 1);
    emit changed();
}

void DraftEditor::fillList()
{
    const QSignalBlocker blocker(m_list);
    const ShapeSet set = m_draft.toSet();
    while (m_list->count() > m_draft.shapes.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int i = 0; i < m_draft.shapes.size(); ++i) {
        const DraftShape& shape = m_draft.shapes.at(i);
        QListWidgetItem* item = i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list);
        item->setText(checkShape(set, static_cast<ShapeId>(i)) ? shape.name + u" ⚠"_s : shape.name);
        item->setIcon(iconOf(shape.cells, shape.color, m_list->iconSize().height(), *this));
    }
    m_list->setCurrentRow(m_current);
}

void DraftEditor::addShape(DraftShape shape)
{
    ShapeDraft more = m_draft;
    more.shapes.append(std::move(shape));
    change(more, static_cast<int>(m_draft.shapes.size()));
    m_canvas->setFocus();
}

void DraftEditor::chooseColor()
{
    const QColor color = QColorDialog::getColor(toColor(m_draft.shapes.at(m_current).color), this);
    if (color.isValid())
        changeShape([&](DraftShape& shape) { shape.color = Rgb{color.rgb() & RGB_MASK}; });
}

QString DraftEditor::problemText() const
{
    const qsizetype faulty = m_draft.problemOf(m_current) ? m_current : m_draft.firstFaultyShape();
    const bool isJustBegun = faulty == m_current && m_draft.shapes.at(m_current).cells.empty();
    if (const Failure problem = faulty < 0 || isJustBegun ? Failure() : m_draft.problemOf(faulty))
        return tr("⚠ This set cannot be played yet: %1.").arg(problem->cause);
    return tr("Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that "
              "Classic rules turn the shape about.");
}

} // namespace stackwell
