#include "gui/panels/problemlist.h"

#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QFileInfo>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hearth {

class ProblemList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const Diagnostic &at(const QModelIndex &index) const { return m_diagnostics[index.row()]; }

    void set(const Diagnostics &diagnostics)
    {
        if (diagnostics == m_diagnostics)
            return;
        beginResetModel();
        m_diagnostics = diagnostics;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_diagnostics.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole: return at(index).message();
        case Qt::ToolTipRole:
            return widgets::toolTip(at(index).message() + " [" + at(index).code + ']');
        default: return {};
        }
    }

private:
    Diagnostics m_diagnostics;
};

class ProblemList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(Model *model)
        : QStyledItemDelegate(model)
        , m_model(*model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, 54};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Diagnostic &diagnostic = m_model.at(index);
        const theme::Colours &colours = theme::colours();
        const QColor colour = colours.of(diagnostic.severity);
        const bool active
            = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        painter->fillRect(option.rect.adjusted(0, 0, 0, -1),
                          theme::tint(colour, colours.panel, active ? 0.14F : 0.06F));
        icons::paint(*painter, QRect(option.rect.topLeft() + QPoint(15, 10), QSize(16, 16)),
                     toString(diagnostic.severity), colour);

        const auto line = [&](int top, const QString &text, const QFont &font, const QColor &ink) {
            const QRect rect(option.rect.topLeft() + QPoint(42, top),
                             QSize(option.rect.width() - 52, 20));
            painter->setFont(font);
            painter->setPen(ink);
            painter->drawText(
                rect, Qt::AlignVCenter | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
        };
        line(8, diagnostic.summary + '.', theme::font(13, QFont::DemiBold), colours.text);
        const QString place = diagnostic.file.isEmpty()
            ? QString()
            : QString("%1:%2  ·  ")
                  .arg(QFileInfo(diagnostic.file).fileName(), QString::number(diagnostic.line));
        line(27, place + diagnostic.remedy, theme::font(12), colours.muted);
    }

private:
    const Model &m_model;
};

ProblemList::ProblemList()
    : m_model(new Model(this))
{
    setObjectName("problems");

    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(this, signal, this, [this](const QModelIndex &index) {
            Q_EMIT chosen(Diagnostic(m_model->at(index)));
        });
}

void ProblemList::setDiagnostics(const Diagnostics &diagnostics)
{
    m_model->set(diagnostics);
}

void ProblemList::setTextForNone(const QString &text)
{
    m_textForNone = text;
    viewport()->update();
}

void ProblemList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    icons::paint(painter, QRect(15, 14, 16, 16), "ok", theme::colours().of(Hue::Green));
    painter.setPen(theme::colours().muted);
    painter.drawText(QRect(42, 12, width(), 20), Qt::AlignVCenter, m_textForNone);
}

} // namespace hearth
