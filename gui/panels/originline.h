#pragma once

#include "core/expression/expression.h"
#include "core/model/bindings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace hearth {

class Document;
struct Design;

/// Stands under a property of a source. It says where the value comes from and, once the value has
/// been changed, offers the other way to change it: at its origin, or in this place alone.
class OriginLine : public QWidget
{
    Q_OBJECT

public:
    OriginLine(Document &document, const Subject &subject, QWidget *parent);

private:
    void refresh();
    void showOrigin(const Expression &value);
    void offerOtherWay(const Expression &value);
    void present(const QString &text, const QString &title = {}, std::function<void()> action = {});
    Design withValue(const Expression &value) const;
    /// The anchor's place, if the value comes through one.
    std::optional<Place> anchorPlace() const;

    Document &m_document;
    const Subject m_subject;
    QLabel *m_text;
    QPushButton *m_button;
    std::function<void()> m_action;
    Expression m_first; // The value before it was edited here.
    bool m_wasShared = false; // Through an anchor.
};

} // namespace hearth
