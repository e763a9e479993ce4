#pragma once

#include "core/text/storedtext.h"
#include "exporters/review.h"
#include "gui/latestjob.h"

#include <QTimer>

namespace hearth {

class Document;

/// Validates and exports a snapshot after each change, off the UI thread. In a large design it
/// first checks the Neighbourhood of the change alone. Stale work stops.
class BackgroundChecker : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundChecker(const Document &document, QObject *parent = nullptr);

    const Review &latest() const { return m_latest; }
    /// Those of latest() or, until a new review has ended, its first findings.
    const Diagnostics &problems() const { return m_problems; }
    /// Whether latest() is about to be replaced.
    bool isBusy() const { return m_pause.isActive() || m_nearJob.isBusy() || m_job.isBusy(); }

Q_SIGNALS:
    void problemsChanged();
    void reviewed();

private:
    /// What is checked: the design without its layout, which no review reads, and the environment.
    using Input = std::pair<Design, ElementId>;

    void noteChange();
    void checkNearChange();
    void showNear(const std::optional<Diagnostics> &found);
    void request();
    void showFirst(const Diagnostics &found);
    void finish(Review review);

    const Document &m_document;
    Input m_wanted;
    /// The last input whose first findings are known for the whole design, and those.
    std::optional<std::pair<Input, Diagnostics>> m_checked;
    StoredTexts m_texts; ///< Of the source, if the document is one.
    Review m_latest;
    Diagnostics m_problems;
    std::stop_source m_stop; // Of the review that is under way.
    QTimer m_pause; // The window paints an edit before the workers take the processors.
    LatestJob<std::optional<Diagnostics>> m_nearJob{
        std::bind_front(&BackgroundChecker::showNear, this)};
    LatestJob<Review> m_job{std::bind_front(&BackgroundChecker::finish, this)};
};

} // namespace hearth
