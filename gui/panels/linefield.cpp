#include "gui/panels/linefield.h"

#include "core/edits/naming.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QToolTip>

namespace hearth {

static bool holdsExpression(const QString &text)
{
    static const QRegularExpression opening(R"((?<!\$)\$\{)");
    return text.contains(opening);
}

LineField::LineField(Document &document, TextBinding binding, const QString &accessibleName)
    : m_document(document)
    , m_binding(std::move(binding))
{
    setAccessibleName(accessibleName);
    setMaxLength(std::numeric_limits<int>::max());
    setMinimumWidth(48);
    document.watch(this, m_binding.owner, [this] { refresh(); });
    connect(&document, &Document::refused, this, [this](const Diagnostic &reason) {
        if (m_committing)
            m_refusal = reason.message();
    });
    if (m_binding.live)
        connect(this, &QLineEdit::textEdited, this, &LineField::commit);
    connect(this, &QLineEdit::editingFinished, this, &LineField::finish);
    connect(this, &QLineEdit::textChanged, this, [this](const QString &text) {
        widgets::setFlag(this, "computed", holdsExpression(text));
    });
    widgets::setFlag(this, "computed", holdsExpression(text()));
}

void LineField::setNote(const QString &note)
{
    m_note = note;
    update();
}

void LineField::enter(const QString &text)
{
    const int cursor = int(text.size() - (this->text().size() - cursorPosition()));
    setText(text);
    setCursorPosition(std::max(cursor, 0));
    commit();
}

void LineField::refresh()
{
    if (m_committing)
        return;
    m_refusal.clear();
    widgets::setFlag(this, "refused", false);
    m_textBeforeTyping = m_binding.read(m_document.openModule());
    if (m_textBeforeTyping != text()) {
        setText(m_textBeforeTyping);
        if (!hasFocus())
            setCursorPosition(0);
    }
}

void LineField::commit()
{
    if (!m_document.has(m_binding.owner))
        return;
    const QScopedValueRollback committing(m_committing, true);
    const Result<Design> design = m_binding.write(m_document.openModule(), text());
    m_refusal = design ? QString() : design.error().message();
    if (design)
        m_document.apply(m_binding.description, *design, m_binding.live ? this : nullptr);
    widgets::setFlag(this, "refused", !m_refusal.isEmpty());
}

void LineField::finish()
{
    if (!m_binding.live && isModified())
        commit();
    setModified(false);
    if (m_refusal.isEmpty()) {
        m_textBeforeTyping = text();
    } else if (m_binding.live && m_document.has(m_binding.owner)) {
        // The design holds the last part of the text that made sense, which nobody meant.
        const QScopedValueRollback committing(m_committing, true);
        if (const Result<Design> before
            = m_binding.write(m_document.openModule(), m_textBeforeTyping))
            m_document.apply(m_binding.description, *before, this);
    }
    if (!hasFocus())
        setCursorPosition(0);
    if (!m_refusal.isEmpty() && isVisible())
        QToolTip::showText(
            mapToGlobal(QPoint(0, height() / 2)),
            widgets::toolTip(m_refusal + '\n' + tr("The design keeps the value that it had.")),
            this);
}

bool LineField::event(QEvent *event)
{
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason && !isModified())
        setCursorPosition(0);
    const bool uncommitted = !m_refusal.isEmpty() || (!m_binding.live && isModified());
    return claimsHistoryKey(*event) && !uncommitted ? false : QLineEdit::event(event);
}

void LineField::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);

    QPainter painter(this);
    const int right = width() - (actions().isEmpty() ? 7 : 28);
    if (!hasFocus() && fontMetrics().horizontalAdvance(text()) > right - 9) {
        const QRect end(right - 14, 4, 16, height() - 8);
        painter.fillRect(end, theme::colours().panel);
        painter.drawText(end, Qt::AlignCenter, "…");
    }

    painter.setFont(theme::font(11));

    const QRect free = rect().adjusted(
        fontMetrics().horizontalAdvance(text().isEmpty() ? placeholderText() : text()) + 16, 0,
        actions().isEmpty() ? -10 : -30, 0);
    if (painter.fontMetrics().horizontalAdvance(m_note) <= free.width()) {
        painter.setPen(theme::colours().warning);
        painter.drawText(free, Qt::AlignRight | Qt::AlignVCenter, m_note);
    }
}

bool claimsHistoryKey(const QEvent &event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = static_cast<const QKeyEvent &>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

LineField *nameField(Document &document, const ElementId &id, const QString &accessibleName)
{
    return new LineField(
        document,
        {.owner = id,
         .description = LineField::tr("Rename"),
         .read = [id](const Design &design) { return design.findName(id); },
         .write = [id](const Design &design,
                       const QString &name) { return rename(design, id, name.trimmed()); },
         .live = false},
        accessibleName);
}

} // namespace hearth
