#pragma once

#include "gui/panels/linefield.h"

namespace hearth {

/// A parameter's value in an environment, or with the empty id its default, on one line.
LineField *parameterValueField(Document &document, const ElementId &environment,
                               const ElementId &parameter);
QWidget *parameterTypeField(Document &document, const ElementId &parameter);
/// One of a parameter's plain texts.
LineField *parameterTextField(Document &document, const ElementId &parameter, const QString &label,
                              QString Parameter::*text);
/// The same, where `choose` takes the parameter and gives the text.
LineField *parameterTextField(Document &document, const ElementId &id, const QString &label,
                              const std::function<QString &(Parameter &)> &choose);

/// All of a parameter's settings, with real editors for lists, maps and constraints.
QWidget *parameterForm(Document &document, const ElementId &parameter);

} // namespace hearth
