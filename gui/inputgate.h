#pragma once

#include <QObject>

namespace hearth {

class Document;

/// While a document's text and design are being reconciled in the background, only further typing
/// in the same editor may go ahead. Before any other click or key, this has them reconciled at
/// once, so that no edit starts from a state that is about to be replaced.
class InputGate : public QObject
{
public:
    explicit InputGate(Document &document);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    Document &m_document;
};

} // namespace hearth
