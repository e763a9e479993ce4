#include "gui/reviewer.h"

#include "gui/document.h"

#include <QtConcurrentRun>

namespace hearth {

Reviewer::Reviewer(const Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::changed, this, &Reviewer::noteChange);
    connect(&document, &Document::profileChanged, this, &Reviewer::request);
    connect(&m_job, &QFutureWatcherBase::finished, this, &Reviewer::finish);
    start();
}

Reviewer::~Reviewer()
{
    m_job.waitForFinished();
}

void Reviewer::noteChange()
{
    Design design = m_document.design();
    design.layout.clear();
    if (std::exchange(m_wanted, design) != design)
        request();
}

void Reviewer::request()
{
    if (m_busy)
        m_stale = true;
    else
        start();
}

void Reviewer::start()
{
    m_busy = true;
    m_stale = false;
    m_job.setFuture(QtConcurrent::run([design = m_wanted, profile = m_document.profile()] {
        Review result = review(design);
        if (profile)
            result.diagnostics += checkAgainst(design, *profile);
        return result;
    }));
}

void Reviewer::finish()
{
    if (m_stale)
        return start();
    m_busy = false;
    m_latest = m_job.result();
    Q_EMIT reviewed();
}

} // namespace hearth
