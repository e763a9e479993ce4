#include "gui/panels/problemlist.h"

#include "core/analysis/codes.h"
#include "core/analysis/silences.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWidgetAction>

namespace hearth {

namespace {

QFont buttonFont()
{
    return theme::font(12, QFont::Medium);
}

/// A button for that text, which ends at `right`.
QRect buttonInRow(const QRect &row, int right, const QString &text)
{
    constexpr int height = 26;
    const int width
        = std::min(QFontMetrics(buttonFont()).horizontalAdvance(text) + 22, row.width() / 3);
    return {right - width, row.center().y() - height / 2, width, height};
}

} // namespace

class ProblemList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const Diagnostic &at(const QModelIndex &index) const { return m_diagnostics[index.row()]; }

    Fix takeFix(const QModelIndex &index)
    {
        return std::exchange(m_diagnostics[index.row()].fix, {});
    }

    void set(const Diagnostics &diagnostics)
    {
        // Fixes that read the same may do something else by now.
        if (diagnostics == m_diagnostics) {
            m_diagnostics = diagnostics;
            return;
        }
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
        case Qt::ToolTipRole: {
            const Code *code = findCode(at(index).code);
            return widgets::toolTip(at(index).message() + "\n\n" + at(index).code
                                    + (code ? ": " + code->meaning : QString()));
        }
        default: return {};
        }
    }

private:
    Diagnostics m_diagnostics;
};

class ProblemList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ProblemList *list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, 54};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Diagnostic &diagnostic = m_list.m_model->at(index);
        const theme::Colours &colours = theme::colours();
        const QColor colour = colours.of(diagnostic.severity);
        const bool active
            = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        painter->fillRect(option.rect.adjusted(0, 0, 0, -1),
                          theme::tint(colour, colours.panel, active ? 0.14F : 0.06F));
        icons::paint(*painter, QRect(option.rect.topLeft() + QPoint(15, 10), QSize(16, 16)),
                     toString(diagnostic.severity), colour);

        const QRect fix = m_list.fixButton(index);
        const QRect silence = m_list.silenceButton(index);
        const int right = (fix | silence).isEmpty() ? option.rect.right() : (fix | silence).left();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(buttonFont());
        if (!fix.isEmpty()) {
            painter->setPen(colours.accent);
            painter->setBrush(colours.panel);
            painter->drawRoundedRect(QRectF(fix).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
            painter->drawText(fix, Qt::AlignCenter,
                              painter->fontMetrics().elidedText(diagnostic.fix.title,
                                                                Qt::ElideRight, fix.width() - 12));
        }
        painter->setPen(colours.muted);
        painter->drawText(silence, Qt::AlignCenter, tr("Silence…"));

        const auto line = [&](int top, const QString &text, const QFont &font, const QColor &ink) {
            const QRect rect(option.rect.topLeft() + QPoint(42, top),
                             QSize(right - option.rect.left() - 52, 20));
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
    const ProblemList &m_list;
};

ProblemList::ProblemList(Document &document)
    : m_document(document)
    , m_model(new Model(this))
{
    setObjectName("problems");

    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(this, signal, this, &ProblemList::reveal);
}

QRect ProblemList::fixButton(const QModelIndex &row) const
{
    const Fix &fix = m_model->at(row).fix;
    return fix ? buttonInRow(visualRect(row), viewport()->width() - 12, fix.title) : QRect();
}

QRect ProblemList::silenceButton(const QModelIndex &row) const
{
    const int right = m_model->at(row).fix ? fixButton(row).left() - 2 : viewport()->width() - 4;
    return m_silences && canSilence(m_document.project(), m_model->at(row))
        ? buttonInRow(visualRect(row), right, tr("Silence…"))
        : QRect();
}

void ProblemList::reveal(const QModelIndex &row)
{
    const Diagnostic diagnostic = m_model->at(row);
    if (!diagnostic.trail.isEmpty())
        m_document.open(diagnostic.trail);
    if (diagnostic.subject.element || diagnostic.column + diagnostic.file.size() == 0)
        m_document.reveal(diagnostic.subject);
    if (diagnostic.line > 0 && (m_document.source() || !diagnostic.subject.element))
        Q_EMIT m_document.lineRevealed(diagnostic.file, diagnostic.line);
}

void ProblemList::applyFix(const QModelIndex &row)
{
    // The row stays until the next review, and must not apply it twice.
    const Fix fix = m_model->takeFix(row);
    if (fix.apply) {
        m_document.applyToProject(fix.title, fix.apply(m_document.project()));
    } else if (fix && m_document.source()) {
        // The design has the successors already, and the text lacks them.
        m_document.applyToSource(fix.title, m_document.source()->upgraded());
    }
}

void ProblemList::askForReason(const QModelIndex &row)
{
    constexpr int width = 340;
    auto *reason = new QLineEdit;
    reason->setAccessibleName(tr("Reason"));
    reason->setPlaceholderText(tr("Type why this is acceptable, and press Enter"));
    reason->setFixedWidth(width);
    widgets::popUp(
        *viewport(), silenceButton(row).bottomRight() - QPoint(width, 0), [&](QMenu &menu) {
            auto *holder = new QWidgetAction(&menu);
            holder->setDefaultWidget(reason);
            menu.addAction(holder);
            connect(reason, &QLineEdit::returnPressed, &menu,
                    [this, reason, &menu, warning = m_model->at(row)] {
                        if (const QString text = reason->text().trimmed(); !text.isEmpty())
                            m_document.applyToProject(tr("Silence a warning"),
                                                      silence(m_document.project(), warning, text));
                        menu.close();
                    });
        });
    reason->setFocus();
}

void ProblemList::mouseReleaseEvent(QMouseEvent *event)
{
    const QModelIndex row
        = event->button() == Qt::LeftButton ? indexAt(event->pos()) : QModelIndex();
    if (row.isValid() && fixButton(row).contains(event->pos()))
        applyFix(row);
    else if (row.isValid() && silenceButton(row).contains(event->pos()))
        askForReason(row);
    else
        QListView::mouseReleaseEvent(event);
}

void ProblemList::keyPressEvent(QKeyEvent *event)
{
    if (event->keyCombination() == (Qt::ALT | Qt::Key_Return) && currentIndex().isValid())
        applyFix(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void ProblemList::contextMenuEvent(QContextMenuEvent *event)
{
    const QPersistentModelIndex row
        = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!row.isValid())
        return;
    widgets::popUp(*viewport(), event->pos(), [&](QMenu &menu) {
        const auto add = [&](const QString &title, void (ProblemList::*act)(const QModelIndex &)) {
            menu.addAction(title, this, [this, row, act] {
                if (row.isValid())
                    (this->*act)(row);
            });
        };
        add(tr("Show"), &ProblemList::reveal);
        if (!fixButton(row).isEmpty())
            add(widgets::caption(m_model->at(row).fix.title) + '\t' + tr("Alt+Enter"),
                &ProblemList::applyFix);
        if (!silenceButton(row).isEmpty())
            add(tr("Silence…"), &ProblemList::askForReason);
    });
}

void ProblemList::setDiagnostics(const Diagnostics &diagnostics)
{
    // The keyboard keeps its problem while others come and go.
    const Diagnostic current
        = currentIndex().isValid() ? m_model->at(currentIndex()) : Diagnostic();
    m_model->set(diagnostics);
    const auto same = std::ranges::find_if(diagnostics, [&](const Diagnostic &each) {
        return each.subject == current.subject && each.code == current.code;
    });
    if (!currentIndex().isValid() && same != diagnostics.end())
        setCurrentIndex(m_model->index(int(same - diagnostics.begin())));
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
