#include "gui/panels/scriptfield.h"

#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "gui/panels/linefield.h"
#include "gui/panels/valuemenu.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace hearth {
namespace {

class Editor : public QPlainTextEdit
{
    bool event(QEvent *event) override { return !claimsHistoryKey(*event) && QPlainTextEdit::event(event); }
};

} // namespace

ScriptField::ScriptField(Document &document, const ElementId &id, const Property &property)
    : m_document(document), m_id(id), m_property(property), m_editor(new Editor), m_mode(widgets::label({}, "muted"))
{
    m_editor->setAccessibleName(property.label);
    m_editor->setFont(theme::codeFont());
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setTabChangesFocus(true);
    m_editor->setUndoRedoEnabled(false);
    m_editor->setPlaceholderText("#cloud-config");
    m_mode->setFont(theme::font(11));
    m_mode->setWordWrap(true);
    setFocusProxy(m_editor);

    QPushButton *insert = widgets::button(tr("Insert a value"), "link");
    insert->setMenu(new QMenu(insert));
    connect(insert->menu(), &QMenu::aboutToShow, this, [this, menu = insert->menu()] {
        menu->clear();
        fillValueMenu(*menu, m_document.design(), m_id, [this](const Expression &value) { insertValue(value); });
    });

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_editor, 0, 0, 1, 2);
    layout->addWidget(m_mode, 1, 0);
    layout->addWidget(insert, 1, 1);
    layout->setColumnStretch(0, 1);

    connect(m_editor, &QPlainTextEdit::blockCountChanged, this, [this](int lines) {
        m_editor->setFixedHeight(std::clamp(lines + 1, 4, 16) * m_editor->fontMetrics().lineSpacing() + 22);
    });
    Q_EMIT m_editor->blockCountChanged(1);
    document.watch(this, id, [this] { refresh(); });
    connect(m_editor, &QPlainTextEdit::textChanged, this, &ScriptField::commit);
}

QString ScriptField::text() const
{
    // toPlainText() would turn no-break spaces into spaces.
    return m_editor->document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void ScriptField::refresh()
{
    if (m_updating)
        return;
    const QScopedValueRollback updating(m_updating, true);
    const Expression value = m_document.design().resources.at(m_id).value(m_property.key);
    m_literal = value.isNull() || value.as<form::Text>();
    const QString shown = m_literal ? literalOf<QString>(value).value_or("") : toTextForm(m_document.design(), value);
    if (shown != text())
        m_editor->setPlainText(shown);
    m_mode->setText(m_literal ? tr("Passed on exactly as typed") : tr("${…} is a value, $${ is a literal ${"));
    widgets::setFlag(m_editor, "refused", false);
}

void ScriptField::commit()
{
    if (m_updating)
        return;
    const Result<Expression> value = m_literal ? Expression(form::Text{text()}) : fromTextForm(m_document.design(), text());
    widgets::setFlag(m_editor, "refused", !value);
    if (!m_literal)
        m_mode->setText(value ? tr("${…} is a value, $${ is a literal ${") : tr("Not applied: %1").arg(value.error().summary));
    if (value) {
        const QScopedValueRollback updating(m_updating, true);
        store(text().isEmpty() ? Expression() : *value);
    }
}

void ScriptField::insertValue(const Expression &value)
{
    const QTextCursor cursor = m_editor->textCursor();
    if (m_literal) {
        const QString after = text().mid(cursor.selectionEnd());
        store(concatenate({form::Text{text().left(cursor.selectionStart())}, value, form::Text{after}}));
        QTextCursor moved = m_editor->textCursor();
        moved.setPosition(int(text().size() - toTextForm({}, form::Text{after}).size()));
        m_editor->setTextCursor(moved);
    } else {
        m_editor->insertPlainText(toTextForm(m_document.design(), value));
    }
    m_editor->setFocus();
}

void ScriptField::store(const Expression &value)
{
    m_document.apply(tr("Set %1").arg(m_property.label),
                     setProperties(m_document.design(), m_id, {{m_property.key, value}}), m_updating ? this : nullptr);
}

} // namespace hearth
