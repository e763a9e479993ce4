#include "gui/panels/scriptfield.h"

#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "gui/panels/texteditor.h"
#include "gui/panels/valuemenu.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

namespace hearth {

ScriptField::ScriptField(Document &document, const ElementId &id, const Property &property)
    : m_document(document)
    , m_id(id)
    , m_property(property)
    , m_editor(new TextEditor(property.label))
    , m_mode(widgets::label({}, "muted"))
    , m_fillIn(widgets::button(tr("Replace ${…} with values from the design"), "link"))
{
    m_editor->setFont(theme::codeFont());
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setTabChangesFocus(false);
    m_editor->setPlaceholderText("#cloud-config");
    m_mode->setFont(theme::font(11));
    m_mode->setWordWrap(true);
    setFocusProxy(m_editor);

    QPushButton *insert = widgets::menuButton(tr("Insert a value"), "link", [this](QMenu &menu) {
        fillValueMenu(menu, m_document.openModule(), m_id,
                      [this](const Expression &value) { insertValue(value); });
    });

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_editor, 0, 0, 1, 2);
    layout->addWidget(m_mode, 1, 0);
    layout->addWidget(insert, 1, 1);
    layout->addWidget(m_fillIn, 2, 0, 1, 2, Qt::AlignLeft);
    layout->setColumnStretch(0, 1);
    connect(m_fillIn, &QPushButton::clicked, this,
            [this] { store(parseScript(m_document.openModule(), m_editor->text())); });

    m_editor->fitHeightToLines(4);
    document.watch(this, id, [this] { refresh(); });
    connect(m_editor, &TextEditor::edited, this, &ScriptField::commit);
}

void ScriptField::refresh()
{
    if (m_typing)
        return;
    const Expression value = m_document.openModule().resources.at(m_id).value(m_property.key);
    m_literal = value.isNull() || value.as<expr::Text>();
    const QString shown = m_literal ? literalOf<QString>(value).value_or("")
                                    : toTextForm(m_document.openModule(), value);
    m_editor->showText(shown);
    m_mode->setText(m_literal ? tr("Passed on exactly as typed")
                              : tr("A ${…} that names something in the design is replaced"));
    offerToFillIn();
}

void ScriptField::offerToFillIn()
{
    const Expression filled = m_literal && m_editor->text().contains("${")
        ? parseScript(m_document.openModule(), m_editor->text())
        : Expression();
    m_fillIn->setVisible(!filled.isConstant() && unboundNames(filled).isEmpty());
}

void ScriptField::commit()
{
    const QScopedValueRollback typing(m_typing, true);
    const QString text = m_editor->text();
    if (text.isEmpty())
        store({});
    else
        store(m_literal ? expr::Text{text} : parseScript(m_document.openModule(), text));
    offerToFillIn();
}

void ScriptField::insertValue(const Expression &value)
{
    if (m_editor->textCursor().atStart()
        && !m_editor->textCursor().hasSelection()) // Never ahead of “#!”.
        m_editor->moveCursor(QTextCursor::End);
    const QTextCursor cursor = m_editor->textCursor();
    if (m_literal) {
        const QString after = m_editor->text().mid(cursor.selectionEnd());
        store(concatenate({expr::Text{m_editor->text().left(cursor.selectionStart())}, value,
                           expr::Text{after}}));
        QTextCursor moved = m_editor->textCursor();
        moved.setPosition(int(m_editor->text().size() - toTextForm({}, expr::Text{after}).size()));
        m_editor->setTextCursor(moved);
    } else {
        m_editor->insertPlainText(toTextForm(m_document.openModule(), value));
    }
    m_editor->setFocus();
}

void ScriptField::store(const Expression &value)
{
    m_document.apply(tr("Set %1").arg(m_property.label),
                     setProperties(m_document.openModule(), m_id, {{m_property.key, value}}),
                     m_typing ? this : nullptr);
}

} // namespace hearth
