#pragma once

class QWidget;

namespace hearth {

class Document;

/// The name and description of the open module and, at the root, the export settings and the list
/// of modules.
QWidget *designForm(Document &document, QWidget *parent);

} // namespace hearth
