#pragma once

#include "core/deployment/export.h"
#include "core/deployment/serveraddresses.h"
#include "core/diagram/diagram.h"

namespace hearth {

/// What a design can be exported as, for people and for tools that do not deploy it.
enum class DocumentFormat { Dot, Mermaid, Drawio, Markdown, Ansible, Tosca };

/// The words for DocumentFormat's values on the command line, in order.
inline const QStringList documentFormatNames
    = {"dot", "mermaid", "drawio", "markdown", "ansible", "tosca"};

/// The colours of the hues on white.
inline constexpr std::array<quint32, 5> printedHues
    = {0x2563c9, 0x0b7f8f, 0x15805a, 0x8445c9, 0xa86a12};

/// Information for a document that the design alone does not provide.
struct DocumentExtras {
    std::function<QString(const Diagram &)> paintSvg = {};
    GivenAddresses addresses = {};
    QString environment = {}; ///< The one whose values the design has.
};

/// With the parameters' defaults as their values.
Export exportDocument(const Design &design, DocumentFormat format, const DocumentExtras &extras);

} // namespace hearth
