#pragma once

#include "exporters/review.h"

#include <QFutureWatcher>

namespace hearth {

class Document;

/// Validates and exports a snapshot after each change, off the UI thread. Stale results are
/// dropped.
class Reviewer : public QObject
{
    Q_OBJECT

public:
    explicit Reviewer(const Document &document, QObject *parent = nullptr);
    ~Reviewer() override;

    const Review &latest() const { return m_latest; }

Q_SIGNALS:
    void reviewed();

private:
    void noteChange();
    void request();
    void start();
    void finish();

    const Document &m_document;
    /// The design, without its layout, which no review reads, and the environment.
    std::pair<Design, ElementId> m_wanted;
    Review m_latest;
    QFutureWatcher<Review> m_job;
    bool m_busy = false;
    bool m_stale = false;
};

} // namespace hearth
