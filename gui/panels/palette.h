#pragma once

#include "core/text/ids.h"

#include <QFrame>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace hearth {

/// The kinds that can be placed: by dragging, by a click, or by searching and pressing Enter.
class Palette : public QFrame
{
    Q_OBJECT

public:
    Palette();

Q_SIGNALS:
    void chosen(const hearth::KindId &kind);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter(const QString &text);
    void choose(const QListWidgetItem *item);

    QLineEdit *m_search;
    QListWidget *m_list;
};

} // namespace hearth
