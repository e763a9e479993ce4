#include "gui/panels/datafield.h"

#include "core/edits/values.h"
#include "core/expression/yamlform.h"
#include "core/model/addresses.h"
#include "core/recognition/spelling.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlwriter.h"
#include "gui/document.h"
#include "gui/panels/texteditor.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace hearth {

DataField::DataField(Document &document, Binding binding)
    : m_document(document)
    , m_binding(std::move(binding))
    , m_editor(new TextEditor(m_binding.label))
    , m_mistake(widgets::label({}, "muted"))
{
    m_editor->setFont(theme::codeFont());
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setPlaceholderText(m_binding.example);
    m_mistake->setWordWrap(true);
    setFocusProxy(m_editor);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_editor);
    layout->addWidget(m_mistake);

    m_editor->fitHeightToLines(2);
    document.watch(this, m_binding.owner, [this] { refresh(); });
    connect(m_editor, &TextEditor::edited, this, &DataField::commit);
}

void DataField::refresh()
{
    if (m_typing)
        return;
    const Design &design = m_document.openModule();
    const Expression value = unbind(design, m_binding.read(design));
    m_editor->showText(recognition::isBlank(value)
                           ? QString()
                           : writeYaml(toYaml(value, Scalars::AreTyped)).text());
    showMistake({});
}

void DataField::commit()
{
    const QScopedValueRollback typing(m_typing, true);
    const Result<Expression> value = attempt([this] {
        return fromYaml(readYaml(m_editor->text()).orThrow(), Scalars::AreTyped).orThrow();
    });
    if (!value)
        return showMistake(tr("Line %1: %2").arg(value.error().line).arg(value.error().message()));
    if (m_binding.needsMap && !value->isNull() && !value->as<expr::Map>())
        return showMistake(tr("Write each entry as “name: value”."));

    showMistake({});
    const Design &design = m_document.openModule();
    m_document.apply(tr("Set %1").arg(m_binding.label),
                     m_binding.write(design, AddressBook(design).bind(*value)), this);
}

void DataField::showMistake(const QString &text)
{
    m_mistake->setText(text);
    m_mistake->setVisible(!text.isEmpty());
    widgets::setFlag(m_editor, "wrong", !text.isEmpty());
}

} // namespace hearth
