#include "gui/backgroundchecker.h"

#include "core/analysis/neighbourhood.h"
#include "core/analysis/silences.h"
#include "core/changes/moves.h"
#include "core/model/modules.h"
#include "gui/document.h"

namespace hearth {

BackgroundChecker::BackgroundChecker(const Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(8));
    m_pause.callOnTimeout(this, &BackgroundChecker::checkNearChange);
    connect(&document, &Document::changed, this, &BackgroundChecker::noteChange);
    connect(&document, &Document::textChanged, this, &BackgroundChecker::noteChange);
    connect(&document.cloud(), &CloudFacts::profileChanged, this, &BackgroundChecker::request);
    request();
}

void BackgroundChecker::noteChange()
{
    Design design = m_document.project();
    design.layout.clear();
    design.modules.editEach([](Module &module) { module.layout.clear(); });
    const Input wanted(design, m_document.environment());
    // A source's text can be corrected without a change to the design.
    const StoredTexts texts
        = m_document.source() ? m_document.source()->reading().source.texts : StoredTexts();
    const bool hasNewText = std::exchange(m_texts, texts) != texts;
    if (std::exchange(m_wanted, wanted) != wanted || hasNewText) {
        m_nearJob.cancel();
        m_job.cancel();
        m_stop.request_stop();
        m_pause.start();
    }
}

void BackgroundChecker::checkNearChange()
{
    // Below this size, checking the whole design is as quick.
    constexpr qsizetype fewest = 200;
    const qsizetype size = m_wanted.first.resourceCount();
    if (size < fewest || !m_checked || m_checked->first.second != m_wanted.second)
        return request();
    m_nearJob.start([checked = *m_checked, wanted = m_wanted,
                     size]() -> std::optional<Diagnostics> {
        // The part is checked twice, so a larger one would save little.
        const auto near = Neighbourhood::of(checked.first.first, wanted.first, size / 4);
        if (!near)
            return {};
        return near->update(checked.second,
                            [&](const Design &part) { return firstFindings(part, wanted.second); });
    });
}

void BackgroundChecker::showNear(const std::optional<Diagnostics> &found)
{
    if (found)
        showFirst(*found);
    request();
}

void BackgroundChecker::request()
{
    const auto source = m_document.source() ? std::optional(*m_document.source()) : std::nullopt;
    std::exchange(m_stop, {}).request_stop();
    const auto tellsFirst = [this, stop = m_stop.get_token()](const Diagnostics &found) {
        QMetaObject::invokeMethod(
            this,
            [this, stop, found] {
                if (stop.stop_requested())
                    return;
                m_checked = {m_wanted, found};
                showFirst(found);
            },
            Qt::QueuedConnection);
    };
    const ReviewWatch watch{m_stop.get_token(), tellsFirst,
                            std::async(std::launch::deferred, withMoves,
                                       m_document.baselines().released(), m_wanted.first)};
    m_job.start([watch, source, design = m_wanted.first, environment = m_wanted.second,
                 profile = m_document.cloud().profile()] {
        Review result = review(design, {Target::Hot, Target::Hcl}, environment, watch);
        if (watch.stop.stop_requested())
            return result;
        if (source) {
            Diagnostics more
                = source->mistakes(inEnvironment(design, environment), result.diagnostics);
            result.silenced += takeSilenced(design, more);
            result.diagnostics = tidied(result.diagnostics + more);
        }
        if (profile)
            result.diagnostics += checkAgainst(inEnvironment(design, environment), *profile);
        return result;
    });
}

void BackgroundChecker::showFirst(const Diagnostics &found)
{
    m_problems = provisionalFindings(found, m_latest);
    const Design &design = m_document.project();
    m_problems.removeIf([&](const Diagnostic &each) {
        return each.subject.element && design.findName(each.subject.element).isEmpty();
    });
    Q_EMIT problemsChanged();
}

void BackgroundChecker::finish(Review review)
{
    m_stop.request_stop(); // Its first findings must not arrive after it.
    m_checked = {m_wanted, review.firstFound};
    const auto *old = new Review(std::exchange(m_latest, std::move(review)));
    m_problems = m_latest.diagnostics;
    Q_EMIT problemsChanged();
    Q_EMIT reviewed();
    // Freeing a large review would hold up the window.
    QThreadPool::globalInstance()->start([old] { delete old; });
}

} // namespace hearth
