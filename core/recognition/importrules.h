#pragma once

#include "core/model/resource.h"

namespace hearth::recognition {

/// How sources give one kind of resource, besides what the catalog says. `importing.yaml` explains
/// the fields.
struct ImportRules {
    struct Alternative {
        PropertyKey key;
        Provenance::Spelling spelling;
    };

    struct OfFormat {
        QList<Alternative> also;
        PropertyMap defaults;
        expr::Map idle;
        QStringList dropped;
        QMap<QString, QString> attributes;
        QMap<QString, QString> twins; ///< The other format's names, by this one's.

        /// Whether leaving the argument out changes nothing in the cloud.
        bool isIdle(const QString &argument, const Expression &value) const;
    };

    QList<PropertyKey> optional;
    QList<PropertyKey> open;
    PerTarget<OfFormat> of;
};

const ImportRules &importRulesOf(const KindId &kind);

} // namespace hearth::recognition
