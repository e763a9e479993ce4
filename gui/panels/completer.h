#pragma once

namespace hearth {

class Document;
class LineField;

/// While the cursor is inside a `${…}`, offers the references, attributes and functions that fit.
void attachCompleter(LineField &field, const Document &document);

} // namespace hearth
