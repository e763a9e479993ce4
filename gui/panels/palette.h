#pragma once

#include "gui/canvas/placeable.h"

#include <QFrame>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace hearth {

class Document;

/// The kinds and modules that can be placed: by dragging, by a click, or by searching and pressing
/// Enter.
class Palette : public QFrame
{
    Q_OBJECT

public:
    explicit Palette(const Document &document);

Q_SIGNALS:
    void chosen(const hearth::Placeable &what);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter(const QString &text);
    void choose(const QListWidgetItem *item);

    const Document &m_document;
    QStringList m_moduleNames;
    QLineEdit *m_search;
    QListWidget *m_list;
};

} // namespace hearth
