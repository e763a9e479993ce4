#pragma once

#include "gui/document.h"

namespace hearth {
class RowList;
}

/// Editors that show a row for each of several things.
namespace hearth::tables {

/// The entries of a map, or the records of a list.
QWidget *entries(Document &document, const ElementId &id, const Property &property);

/// The resources that the wires of a node stand for.
QWidget *connections(Document &document, const ElementId &node);

/// The rules of a security group, with presets to add.
RowList *rules(Document &document, const ElementId &group);

QWidget *parameters(Document &document);
QWidget *outputs(Document &document);

} // namespace hearth::tables
