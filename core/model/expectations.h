#pragma once

#include "core/model/design.h"

/// The sentences in which a design's expectations are written: “internet reaches web:443”.
namespace hearth {

/// The word for the end that is no resource.
inline const QString internet = "internet";

/// The kinds that traffic can start or end at. Where several share a name, the first is meant.
const QList<KindId> &endKinds();

/// Those whose ends are in the design. None for a module that is open.
QList<Expectation> expectationsOf(const Design &design);

QString nameOfEnd(const Design &design, const ElementId &end);
QString toSentence(const Design &design, const Expectation &expectation);
Result<Expectation> fromSentence(const Design &design, const QString &sentence);

/// Where a diagnostic about the expectation belongs.
Subject subjectOf(const Expectation &expectation);

} // namespace hearth
