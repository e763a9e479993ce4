#pragma once

#include "deploy/cloud/session.h"
#include "deploy/plan.h"
#include "deploy/request.h"

namespace hearth::deploy {

/// Turns what a tool says of its resources into steps, events and errors about the design's
/// elements. No secret gets through.
class Reporter
{
public:
    Reporter(const PreparedRequest &request, const Session &session)
        : m_request(request)
        , m_session(session)
    {
    }

    PlanStep step(PlanStep::Action action, const QString &resource) const;
    void report(Event::State state, const QString &resource, const QString &text) const;
    void note(const QString &text) const { report(Event::State::Note, {}, text); }
    /// The tool's reason in plain words, on the resource's element.
    Diagnostic failure(const QString &resource, const QString &reason) const;
    QString scrubbed(const QString &text) const;

private:
    const PreparedRequest &m_request;
    const Session &m_session;
};

/// An output as text: strings as they are, all else as JSON.
QString textOfOutput(const QJsonValue &value);

} // namespace hearth::deploy
