#pragma once

#include "core/text/diagnostic.h"

#include <QHash>
#include <QTabWidget>

namespace hearth {

class Document;
class BackgroundChecker;

/// The lists and tables under the canvas, each with its count.
class BottomTabs : public QTabWidget
{
    Q_OBJECT

public:
    BottomTabs(Document &document, const BackgroundChecker &checker);

    /// Lessons link to a page by its name, which is never translated.
    int add(QWidget *page, const QString &name, const QString &title);
    /// Null if there is none.
    QWidget *pageNamed(const QString &name) const { return m_named.value(name); }
    QString currentName() const { return m_named.key(currentWidget()); }

Q_SIGNALS:
    /// The user has asked for something that is on the page.
    void pageWanted(QWidget *page);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// They show only for a design that was imported.
    void addImportTabs(Document &document, const BackgroundChecker &checker);

    QHash<QString, QWidget *> m_named;
    std::optional<Severity> m_worstProblem;
};

} // namespace hearth
