#pragma once

#include "core/text/diagnostic.h"

#include <QFrame>
#include <QTimer>

class QHBoxLayout;
class QLabel;

namespace hearth {

class Document;

/// Floats over the foot of the canvas with a message or some offers, and never blocks.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar(Document &document, QWidget *canvas);

    void say(const QString &message);
    /// The same with a button for a fix of the whole design, if there is one.
    void offer(const QString &message, const Fix &fix);
    /// If the node is a floating IP, offers what logging in through it needs, until nothing is
    /// left.
    void offerLogin(const ElementId &node);
    /// That an edit was taken back stays until it expires, since the user may have moved on
    /// already.
    void dismiss();
    void reposition();
    void moveTo(QWidget &view);

private:
    void remove();
    void showOffers();
    void present(const QString &message, const QList<QWidget *> &buttons);

    Document &m_document;
    QLabel *m_message;
    QHBoxLayout *m_buttons;
    QTimer m_expiry;
    ElementId m_floatingIp;
    bool m_stays = false;
};

} // namespace hearth
