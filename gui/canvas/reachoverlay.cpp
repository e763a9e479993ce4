#include "gui/canvas/reachoverlay.h"

#include "core/deployment/objectaddress.h"
#include "core/reach/ends.h"
#include "gui/backgroundchecker.h"
#include "gui/canvas/canvasscene.h"
#include "gui/document.h"

namespace hearth {

using namespace reach;

ReachOverlay::ReachOverlay(const Document &document, const BackgroundChecker &checker,
                           CanvasScene &scene)
    : QObject(&scene)
    , m_document(document)
    , m_checker(checker)
    , m_scene(scene)
{
    connect(&checker, &BackgroundChecker::reviewed, this, &ReachOverlay::refresh);
    connect(&document, &Document::moduleOpened, this, &ReachOverlay::refresh, Qt::QueuedConnection);
}

void ReachOverlay::ask(const std::optional<Expectation> &question)
{
    if (std::exchange(m_question, question) != question)
        refresh();
}

void ReachOverlay::setExposureShown(bool shown)
{
    m_exposureShown = shown;
    refresh();
}

void ReachOverlay::refresh()
{
    m_answer.reset();
    m_deployment = m_checker.latest().deployment;
    if (m_deployment && m_question)
        m_answer = tryOut(Tracer(*m_deployment, m_document.cloud().groups()), *m_question);
    m_scene.showHighlights(CanvasScene::Lighter::Reachability,
                           m_answer                              ? ofAnswer()
                               : m_deployment && m_exposureShown ? std::optional(ofExposure())
                                                                 : std::nullopt);
    Q_EMIT answered();
}

void ReachOverlay::light(Highlights &lit, const Resource *object, const Highlight &highlight) const
{
    const ElementId step = object
        ? ObjectAddress::fromId(object->id).stepInside(m_document.trail()).element
        : ElementId();
    if (!step)
        return;
    const ElementId node = m_document.diagram().nodeFor(
        m_document.openModule().holds(object->drawn()) ? object->drawn() : drawnId(step));
    // A node may stand for many objects, and shows the first word of the worst.
    if (Highlight &shown = lit[node];
        shown.text.isEmpty() || (highlight.tone > shown.tone && !highlight.text.isEmpty()))
        shown = highlight;
}

ReachOverlay::Highlights ReachOverlay::ofAnswer() const
{
    using enum Highlight::Tone;
    Highlights lit;
    light(lit, m_answer->from, {});
    for (const Hop &hop : m_answer->hops) {
        if (hop.verdict() != Verdict::Open)
            light(lit, hop.object,
                  {hop.verdict() == Verdict::Blocked ? Blocked : Unknown, titleOf(hop.obstacle)});
        else
            light(lit, hop.object, {});
    }
    const Obstacle obstacle = m_answer->decisive().obstacle;
    if (obstacle == Obstacle::Outbound)
        light(lit, m_answer->from, {Blocked, titleOf(obstacle)});
    light(lit, m_answer->to,
          obstacle == Obstacle::None         ? Highlight{Open, m_answer->traffic.toString()}
              : obstacle == Obstacle::Hidden ? Highlight{Unknown, titleOf(obstacle)}
                                             : Highlight{Blocked, tr("not reached")});
    return lit;
}

ReachOverlay::Highlights ReachOverlay::ofExposure() const
{
    Highlights lit;
    for (const Exposure &exposure :
         exposureOf(Tracer(*m_deployment, m_document.cloud().groups()))) {
        const bool sure = exposure.ways.first().verdict() == Verdict::Open;
        for (const Trace &way : exposure.ways) {
            for (const Hop &hop : way.hops)
                light(lit, hop.object, {Highlight::Tone::Exposed});
        }
        light(lit, exposure.host,
              {sure ? Highlight::Tone::Exposed : Highlight::Tone::Unknown, exposure.ports()});
    }
    return lit;
}

} // namespace hearth
