#pragma once

#include "core/model/design.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace hearth {

class Document;
class ReachOverlay;
class BackgroundChecker;

/// Asks whether one node reaches another, while it is in view, and lists the design's expectations.
class ReachPanel : public QWidget
{
    Q_OBJECT

public:
    ReachPanel(Document &document, const BackgroundChecker &checker, ReachOverlay &overlay);

    /// The nodes of the selection that traffic can start or end at.
    QList<ElementId> selectedEnds() const;
    /// From the first of two to the second; from the internet to just one.
    void askAboutSelection();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *questionRow();
    void listEnds();
    /// Fails if the port cannot be read.
    Result<Expectation> question() const;
    void ask();
    void showAnswer();
    void expect(bool reaches);

    Document &m_document;
    ReachOverlay &m_overlay;
    QList<ElementId> m_ends;
    QComboBox *m_from;
    QComboBox *m_to;
    QLineEdit *m_port;
    QLabel *m_headline;
    QPushButton *m_fix;
    QPushButton *m_expect;
    QListWidget *m_hops;
};

} // namespace hearth
