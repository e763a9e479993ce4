#pragma once

#include "core/reach/trace.h"
#include "gui/canvas/nodeitem.h"

#include <QObject>

namespace hearth {

class CanvasScene;
class Document;
class BackgroundChecker;

/// Lights up, on the canvas, the way that a question is about or else all that the internet
/// reaches.
class ReachOverlay : public QObject
{
    Q_OBJECT

public:
    ReachOverlay(const Document &document, const BackgroundChecker &checker, CanvasScene &scene);

    void ask(const std::optional<Expectation> &question);
    void setExposureShown(bool shown);

    /// It lasts until the next answered().
    const std::optional<reach::Trace> &answer() const { return m_answer; }

Q_SIGNALS:
    void answered();

private:
    using Highlights = QHash<ElementId, Highlight>;

    void refresh();
    void light(Highlights &lit, const Resource *object, const Highlight &highlight) const;
    Highlights ofAnswer() const;
    Highlights ofExposure() const;

    const Document &m_document;
    const BackgroundChecker &m_checker;
    CanvasScene &m_scene;
    std::optional<Expectation> m_question;
    bool m_exposureShown = false;
    std::shared_ptr<const Deployment> m_deployment; // What the answer points into.
    std::optional<reach::Trace> m_answer;
};

} // namespace hearth
