#pragma once

#include "gui/document.h"

namespace hearth {
class BackgroundChecker;
class RowList;
} // namespace hearth

/// Editors that show a row for each of several things.
namespace hearth::tables {

/// A list or a map somewhere in a design.
struct Entries {
    enum class Cells { Expressions, Texts, Numbers };

    ElementId owner;
    QString label;
    bool isMap;
    std::function<Expression(const Design &)> read;
    std::function<Design(const Design &, const Expression &)> write; ///< Gets null for no rows.
    Cells cells = Cells::Expressions;
    std::vector<Property> fields = {}; ///< If the items are records.
};

QWidget *entries(Document &document, const Entries &entries);
/// The resources that the wires of a node stand for.
QWidget *connections(Document &document, const ElementId &node);
/// What is folded into a resource, such as a load balancer's listeners, with a menu to add more.
QWidget *parts(Document &document, const ElementId &owner);
/// The members of a repeat, of which any one can be removed.
QWidget *members(Document &document, const ElementId &repeater);
/// The rules of a security group, with presets to add.
RowList *rules(Document &document, const ElementId &group);
QWidget *parameters(Document &document);
QWidget *outputs(Document &document);
/// Each with a mark for whether it holds.
QWidget *expectations(Document &document, const BackgroundChecker &checker);
/// A row for each parameter, and a column for each environment.
QWidget *environments(Document &document);

} // namespace hearth::tables
