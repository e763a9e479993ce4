#include "core/edits/parameters.h"
#include "core/text/tr.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/formlayout.h"
#include "gui/panels/parameterfields.h"
#include "gui/panels/tables.h"
#include "gui/panels/texteditor.h"
#include "gui/theme.h"

#include <QCheckBox>
#include <QLabel>

namespace hearth {
namespace {

using namespace expr;

LineField *boundField(Document &document, const ElementId &id, const QString &label,
                      std::optional<double> Constraints::*bound)
{
    const auto read = [=](const Design &design) {
        const std::optional<double> value = design.parameters.at(id).constraints.*bound;
        return value ? numberToString(*value) : QString();
    };
    const auto write = [=](Design design, const QString &text) {
        return attempt([&] {
            design.parameters.edit(id).constraints.*bound
                = text.trimmed().isEmpty() ? std::nullopt : std::optional(toNumber(Text{text}));
            return design;
        });
    };
    auto *field = new LineField(document, {id, Tr::tr("Set %1").arg(label), read, write}, label);
    field->setPlaceholderText(Tr::tr("no limit"));
    return field;
}

QWidget *secretBox(Document &document, const ElementId &id)
{
    auto *box = new QCheckBox(Tr::tr("No value; ask when deploying"));
    box->setAccessibleName(Tr::tr("Secret"));
    box->setToolTip(Tr::tr("Its value is never saved in the design, and never exported."));
    document.watch(box, id, [&document, box, id] {
        box->setChecked(document.openModule().parameters.at(id).secret);
    });
    QObject::connect(box, &QCheckBox::clicked, box, [&document, id](bool on) {
        document.apply(Tr::tr("Set Secret"), setSecret(document.openModule(), id, on));
    });
    return box;
}

QWidget *scriptEditor(Document &document, const ElementId &environment, const ElementId &id,
                      const QString &label)
{
    const auto read = [=, &document](const Design &design) {
        return document.has(environment)
            ? literalOf<QString>(parameterValue(design, environment, id)).value_or("")
            : QString();
    };
    const auto write = [=](const Design &design, const QString &text) {
        return setParameterValue(design, environment, id,
                                 text.isEmpty() ? Expression() : Text{text});
    };
    auto *editor = new TextEditor(document, {id, Tr::tr("Set a value"), read, write}, label);
    editor->setFont(theme::codeFont());
    editor->setFixedHeight(96);
    return editor;
}

void addValues(FormLayout &form, Document &document, const Parameter &parameter)
{
    const ElementId id = parameter.id;
    for (const ElementId &environment :
         QList{ElementId()} + document.openModule().environments.ids()) {
        const QString label = environment
            ? Tr::tr("In %1").arg(document.openModule().findName(environment))
            : Tr::tr("Default");
        if (literalOf<QString>(parameter.defaultValue).value_or("").contains('\n')) {
            form.addWidget(FormLayout::fieldLabel(label));
            form.addWidget(scriptEditor(document, environment, id, label));
            continue;
        }
        if (parameter.type != ParameterType::List && parameter.type != ParameterType::Map) {
            form.addField(label, parameterValueField(document, environment, id));
            continue;
        }
        const Expression empty = parameter.type == ParameterType::Map ? Expression(Map{}) : List{};
        const auto read = [=](const Design &design) {
            return !environment || design.environments.contains(environment)
                ? parameterValue(design, environment, id)
                : Expression();
        };
        // An environment without rows takes the default, and a default without rows is empty.
        const auto write = [=](const Design &design, const Expression &value) {
            return setParameterValue(design, environment, id,
                                     value.isNull() && !environment ? empty : value);
        };
        form.addField(label,
                      tables::entries(document,
                                      {id, label, parameter.type == ParameterType::Map, read, write,
                                       tables::Entries::Cells::Texts}));
    }
}

QWidget *formatField(Document &document, const ElementId &id)
{
    return new ChoiceField(document, id, Tr::tr("Format"), [id](const Design &design) {
        QList<ChoiceField::Choice> choices;
        for (const auto &[format, label] :
             {std::pair(TextFormat::Any, Tr::tr("Any text")),
              std::pair(TextFormat::Cidr, Tr::tr("An address range (CIDR)")),
              std::pair(TextFormat::KeyPair, Tr::tr("The name of a key pair"))}) {
            choices.append({label, design.parameters.at(id).constraints.format == format,
                            [id, chosen = format](Design edited) {
                                edited.parameters.edit(id).constraints.format = chosen;
                                return edited;
                            }});
        }
        return choices;
    });
}

void addConstraints(FormLayout &form, Document &document, const Parameter &parameter)
{
    const ElementId id = parameter.id;
    const bool number = parameter.type == ParameterType::Number;
    form.addHeading(Tr::tr("CONSTRAINTS"));
    const QString least = number ? Tr::tr("At least") : Tr::tr("Minimum length");
    const QString most = number ? Tr::tr("At most") : Tr::tr("Maximum length");
    form.addField(least, boundField(document, id, least, &Constraints::least));
    form.addField(most, boundField(document, id, most, &Constraints::most));

    if (parameter.type == ParameterType::Text && !parameter.secret)
        form.addField(formatField(document, id));
    if (parameter.type == ParameterType::Text) {
        LineField *pattern
            = parameterTextField(document, id, Tr::tr("Pattern"),
                                 [](Parameter &p) -> QString & { return p.constraints.pattern; });
        pattern->setPlaceholderText(Tr::tr("such as [a-z]+"));
        form.addField(pattern);
    }
    if (parameter.type != ParameterType::Map && !parameter.secret) {
        const auto read = [id](const Design &design) -> Expression {
            return List{design.parameters.at(id).constraints.choices};
        };
        const auto write = [id](Design design, const Expression &value) {
            design.parameters.edit(id).constraints.choices = value.items();
            return design;
        };
        using enum tables::Entries::Cells;
        form.addField(
            Tr::tr("One of"),
            tables::entries(document,
                            {id, Tr::tr("One of"), false, read, write, number ? Numbers : Texts}));
    }
    LineField *message
        = parameterTextField(document, id, Tr::tr("Message"),
                             [](Parameter &p) -> QString & { return p.constraints.message; });
    message->setPlaceholderText(Tr::tr("shown when a value is refused"));
    form.addField(message);
}

} // namespace

QWidget *parameterForm(Document &document, const ElementId &parameter)
{
    const Parameter drawn = document.openModule().parameters.at(parameter);
    auto *widget = new QWidget;
    auto *form = new FormLayout(widget);
    form->addTitle(nameField(document, parameter), Tr::tr("Parameter"));
    form->addField(parameterTypeField(document, parameter));
    form->addField(secretBox(document, parameter));
    if (!drawn.secret)
        addValues(*form, document, drawn);
    form->addField(parameterTextField(document, parameter, Tr::tr("Label"), &Parameter::label));
    form->addField(parameterTextField(document, parameter, Tr::tr("Group"), &Parameter::group));
    form->addField(
        parameterTextField(document, parameter, Tr::tr("Description"), &Parameter::description));
    if (drawn.type != ParameterType::Boolean)
        addConstraints(*form, document, drawn);
    form->addStretch(1);
    return widget;
}

} // namespace hearth
