#pragma once

#include "core/model/design.h"

#include <QRandomGenerator>

/// Designs for tests, from short text. A mistake in that text aborts.
namespace hearth::test {

Design example(const QString &name = "web");

ElementId idOf(const Design &design, const QString &address);
const Resource &at(const Design &design, const QString &address);
/// The addresses of all resources, sorted.
QStringList addresses(const Design &design);
/// A property, given as `kind.name.key`, in its text form.
QString valueAt(const Design &design, const QString &path);

/// Applies lines of the form `kind.name.key: YAML value`, which adds the resource if need be, or
/// `var.name: YAML default`, `output.name: YAML value` or `kind.name` alone. A bare word in a link
/// stands for a reference to the resource of that name.
Design changed(Design design, const QString &lines);

/// The same, inside the module of that name.
Design changedInside(const Design &design, const QString &module, const QString &lines);

/// A design from the lines that `tests/cases/README.md` describes, after some parts of
/// `parts.yaml`.
Design sketched(const QStringList &parts, const QString &lines);
/// The text of those parts, in one of the three forms.
QString partsText(const QString &form, const QStringList &parts);

/// The names of the objects of one kind that the design deploys.
QStringList objectsOf(const Design &design, const QString &kind);

QStringList codesOf(const Diagnostics &diagnostics);

/// With the text at the start of every name, description, note and flavor, in its modules too.
Design withTextEverywhere(Design design, const QString &text);

/// Text made of the pieces that YAML, HCL and the text form treat specially.
QString awkwardText(QRandomGenerator &random);

} // namespace hearth::test
