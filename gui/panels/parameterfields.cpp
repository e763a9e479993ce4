#include "gui/panels/parameterfields.h"

#include "core/edits/parameters.h"
#include "core/model/parametervalues.h"
#include "core/text/tr.h"
#include "gui/panels/choicefield.h"

namespace hearth {

LineField *parameterTextField(Document &document, const ElementId &id, const QString &label,
                              const std::function<QString &(Parameter &)> &choose)
{
    const auto read = [=](const Design &design) {
        Parameter parameter = design.parameters.at(id);
        return choose(parameter);
    };
    const auto write = [=](Design design, const QString &text) -> Result<Design> {
        choose(design.parameters.edit(id)) = text;
        return design;
    };
    return new LineField(document, {id, Tr::tr("Set %1").arg(label), read, write}, label);
}

LineField *parameterValueField(Document &document, const ElementId &environment,
                               const ElementId &parameter)
{
    const auto exists = [environment](const Design &design) {
        return !environment || design.environments.contains(environment);
    };
    const auto read = [=](const Design &design) {
        return exists(design) ? printParameterValue(parameterValue(design, environment, parameter),
                                                    design.parameters.at(parameter).type)
                              : QString();
    };
    const auto write = [=](const Design &design, const QString &text) -> Result<Design> {
        const auto value = text.isEmpty()
            ? Expression()
            : parseParameterValue(design.parameters.at(parameter), text);
        if (!value)
            return value.error();
        return exists(design) ? setParameterValue(design, environment, parameter, *value) : design;
    };
    auto *field = new LineField(document, {parameter, Tr::tr("Set a value"), read, write},
                                Tr::tr("Default"));
    document.watch(field, parameter, [=, &document] {
        const Parameter &drawn = document.openModule().parameters.at(parameter);
        const Expression &usual = drawn.defaultValue;
        field->setEnabled(!drawn.secret);
        field->setPlaceholderText(drawn.secret         ? Tr::tr("secret")
                                      : usual.isNull() ? Tr::tr("required")
                                      : printParameterValue(usual).isEmpty()
                                      ? Tr::tr("empty")
                                      : printParameterValue(usual).simplified());
        if (environment)
            field->setAccessibleName(
                Tr::tr("%1 in %2").arg(drawn.name, document.openModule().findName(environment)));
    });
    return field;
}

QWidget *parameterTypeField(Document &document, const ElementId &parameter)
{
    return new ChoiceField(document, parameter, Tr::tr("Type"), [parameter](const Design &design) {
        QList<ChoiceField::Choice> choices;
        for (const QString &name : parameterTypeNames()) {
            const auto type = ParameterType(choices.size());
            choices.append(
                {name, type == design.parameters.at(parameter).type,
                 [=](const Design &from) { return setParameterType(from, parameter, type); }});
        }
        return choices;
    });
}

LineField *parameterTextField(Document &document, const ElementId &parameter, const QString &label,
                              QString Parameter::*text)
{
    return parameterTextField(document, parameter, label,
                              [text](Parameter &p) -> QString & { return p.*text; });
}

} // namespace hearth
