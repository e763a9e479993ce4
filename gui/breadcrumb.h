#pragma once

#include <QFrame>

class QHBoxLayout;

namespace hearth {

class Document;

/// Shows the way to the open module, and leads back along it. Hidden at the root.
class Breadcrumb : public QFrame
{
    Q_OBJECT

public:
    explicit Breadcrumb(Document &document);

private:
    void refresh();

    Document &m_document;
    QHBoxLayout *m_crumbs;
    QStringList m_words;
};

} // namespace hearth
